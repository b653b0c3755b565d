#include "core/engine/settling.h"

namespace ql {

namespace {

constexpr Count mostSettlingSteps = 50'000;

} // namespace

void settle(Run& run, Duration clock) {
    run.advanceWhile([&run, clock, last = run.steps() + mostSettlingSteps](const Turn& turn) {
        return turn.due <= clock && run.steps() < last;
    });
}

Snapshot settledSnapshot(const Run& run, Duration clock) {
    if (run.model().nextTurn().due > clock) {
        return {run, clock};
    }
    Run ahead = run;
    settle(ahead, clock);
    return {ahead, clock};
}

Snapshot snapshotBeforeArrivals(const Run& run, Duration clock) {
    if (clock == Duration{} || run.model().nextTurn().due > clock) {
        return {run, clock};
    }
    Run ahead = run;
    const Model& model = ahead.model();
    const auto keepsTheTable = [&](const Turn& turn) {
        return turn.due <= clock && turn.phase != Phase::Arrive && ahead.steps() < run.steps() + mostSettlingSteps;
    };
    ahead.advanceWhile(keepsTheTable);
    while (model.nextTurn() == Turn{clock, Phase::Arrive} && model.fleet().readyWatcher(model.broker()) != 0) {
        ahead.step({clock, Phase::Select, model.fleet().readyWatcher(model.broker())}, clock);
        ahead.advanceWhile(keepsTheTable);
    }
    Snapshot shown(ahead, clock);
    shown.minutes = run.model().statistics().table(clock);
    shown.steps = run.steps();
    shown.isAtStartOfInstant = true;
    return shown;
}

} // namespace ql
