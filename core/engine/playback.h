#pragma once

#include "core/engine/lockstep_engine.h"
#include "core/engine/run_source.h"

namespace ql {

/// The threads of a run, going at a viewer's pace.
class Playback {
public:
    /// How the viewer has come to a state: to a time, or to one particular turn.
    enum class Arrival : std::uint8_t { AtATime, AtATurn };

    /// `handler` may be null; otherwise it must outlive it.
    Playback(Run run, EventHandler<Delivery>* handler);

    /// While it plays, and after a seek, that of a settled moment.
    [[nodiscard]] Snapshot snapshot();
    /// Where the threads really stand.
    [[nodiscard]] Snapshot exactSnapshot();
    [[nodiscard]] RunStatus status();
    [[nodiscard]] LockstepEngine& engine() { return engine_; }

    void setPlaying(bool isPlaying);
    void setSpeed(double speed);
    void step(StepSize size);
    /// Goes on from another state of the run.
    void show(Run run, Duration clock, Arrival arrival);
    /// Has `amend` put an action into the script at the time given, and applies it. `amend` returns its index.
    Refused act(const std::function<Count(Run&, Duration at)>& amend);

private:
    [[nodiscard]] Pace paceFrom(Duration clock) const;
    void repace();
    void settleThreads();

    bool isPlaying_ = false;
    Arrival arrival_ = Arrival::AtATurn;
    double speed_ = 1;
    LockstepEngine engine_;
};

/// Adds an action to a run's script after those of the same time, and returns its index.
Count addAction(Run& run, Scenario script, const Action& action);

/// What a run in memory cannot do in that state.
Refused refusalIn(const Snapshot& state, Ability ability);

} // namespace ql
