#pragma once

#include "core/engine/checkpoints.h"

#include <functional>

namespace ql {

/// A number that never falls as a run goes on, such as its instants or its dead letters so far.
using Measure = std::function<Count(const Run&)>;

/// Any moment of a repeatable run, on demand. A scout runs ahead of the viewer and leaves
/// checkpoints; a seek restores the nearest one and replays from it.
class Timeline {
public:
    explicit Timeline(Scenario scenario);

    [[nodiscard]] Run at(Duration time) const;
    /// Even in the middle of an instant. The scout need not have come that far.
    [[nodiscard]] Run afterSteps(Count steps) const;
    /// The end of the first instant after which `measure` is at least `target`.
    /// Empty if the scout has not come that far.
    [[nodiscard]] std::optional<Run> whenReaching(const Measure& measure, Count target) const;
    /// What has happened to one order, up to the state `until`.
    [[nodiscard]] std::vector<Event> storyOf(OrderId id, const Run& until) const;

    /// Makes `run`, whose script may have been changed from its present on, the one true history.
    void branchAt(const Run& run);

    /// Scouts for at most so many steps, but not far past the viewer in a run with no end in sight.
    /// Returns whether there is more to scout.
    bool scout(Count steps, const Run& viewer);
    /// The furthest state known.
    [[nodiscard]] const Run& frontier() const { return scout_; }

private:
    [[nodiscard]] bool hasEndInSight() const;
    [[nodiscard]] Run restore(const Run& checkpoint) const;

    Run scout_;
    Checkpoints checkpoints_;
    bool isEndless_;
};

} // namespace ql
