#include "core/course/exercises/number_table.h"

#include "core/course/lesson_runs.h"
#include "core/engine/inline_engine.h"
#include "core/model/limits.h"

namespace ql {

Scenario NumberTable::vary(const Scenario& scenario, Variant variant, const JobReport& report) const {
    // Each proposal is run, so a large scenario gets fewer.
    double orders = static_cast<double>(scenario.orders.waiting) +
                    scenario.orders.steadyRate.perMinute() * static_cast<double>(scenario.minutes.value_or(0));
    for (const Rate minute : scenario.orders.schedule) {
        orders += minute.perMinute();
    }
    const int mostProposals = static_cast<int>(std::clamp(4e6 / (orders + 1), 5.0, 2000.0));
    VariantRandom random(variant);
    const std::vector<bool> difficulty = difficultyOf(scenario);
    for (int tried = 0; tried < mostProposals; ++tried) {
        report(tried, mostProposals);
        Scenario candidate = propose(scenario, random);
        if (candidate != scenario && difficultyOf(candidate) == difficulty && agreesWithItsRun(candidate)) {
            return candidate;
        }
    }
    return scenario; // `check` reports a table that has no variants.
}

std::optional<Problem> NumberTable::check(const Step& step, const JobReport& report) const {
    if (!agreesWithItsRun(step.scenario)) {
        return Problem{Problem::Kind::KeyDisagrees};
    }
    return step.runs->variant(step, 1, report) == step.scenario ? std::optional(Problem{Problem::Kind::NoVariants})
                                                                : std::nullopt;
}

Scenario NumberTable::withOtherRates(Scenario scenario, VariantRandom& random, Count unit) {
    // Rates that are easy to multiply in one's head.
    constexpr std::array<Count, 6> rates{10, 12, 15, 20, 25, 30};
    Scenario::Orders& orders = scenario.orders;
    const Count rate = rates[static_cast<std::size_t>(random.between(0, rates.size() - 1))];
    const double factor = static_cast<double>(rate) / scenario.workers.rate.perMinute();
    scenario.workers.rate = {rate * Rate::scale};
    for (Rate& minute : orders.schedule) {
        minute = {random.near(minute.perMinute() * factor, 5) * Rate::scale};
    }
    orders.steadyRate = {random.near(orders.steadyRate.perMinute() * factor, unit) * Rate::scale};
    orders.waiting = random.near(static_cast<double>(orders.waiting) * factor, 10);
    return scenario;
}

ChunkedList<MinuteRow> NumberTable::tableOfRun(const Scenario& scenario) {
    Model model(scenario, DeadLetters::IfResent);
    return runInlineFor(limits::stepsInAMoment, model) ? model.statistics().table(model.now())
                                                       : ChunkedList<MinuteRow>{};
}

const Row* NumberTable::firstWrongRow(const Attempt& attempt) {
    for (const auto& [row, cell] : std::get<Table>(attempt.question()).askedCells()) {
        if (const Verdict verdict = attempt.assessment().marks[cell->id].verdict;
            verdict == Verdict::Wrong || verdict == Verdict::FollowsOn) {
            return row;
        }
    }
    return nullptr;
}

CapacityTable::CapacityTable(const ExerciseKeys& keys) {
    keys.allow({"workers"});
    for (const toml::node* count : keys.rows("workers")) {
        workers_.push_back(std::llround(
            reading::value(*count, ExerciseKeys::path("workers"), {ValueKind::Whole, 1, limits::workers})));
    }
}

std::vector<bool> CapacityTable::difficultyOf(const Scenario& scenario) const {
    std::vector<bool> traits;
    for (const Scenario& row : rowsOf(scenario)) {
        traits.push_back(formulas::utilisation(row) < 1);
        traits.push_back(formulas::utilisation(row) > 1);
    }
    return traits;
}

std::vector<Scenario> CapacityTable::rowsOf(const Scenario& scenario) const {
    std::vector<Scenario> rows;
    std::ranges::transform(workers_, std::back_inserter(rows),
                           [&](Count count) { return withWorkers(scenario, count); });
    return rows;
}

Row CapacityTable::capacityRow(const Scenario& scenario, Cell last, Facts facts) {
    const auto count = static_cast<double>(scenario.workers.count);
    const double capacity = formulas::capacity(scenario);
    const auto likely = [capacity, each = scenario.workers.rate.perMinute(),
                         arriving = scenario.orders.steadyRate.perMinute()](const Cell::Lookup&, double) {
        return std::vector{slip(each, "one-worker"), slip(capacity - arriving, "subtracted-early")};
    };
    facts.insert({{"count", {count}}, {"capacity", {capacity}}});
    return {{figure(count), numberCell(cellId(scenario.workers.count, "capacity"), capacity, likely), std::move(last)},
            facts};
}

} // namespace ql
