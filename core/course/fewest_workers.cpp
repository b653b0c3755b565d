#include "core/course/fewest_workers.h"

#include "core/course/simulation_result.h"
#include "core/model/limits.h"

#include <algorithm>

namespace ql {

namespace {

bool meetsAll(const std::vector<Goal>& goals, const Totals& totals) {
    return std::ranges::all_of(goals, [&totals](const Goal& goal) { return goal.isMetBy(totals); });
}

/// Whether the rest of a run of `orders` orders in all can no longer meet the goal.
bool isOutOfReach(const Goal& goal, const Model& model, Count orders) {
    const Totals totals = model.totals();
    const auto isAbove = [&goal](double least) { return goal.max && least > *goal.max; };
    switch (goal.metric) {
    case Metric::Backlog:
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
    const bool losesNothing = queue.enabled && !queue.capacity && !queue.retention;
    const bool repeatsNothing = scenario.orders.broken == 0 && scenario.workers.failure == 0 &&
                                scenario.workers.crash == 0 && queue.duplicates == 0;
    const bool leavesWorkAlone = std::ranges::all_of(scenario.actions, [](const Action& action) {
        return action.command.kind == Kind::SetOrderRate || action.command.kind == Kind::StartRush;
    });
    return isOneLine && losesNothing && repeatsNothing && leavesWorkAlone &&
           std::ranges::none_of(
               goals, [](const Goal& goal) { return (goal.metric == Metric::Done ? goal.max : goal.min).has_value(); });
}

std::optional<Count> bisect(const std::vector<Goal>& goals, const Scenario& scenario, const JobReport& report) {
    std::optional<Count> fewest;
    for (Count low = 1, high = limits::workers; low <= high;) {
        report(limits::workers - (high - low + 1), limits::workers);
        const Count count = (low + high) / 2;
        const SimulationResult run(withWorkers(scenario, count));
        if (run.isComplete && !meetsAll(goals, run.totals)) {
            low = count + 1;
        } else {
            fewest = run.isComplete ? std::optional(count) : std::nullopt;
            high = count - 1;
        }
    }
    return fewest;
}

/// A run ends as soon as it is lost, and the search once more workers change nothing.
std::optional<Count> tryEachCount(const std::vector<Goal>& goals, const Scenario& scenario, const JobReport& report) {
    using Kind = Command::Kind;
    const bool namesTaxis = scenario.hasAction({Kind::SetWorkers, Kind::RemoveWorker, Kind::CrashWorker});
    const SimulationResult alone(withWorkers(scenario, 1)); // The same orders come, however many work.
    const Count orders = alone.totals.arrived;
    for (Count count = 1; count <= limits::workers && alone.isComplete; ++count) {
        report(count - 1, limits::workers);
        bool isLost = false;
        const SimulationResult run(withWorkers(scenario, count), [&](const Model& model) {
            isLost = std::ranges::any_of(goals, [&](const Goal& goal) { return isOutOfReach(goal, model, orders); });
            return isLost;
        });
        if (run.isComplete && meetsAll(goals, run.totals)) {
            return count;
        }
        const bool isTooLarge = !run.isComplete && !isLost; // More workers take no fewer steps.
        if (isTooLarge || (run.mostBusy < count && !namesTaxis)) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Count> findFewestWorkers(const std::vector<Goal>& goals, const Scenario& scenario,
                                       const JobReport& report) {
    // In general one more worker can make a run worse, say by bringing a retry forward into a full queue.
    return moreWorkersNeverHurt(goals, scenario) ? bisect(goals, scenario, report)
                                                 : tryEachCount(goals, scenario, report);
}

} // namespace ql
