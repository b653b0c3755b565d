#pragma once

#include "core/model/limits.h"
#include "core/model/order.h"

#include <algorithm>
#include <cmath>

namespace ql {

inline bool isOutOfAttempts(const Scenario& scenario, Count attemptsUsed) {
    return attemptsUsed >= scenario.queue.attempts;
}

/// The wait before the next attempt, for an order whose latest attempt has just failed.
inline Duration retryDelay(const Scenario& scenario, const Order& order) {
    const int doublings = scenario.queue.backoff == Backoff::Doubling ? order.attempts - 1 : 0;
    double delay = std::ldexp(static_cast<double>(scenario.queue.retryAfter.count()), doublings);
    if (scenario.queue.jitter) { // Between a half and one and a half times, so the mean stays.
        delay *= 0.5 + order.draw(scenario, Purpose::Jitter).uniform();
    }
    // Longer than any run is as good as forever, and cannot overflow.
    const auto longest = static_cast<double>(limits::runLength.count());
    return Duration{static_cast<Duration::rep>(std::min(delay, longest))};
}

} // namespace ql
