#pragma once

#include "core/model/feasibility.h"
#include "core/model/statistics.h"

#include <algorithm>
#include <cmath>

namespace ql {

/// Estimates how much of a run is done, for a progress report.
class RunGauge {
public:
    static constexpr Count whole = 1000;

    explicit RunGauge(const Scenario& scenario)
        : end_(scenario.minutes ? oneMinute * *scenario.minutes : never), stock_(scenario.orders.waiting),
          orders_(expectedOrders(scenario)) {}

    /// From 0 to just under `whole`. Time alone would not do: a batch is all at one instant.
    [[nodiscard]] Count read(Duration now, const Tally& totals) const {
        const Count arrivals = std::max<Count>(totals.arrived - stock_, 0);
        const Count departures = totals.arrived - totals.backlog;
        const double byOrders =
            static_cast<double>(arrivals + departures) / std::max(2 * orders_ - static_cast<double>(stock_), 1.0);
        const double byTime = toSeconds(now) / toSeconds(end_);
        return std::llround(std::min(std::max(byOrders, byTime), 0.99) * whole);
    }

private:
    Duration end_;
    Count stock_;
    double orders_;
};

} // namespace ql
