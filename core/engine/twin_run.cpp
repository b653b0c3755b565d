#include "core/engine/twin_run.h"

#include "core/engine/settling.h"

namespace ql {

Scenario withQueue(Scenario scenario) {
    scenario.queue.enabled = true;
    if (scenario.queue.capacity) {
        scenario.queue.capacity = std::max(*scenario.queue.capacity, scenario.orders.waiting);
    }
    return scenario;
}

Scenario withDispatcher(Scenario scenario) {
    scenario.pool.kind = PoolKind::Dispatcher;
    return scenario;
}

TwinRun::TwinRun(std::shared_ptr<const Scenario> original, Scenario (*vary)(Scenario))
    : original_(std::move(original)), timeline_(vary(*original_)), run_(timeline_.furthest()),
      summary_(Snapshot(run_, {})) {}

Snapshot TwinRun::snapshotAt(Duration time, bool isAtStartOfInstant) {
    computation_.poll();
    const Duration settled = isAtStartOfInstant ? time : time + Duration{1};
    const bool isCatchingUp = isBusy() && time_ != wanted_ && settled >= wanted_;
    if (settled != wanted_ && !isCatchingUp) {
        wanted_ = settled;
        computation_.start([this, settled](const ProgressReport& progress) {
            return [this, settled, run = timeline_.at(settled, progress, &run_)] {
                run_ = run;
                time_ = settled;
                return Refused();
            };
        });
    }
    const bool isBehind = time_ != settled || run_.model().nextTurn().due < time;
    Snapshot shown = isBehind ? Snapshot(run_, run_.model().now()) : snapshotBeforeArrivals(run_, time);
    if (!isBusy()) {
        computation_.start([this, from = RunSummary(shown)](const ProgressReport& progress) {
            timeline_.lookAhead(from, progress);
            return [this] {
                summary_ = RunSummary(Snapshot(timeline_.furthest(), timeline_.furthest().model().now()));
                return Refused();
            };
        });
    }
    return shown;
}

} // namespace ql
