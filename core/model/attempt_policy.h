#pragma once

// How an attempt at an order goes, and what follows a failure. Every kind of run decides it here.

#include "core/model/event.h"
#include "core/model/limits.h"

#include <algorithm>
#include <cmath>

namespace ql {

enum class Outcome : std::uint8_t { Success, Failure, Crash };

struct AttemptPlan {
    Outcome outcome = Outcome::Success;
    Duration serviceTime{};
    /// Less than the service time if it ends in a crash.
    Duration length{};
};

inline AttemptPlan planAttempt(const Scenario& scenario, const Order& order, Duration meanServiceTime) {
    Duration serviceTime = meanServiceTime;
    if (scenario.workers.timing == Timing::Random) {
        const double luck = order.draw(scenario, Purpose::ServiceTime).exponential();
        serviceTime = std::max(scaled(serviceTime, luck), Duration{1});
    }
    if (order.isDuplicate) {
        return {Outcome::Success, serviceTime, serviceTime};
    }
    if (order.happens(scenario, Purpose::Crash, scenario.workers.crash)) {
        const double share = order.draw(scenario, Purpose::CrashMoment).uniform();
        return {Outcome::Crash, serviceTime, std::max(scaled(serviceTime, share), Duration{1})};
    }
    const bool fails = order.isBroken() || order.happens(scenario, Purpose::Failure, scenario.workers.failure);
    return {fails ? Outcome::Failure : Outcome::Success, serviceTime, serviceTime};
}

/// Whether an attempt that succeeds makes an invoice. A careful worker recognises a second copy.
inline bool isBilled(const Scenario& scenario, const Order& order) {
    return !order.isDuplicate || !scenario.workers.idempotent;
}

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

struct FailedAttempt {
    /// With the attempt counted.
    Order order;
    Cause cause = Cause::None;
    /// If so, the order becomes a dead letter.
    bool isLast = false;
    Duration retryIn{};
};

inline FailedAttempt afterFailure(const Scenario& scenario, Order order) {
    const bool isLast = isOutOfAttempts(scenario, ++order.attempts);
    return {order, order.isBroken() ? Cause::MissingNumber : Cause::ServiceFailed, isLast,
            isLast ? Duration{} : retryDelay(scenario, order)};
}

} // namespace ql
