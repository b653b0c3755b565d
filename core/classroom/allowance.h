#pragma once

#include <algorithm>
#include <chrono>

namespace ql::classroom {

using Clock = std::chrono::steady_clock;

/// A token bucket: so many at once, and then one in each interval.
class Allowance {
public:
    constexpr Allowance(int burst, Clock::duration interval) : burst_(burst), interval_(interval) {}

    /// Zero if there is one to spend.
    [[nodiscard]] Clock::duration wait(Clock::time_point now) const {
        return std::max(fullAt_ - now - (burst_ - 1) * interval_, Clock::duration{});
    }

    bool spend(Clock::time_point now) {
        if (wait(now) > Clock::duration{}) {
            return false;
        }
        fullAt_ = std::max(fullAt_, now) + interval_;
        return true;
    }

private:
    int burst_;
    Clock::duration interval_;
    Clock::time_point fullAt_;
};

} // namespace ql::classroom
