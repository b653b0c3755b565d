#include "core/course/variants.h"

#include "core/course/paper.h"
#include "core/course/rehearsal.h"
#include "core/engine/inline_engine.h"
#include "core/model/limits.h"

namespace ql {

namespace {

using TableKind = NumberTable::Kind;

class Dice {
public:
    explicit Dice(Variant variant) : variant_(variant) {}

    /// Both ends included.
    Count between(Count low, Count high) {
        const std::uint64_t luck = Draw(variant_, ++throws_, 0, Purpose::Variant).bits();
        return low + static_cast<Count>(luck % static_cast<std::uint64_t>(std::max(high, low) - low + 1));
    }
    /// A multiple of `unit` from 0.6 to 1.5 times `value`. Nothing stays nothing.
    Count near(double value, Count unit) {
        const double units = value / static_cast<double>(unit);
        return value == 0 ? 0 : unit * between(std::max(1LL, std::llround(units * 0.6)), std::llround(units * 1.5));
    }

private:
    Variant variant_;
    std::uint32_t throws_ = 0;
};

Scenario proposal(const NumberTable& table, Scenario scenario, Dice& dice) {
    // Rates that are easy to multiply in one's head.
    constexpr std::array<Count, 6> rates{10, 12, 15, 20, 25, 30};
    Scenario::Orders& orders = scenario.orders;
    if (table.kind == TableKind::Little) {
        scenario.seed = static_cast<std::uint64_t>(dice.between(2, 1'000'000'000));
        return scenario;
    }
    const Count rate = rates[static_cast<std::size_t>(dice.between(0, rates.size() - 1))];
    const double factor = static_cast<double>(rate) / scenario.workers.rate.perMinute();
    scenario.workers.rate = {rate * Rate::scale};
    for (Rate& minute : orders.schedule) {
        minute = {dice.near(minute.perMinute() * factor, 5) * Rate::scale};
    }
    orders.steadyRate = {dice.near(orders.steadyRate.perMinute() * factor, table.kind == TableKind::Workers ? 1 : 2) *
                         Rate::scale};
    orders.waiting = dice.near(static_cast<double>(orders.waiting) * factor, 10);
    return scenario;
}

/// What makes a table hard: where the backlog grows, shrinks or runs out, whether some rows need
/// rounding and some do not, and which rows are overloaded.
std::vector<int> difficultyOf(const NumberTable& table, const Scenario& scenario) {
    std::vector<int> traits;
    for (const paper::Minute& minute :
         table.kind == TableKind::Backlog ? paper::backlogTable(scenario) : std::vector<paper::Minute>{}) {
        traits.insert(traits.end(), {minute.backlog > minute.before ? 1 : 0, minute.backlog < minute.before ? 1 : 0,
                                     minute.backlog > 0 ? 1 : 0, minute.done < paper::capacity(scenario) ? 1 : 0});
    }
    Count whole = 0;
    for (const Count count : table.workers) {
        const Scenario row = withWorkers(scenario, count);
        traits.insert(traits.end(), {paper::utilisation(row) < 1 ? 1 : 0, paper::utilisation(row) > 1 ? 1 : 0});
        whole += table.kind == TableKind::Workers && std::fmod(paper::minutesToEmpty(row), 1) == 0 ? 1 : 0;
    }
    traits.insert(traits.end(), {whole > 0 ? 1 : 0, whole < std::ssize(table.workers) ? 1 : 0});
    return traits;
}

/// Empty if the run is too large.
ChunkedList<MinuteRow> tableOfRun(const Scenario& scenario) {
    Model model(scenario, DeadLetters::IfResent);
    return runInlineFor(limits::stepsInAMoment, model) ? model.statistics().table(model.now())
                                                       : ChunkedList<MinuteRow>{};
}

bool emptiesAsOnPaper(Scenario scenario) {
    const double minutes = std::ceil(paper::minutesToEmpty(scenario));
    if (!(minutes >= 1) || minutes > static_cast<double>(scenario.minutes.value_or(10'000))) {
        return false;
    }
    scenario.minutes = std::llround(minutes);
    const ChunkedList<MinuteRow> run = tableOfRun(scenario);
    const std::size_t rows = run.size();
    return rows > 0 && run[rows - 1].backlog == 0 && (rows == 1 || run[rows - 2].backlog > 0);
}

bool fillsAsOnPaper(Scenario scenario) {
    const std::vector<paper::Minute> key = paper::backlogTable(scenario);
    if (key.empty() || std::ssize(key) > scenario.minutes.value_or(std::ssize(key))) {
        return false;
    }
    scenario.minutes = std::ssize(key);
    const ChunkedList<MinuteRow> run = tableOfRun(scenario);
    std::size_t row = 0;
    return !run.empty() && std::ranges::all_of(key, [&](const paper::Minute& minute) {
        const MinuteRow& real = run[row++];
        return static_cast<double>(real.done) == minute.done && static_cast<double>(real.backlog) == minute.backlog;
    });
}

} // namespace

bool agreesWithItsRun(const NumberTable& table, const Scenario& scenario) {
    switch (table.kind) {
    case TableKind::Backlog:
        return fillsAsOnPaper(scenario);
    case TableKind::Workers:
        return std::ranges::all_of(table.workers,
                                   [&](Count count) { return emptiesAsOnPaper(withWorkers(scenario, count)); });
    case TableKind::Utilisation:
        return !scenario.orders.steadyRate.isZero();
    case TableKind::Little:
        break;
    }
    // The law is exact for a run that begins and ends empty, and in which every order is done.
    const bool mayResend = scenario.hasAction({Command::Kind::Resend});
    const Rehearsal run(scenario, [mayResend](const Model& model) {
        return model.totals().losses() > 0 || (model.totals().dead > 0 && !mayResend);
    });
    return run.isComplete && run.totals.done > 0 && run.totals.done == run.totals.arrived;
}

Scenario varied(const NumberTable& table, const Scenario& scenario, Variant variant, const JobReport& report) {
    // Each proposal is run, so a large scenario gets fewer.
    double orders = static_cast<double>(scenario.orders.waiting) +
                    scenario.orders.steadyRate.perMinute() * static_cast<double>(scenario.minutes.value_or(0));
    for (const Rate minute : scenario.orders.schedule) {
        orders += minute.perMinute();
    }
    const int mostProposals = static_cast<int>(std::clamp(4e6 / (orders + 1), 5.0, 2000.0));
    Dice dice(variant);
    const std::vector<int> difficulty = difficultyOf(table, scenario);
    for (int tried = 0; variant != 0 && tried < mostProposals; ++tried) {
        report(tried, mostProposals);
        Scenario candidate = proposal(table, scenario, dice);
        if (candidate != scenario && difficultyOf(table, candidate) == difficulty &&
            agreesWithItsRun(table, candidate)) {
            return candidate;
        }
    }
    return scenario; // `check` reports a table that has no variants.
}

} // namespace ql
