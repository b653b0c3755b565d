#pragma once

#include "core/engine/timeline.h"

namespace ql {

Scenario withQueue(Scenario scenario);
Scenario withDispatcher(Scenario scenario);

/// A variation of a run's scenario, to show beside that run. It follows that run's clock.
class TwinRun {
public:
    TwinRun(std::shared_ptr<const Scenario> original, Scenario (*vary)(Scenario));

    [[nodiscard]] bool follows(const std::shared_ptr<const Scenario>& scenario) const { return scenario == original_; }
    /// While it is busy, this is an earlier one.
    [[nodiscard]] Snapshot snapshotAt(Duration time, bool isAtStartOfInstant = true);
    /// The whole run, as far as it is known.
    [[nodiscard]] const RunSummary& summary() const { return summary_; }
    [[nodiscard]] bool isBusy() const { return computation_.isRunning(); }

private:
    std::shared_ptr<const Scenario> original_;
    Timeline timeline_;
    Run run_;
    RunSummary summary_;
    /// The time that `run_` stands for, and the one that was last asked for.
    Duration time_{};
    Duration wanted_{};
    Computation computation_;
};

} // namespace ql
