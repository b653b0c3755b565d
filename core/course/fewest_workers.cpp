#include "core/course/fewest_workers.h"

#include "core/course/rehearsal.h"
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

} // namespace

/// One more worker can make a run worse, say by bringing a retry forward into a full queue, so every
/// count is tried. But a run ends as soon as it is lost, and the search once more workers change nothing.
std::optional<Count> findFewestWorkers(const std::vector<Goal>& goals, const Scenario& scenario,
                                       const JobReport& report) {
    using Kind = Command::Kind;
    const bool namesTaxis = scenario.hasAction({Kind::SetWorkers, Kind::RemoveWorker, Kind::CrashWorker});
    const Rehearsal alone(withWorkers(scenario, 1)); // The same orders come, however many work.
    const Count orders = alone.totals.arrived;
    for (Count count = 1; count <= limits::workers && alone.isComplete; ++count) {
        report(count - 1, limits::workers);
        bool isLost = false;
        const Rehearsal run(withWorkers(scenario, count), [&](const Model& model) {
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

} // namespace ql
