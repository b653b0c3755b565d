#pragma once

#include "core/model/model.h"

#include <functional>

namespace ql {

/// A scenario run inline to its end, to judge an answer or to fill in a text.
/// A lesson has to answer at once, so it gives up on a run of more than `limits::stepsInAMoment`.
struct SimulationResult {
    /// It also gives up once `isPointless`, which it asks now and then, says so.
    explicit SimulationResult(const Scenario& scenario, const std::function<bool(const Model&)>& isPointless = {});

    bool isComplete = false;
    Totals totals;
    Duration end{};
    std::array<Count, eventKindCount> eventCounts{};
    Count mostWorkers = 0;
    /// The most taxis at once that had an order, or were away after crashing with one.
    Count mostBusy = 0;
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
