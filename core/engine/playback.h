#pragma once

#include "core/engine/lockstep_engine.h"
#include "core/engine/run_source.h"

namespace ql {

/// The threads of a run, going at a viewer's pace.
class Playback {
public:
    /// `handler` may be null; otherwise it must outlive it.
    Playback(Run run, EventHandler<Delivery>* handler);

    [[nodiscard]] Snapshot snapshot();
    [[nodiscard]] RunStatus status();
    [[nodiscard]] LockstepEngine& engine() { return engine_; }

    void setPlaying(bool isPlaying);
    void setSpeed(double speed);
    void step(StepSize size);
    /// Goes on from another state of the run.
    void show(Run run, Duration clock);
    /// Has `amend` put an action into the script at the time given, and applies it. `amend` returns its index.
    Refused act(const std::function<Count(Run&, Duration at)>& amend);

private:
    [[nodiscard]] Pace paceFrom(Duration clock) const;
    void repace();

    bool isPlaying_ = false;
    double speed_ = 1;
    LockstepEngine engine_;
};

/// Adds an action to a run's script after those of the same time, and returns its index.
Count addAction(Run& run, Scenario script, const Action& action);

/// What a run in memory cannot do in that state.
Refused refusalIn(const Snapshot& state, Ability ability);

} // namespace ql
