#pragma once

#include <chrono>
#include <cmath>
#include <compare>
#include <cstdint>

namespace ql {

/// Model time, counted from second 0 of the run.
using Duration = std::chrono::nanoseconds;

inline constexpr Duration never = Duration::max();
inline constexpr Duration oneMinute = std::chrono::minutes{1};

inline double toSeconds(Duration time) {
    return std::chrono::duration<double>(time).count();
}

/// Rounds to microseconds, which a double holds exactly throughout the longest run.
inline Duration fromSeconds(double seconds) {
    return std::chrono::microseconds{std::llround(seconds * 1e6)};
}

inline Duration scaled(Duration time, double factor) {
    return Duration{static_cast<Duration::rep>(static_cast<double>(time.count()) * factor)};
}

/// Orders a minute, in fixed point so that schedules are exact.
struct Rate {
    static constexpr std::int64_t scale = 1000;
    std::int64_t thousandths = 0;

    static Rate perMinute(double orders) { return {std::llround(orders * scale)}; }
    [[nodiscard]] double perMinute() const { return static_cast<double>(thousandths) / scale; }
    [[nodiscard]] bool isZero() const { return thousandths == 0; }
    /// The time for one order, rounded down. The rate must not be zero.
    [[nodiscard]] Duration interval() const { return oneMinute * scale / thousandths; }

    auto operator<=>(const Rate&) const = default;
};

using Count = std::int64_t;
using Cents = std::int64_t;

} // namespace ql
