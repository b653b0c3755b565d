#include "core/course/remedy.h"

#include "core/course/exercise_keys.h"
#include "core/course/lesson_runs.h"
#include "core/files/scenario_table.h"
#include "core/model/feasibility.h"

#include <cmath>

namespace ql {

namespace {

Rate wholeRate(double perMinute) {
    return Rate::perMinute(std::round(perMinute));
}

/// Its whole numbers, with nothing that paper does not know of.
Scenario onPaper(const Scenario& given) {
    Scenario plain;
    plain.orders = {given.orders.schedule, wholeRate(given.orders.steadyRate.perMinute()), Spacing::Batch,
                    given.orders.waiting};
    for (Rate& rate : plain.orders.schedule) {
        rate = wholeRate(rate.perMinute());
    }
    plain.workers.count = std::max<Count>(given.workers.count, 1);
    plain.workers.rate = wholeRate(std::max(given.workers.rate.perMinute(), 1.0));
    return plain;
}

/// One of each shape that the tables work on: a list of rates, a pile to clear, and a steady rate.
std::vector<Scenario> textbookCases(const Scenario& given) {
    const Scenario plain = onPaper(given);
    const double each = plain.workers.rate.perMinute();
    const Rate first = plain.orders.rateIn(0).isZero() ? wholeRate(2 * each) : plain.orders.rateIn(0);

    Scenario list = plain;
    list.orders.steadyRate = {};
    if (list.orders.schedule.empty()) {
        list.orders.schedule = {first, first, wholeRate(first.perMinute() / 4), {}};
    }
    list.orders.schedule.resize(std::min(list.orders.schedule.size(), mostTableRows));
    Scenario timedList = list;
    timedList.minutes = std::ssize(list.orders.schedule);

    Scenario pile = plain;
    pile.orders.schedule.clear();
    if (pile.orders.steadyRate.perMinute() >= each) {
        pile.orders.steadyRate = wholeRate(std::floor(each / 3));
    }
    pile.orders.waiting = pile.orders.waiting >= std::llround(each) ? pile.orders.waiting : std::llround(20 * each);
    const double longest = static_cast<double>(pile.orders.waiting) / (each - pile.orders.steadyRate.perMinute());
    pile.minutes = std::min(std::llround(std::ceil(longest * 1.5 / 10) * 10), static_cast<long long>(limits::minutes));

    Scenario steady = plain;
    steady.orders.schedule.clear();
    steady.orders.steadyRate = first;
    steady.minutes = 10;
    return {timedList, list, pile, steady};
}

/// Each takes one thing from another scenario.
std::vector<std::function<void(Scenario&, const Scenario&)>> scenarioParts() {
    std::vector<std::function<void(Scenario&, const Scenario&)>> parts{
        [](Scenario& to, const Scenario& from) { to.outages = from.outages; },
        [](Scenario& to, const Scenario& from) { to.actions = from.actions; },
        [](Scenario& to, const Scenario& from) {
            to.orders.schedule = from.orders.schedule;
            to.orders.steadyRate = from.orders.steadyRate;
        }};
    for (const Setting& setting : settings()) {
        if (setting.key != orderRateKey) {
            parts.emplace_back([&setting](Scenario& to, const Scenario& from) { setting.set(to, setting.get(from)); });
        }
    }
    return parts;
}

bool worksWith(Step step, const Scenario& scenario, const JobReport& report) {
    constexpr double mostOrders = 20'000; // Some dozens of scenarios are tried.
    step.scenario = scenario;
    step.runs = std::make_shared<LessonRuns>(1);
    return !findConflict(scenario) && expectedOrders(scenario) <= mostOrders && !findEndlessness(scenario) &&
           !step.exercise->check(step, [&report](Count, Count) { report(0, 1); });
}

Problem::Kind flawOfChallenge(const Step& step) {
    using Kind = Problem::Kind;
    const Attempt attempt(step);
    if (std::holds_alternative<OrderQuestion>(attempt.question())) {
        return Kind::NoWrongOrder;
    }
    if (std::holds_alternative<PuzzleBoard>(attempt.question())) {
        return Kind::NoPuzzle;
    }
    return attempt.assessment().status == AnswerStatus::Solved ? Kind::NoChallenge : Kind::GoalOutOfReach;
}

} // namespace

std::optional<Scenario> findRemedy(const Step& step, const JobReport& report) {
    if (!step.exercise->isWorkedOnPaper()) {
        return {};
    }
    const auto changesTo = [&step](const Scenario& other) { return changesBetween(step.scenario, other).size(); };
    std::optional<Scenario> best;
    for (Scenario mended : textbookCases(step.scenario)) {
        if ((best && changesTo(*best) == 1) || !worksWith(step, mended, report)) {
            continue;
        }
        for (const auto& takePart : scenarioParts()) { // Whatever can be as it was, is.
            Scenario closer = mended;
            takePart(closer, step.scenario);
            mended = closer != mended && worksWith(step, closer, report) ? closer : mended;
        }
        best = best && changesTo(*best) <= changesTo(mended) ? best : mended;
    }
    return best;
}

Problem withAdvice(Problem problem, const Step& step, const JobReport& report) {
    using Kind = Problem::Kind;
    if (problem.kind == Kind::NoChallenge) {
        problem.kind = flawOfChallenge(step);
    } else if (problem.kind == Kind::NoVariants && !step.exercise->isWorkedOnPaper()) {
        problem.kind = Kind::NothingToVary;
    } else if (problem.kind == Kind::NoVariants || problem.kind == Kind::KeyDisagrees) {
        problem.found = "scenario." + step.scenarioName.toStdString();
        if (const std::optional<Scenario> mended = findRemedy(step, report)) {
            problem.remedy = changesBetween(step.scenario, *mended);
        }
    }
    return problem;
}

} // namespace ql
