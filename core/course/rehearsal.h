#pragma once

#include "core/model/model.h"

namespace ql {

/// A scenario run inline to its end, to judge an answer or to fill in a text.
struct Rehearsal {
    /// A lesson has to answer at once, so it gives up on a run of more steps than this.
    static constexpr Count mostSteps = 3'000'000;

    explicit Rehearsal(const Scenario& scenario);

    bool isComplete = false;
    Totals totals;
    ChunkedList<MinuteRow> minutes;
    Duration end{};
    std::array<Count, eventKindCount> eventCounts{};
    Count mostWorkers = 0;
    /// Averaged over the run's time.
    double meanBacklog = 0;
    /// From an order's arrival to its invoice.
    double meanStaySeconds = 0;
};

inline Scenario withWorkers(Scenario scenario, Count workers) {
    scenario.workers.count = workers;
    return scenario;
}

} // namespace ql
