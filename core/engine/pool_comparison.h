#pragma once

#include "core/model/statistics.h"

#include <atomic>

namespace ql {

/// The totals of a scenario's first few thousand orders through one kind of pool.
Totals countWith(PoolKind kind, Scenario scenario);

/// On the wall clock: from an order's arrival until a taxi starts on it.
struct Latency {
    /// Only orders that found a taxi free count. For the others, the backlog is what they wait for.
    Count samples = 0;
    Duration median{};
    Duration slowest{}; ///< 99 % were at least this quick
};

Latency latencyOf(std::vector<Duration> waits);

/// Runs the same orders live, sped up to last about a second. It blocks for that long.
Latency measureWith(PoolKind kind, Scenario scenario, const std::atomic<bool>& isCancelled = false);

} // namespace ql
