#pragma once

#include "core/engine/checkpoints.h"
#include "core/engine/computation.h"

namespace ql {

/// A number that never falls as a run goes on, such as its instants or its dead letters so far.
using Measure = std::function<Count(const Journal&)>;

/// The run at second 0, with its workers in place.
Run openedRun(Scenario scenario);

/// Whether a run holds as many orders as one that is watched may. Memory grows with them.
bool holdsTooManyOrders(const Snapshot& snapshot);

/// Any moment of a repeatable run, on demand. The run is computed ahead once, leaving checkpoints, and an
/// earlier moment is replayed from the nearest one. It goes no further than to where it holds too many orders.
/// A call that `progress` ends loses nothing of what it has computed ahead.
class Timeline {
public:
    explicit Timeline(Scenario scenario);

    /// `earlier` may be any state of this run, and can save some replaying.
    [[nodiscard]] Run at(Duration time, const ProgressReport& progress, const Run* earlier = nullptr);
    /// Even in the middle of an instant.
    [[nodiscard]] Run afterSteps(Count steps, const ProgressReport& progress) const;
    /// The end of the first instant after which `measure` is at least `target`. In a run with no end
    /// in sight it looks only some minutes past `from`.
    [[nodiscard]] std::optional<Run> whenReaching(const Measure& measure, Count target, Duration from,
                                                  const ProgressReport& progress);
    /// What has happened to one order in the first so many steps.
    [[nodiscard]] std::vector<Event> storyOf(OrderId id, Count steps, const ProgressReport& progress) const;

    /// Makes `run`, whose script may have been changed from its present on, the one true history.
    void branchAt(const Run& run);
    /// Computes as far past `shown` as is cheap.
    void lookAhead(const RunSummary& shown, const ProgressReport& progress);

    /// The furthest state computed.
    [[nodiscard]] const Run& furthest() const { return furthest_; }
    [[nodiscard]] bool isFull() const;

private:
    void extendWhile(auto proceed, const ProgressReport& progress);
    void addCheckpoint();
    [[nodiscard]] bool isInSight(const Turn& turn, Duration from) const;
    [[nodiscard]] Run restore(const Run& checkpoint) const;

    Run furthest_;
    Checkpoints<Run> checkpoints_;
    bool isEndless_;
};

} // namespace ql
