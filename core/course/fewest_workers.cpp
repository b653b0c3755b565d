#include "core/course/fewest_workers.h"

#include "core/course/simulation_result.h"
#include "core/model/limits.h"

#include <algorithm>
#include <limits>

namespace ql {

namespace {

bool meetsAll(const std::vector<Goal>& goals, const Totals& totals) {
    return std::ranges::all_of(goals, [&totals](const Goal& goal) { return goal.isMetBy(totals); });
}

/// The most attempts that can still run their full length, where that is known.
double mostAttemptsLeft(const Model& model) {
    const Scenario& scenario = model.scenario();
    if (!scenario.minutes || scenario.workers.timing != Timing::Fixed ||
        scenario.hasAction({Command::Kind::SetWorkers, Command::Kind::SetWorkerRate})) {
        return std::numeric_limits<double>::infinity();
    }
    const Count rounds = (oneMinute * *scenario.minutes - model.now()) / scenario.workers.rate.interval() + 1;
    return static_cast<double>(rounds * scenario.workers.count);
}

bool losesNothingWaiting(const Scenario::Queue& queue) {
    return queue.enabled && !queue.capacity && !queue.retention;
}

/// Whether the rest of a run of `orders` orders in all can no longer meet the goal.
bool isOutOfReach(const Goal& goal, const Model& model, Count orders) {
    const Totals totals = model.totals();
    const auto isAbove = [&goal](double least) { return goal.max && least > *goal.max; };
    switch (goal.metric) {
    case Metric::Backlog: { // If only a full attempt takes an order out of it.
        const Scenario& scenario = model.scenario();
        const bool mayCrash = scenario.workers.crash > 0 || scenario.hasAction({Command::Kind::CrashWorker});
        return losesNothingWaiting(scenario.queue) && !mayCrash &&
               isAbove(static_cast<double>(totals.backlog + orders - totals.arrived) - mostAttemptsLeft(model));
    }
    case Metric::Done:
        if (goal.min > static_cast<double>(totals.done) + mostAttemptsLeft(model)) {
            return true;
        }
        break;
    case Metric::EmptyAt:
    case Metric::StillWaiting:
        return false;
    case Metric::MeanWait: // As if no order waited any longer.
        return isAbove(totals.waits.sumNanoseconds / static_cast<double>(std::max<Count>(orders, 1)) / 1e9);
    case Metric::Dead:
        if (model.scenario().hasAction({Command::Kind::Resend})) {
            return false;
        }
        break;
    default: // All the others only grow.
        break;
    }
    return isAbove(valueOf(goal.metric, totals).value_or(0));
}

/// In one line that loses and repeats nothing, one more worker starts no order later (Kiefer and
/// Wolfowitz). Goals that ask for no worse a run then stay met.
bool moreWorkersNeverHurt(const std::vector<Goal>& goals, const Scenario& scenario) {
    using Kind = Command::Kind;
    const Scenario::Queue& queue = scenario.queue;
    const bool isOneLine = scenario.orders.gates == 1 && queue.reorder == 0;
    const bool repeatsNothing = scenario.orders.broken == 0 && scenario.workers.failure == 0 &&
                                scenario.workers.crash == 0 && queue.duplicates == 0;
    const bool leavesWorkAlone = std::ranges::all_of(scenario.actions, [](const Action& action) {
        return action.command.kind == Kind::SetOrderRate || action.command.kind == Kind::StartRush;
    });
    return isOneLine && losesNothingWaiting(queue) && repeatsNothing && leavesWorkAlone &&
           std::ranges::none_of(
               goals, [](const Goal& goal) { return (goal.metric == Metric::Done ? goal.max : goal.min).has_value(); });
}

/// One count's run, which ends as soon as it is lost.
struct CountTrial {
    CountTrial(const std::vector<Goal>& goals, const Scenario& scenario, Count workers, Count orders) {
        bool isLost = false;
        const SimulationResult run(withWorkers(scenario, workers), [&](const Model& model) {
            isLost = std::ranges::any_of(goals, [&](const Goal& goal) { return isOutOfReach(goal, model, orders); });
            return isLost;
        });
        meetsGoals = run.isComplete && meetsAll(goals, run.totals);
        isTooLarge = !run.isComplete && !isLost;
        // These two can be lost for want of taxis before any is busy.
        const bool looksAhead = std::ranges::any_of(
            goals, [](const Goal& goal) { return goal.metric == Metric::Done || goal.metric == Metric::Backlog; });
        hasSpareTaxi = run.mostBusy < workers && !(isLost && looksAhead);
    }

    bool meetsGoals = false;
    /// More workers take no fewer steps.
    bool isTooLarge = false;
    bool hasSpareTaxi = false;
};

} // namespace

std::optional<Count> findFewestWorkers(const std::vector<Goal>& goals, const Scenario& scenario,
                                       const JobReport& report) {
    using Kind = Command::Kind;
    const SimulationResult alone(withWorkers(scenario, 1)); // The same orders come, however many work.
    const bool namesTaxis = scenario.hasAction({Kind::SetWorkers, Kind::RemoveWorker, Kind::CrashWorker});
    // In general one more worker can make a run worse, say by bringing a retry forward into a full queue.
    const bool mayBisect = moreWorkersNeverHurt(goals, scenario);

    std::optional<Count> fewest;
    for (Count low = 1, high = alone.isComplete ? limits::workers : 0; low <= high;) {
        report(limits::workers - (high - low + 1), limits::workers);
        const Count count = mayBisect ? (low + high) / 2 : low;
        const CountTrial trial(goals, scenario, count, alone.totals.arrived);
        const bool moreChangeNothing = trial.hasSpareTaxi && !namesTaxis;
        fewest = trial.meetsGoals ? count : fewest;
        if (trial.meetsGoals || trial.isTooLarge || moreChangeNothing) {
            high = count - 1;
        }
        if (!trial.meetsGoals && !trial.isTooLarge) {
            low = count + 1;
        }
    }
    return fewest;
}

} // namespace ql
