#pragma once

#include "core/model/units.h"

#include <algorithm>

namespace ql {

/// An order waits from its arrival until a taxi first takes it, or until it expires or is dropped.
struct Waits {
    Count count = 0;
    double sumNanoseconds = 0;
    Duration longest{};
    /// Those of `count` that are not over, and count with their length so far. With any, the true
    /// figures are at least these.
    Count stillWaiting = 0;

    void add(Duration wait) { *this += {1, static_cast<double>(wait.count()), wait}; }
    Waits& operator+=(const Waits& more) {
        count += more.count;
        sumNanoseconds += more.sumNanoseconds;
        longest = std::max(longest, more.longest);
        stillWaiting += more.stillWaiting;
        return *this;
    }
    [[nodiscard]] double meanSeconds() const {
        return count == 0 ? 0 : sumNanoseconds / static_cast<double>(count) / 1e9;
    }
    bool operator==(const Waits&) const = default;
};

/// Sums up the waits that are not over, without a list of them.
class OngoingWaits {
public:
    void begin(Duration arrival, Count orders = 1) {
        count_ += orders;
        highSum_ += orders * high(arrival);
        lowSum_ += orders * low(arrival);
    }
    void end(Duration arrival) { begin(arrival, -1); }

    [[nodiscard]] Waits at(Duration now, Duration oldestArrival) const {
        if (count_ <= 0) {
            return {};
        }
        const double sum = static_cast<double>(count_ * high(now) - highSum_) * 0x1p32 +
                           static_cast<double>(count_ * low(now) - lowSum_);
        return {count_, sum, now - std::min(oldestArrival, now), count_};
    }

    bool operator==(const OngoingWaits&) const = default;

private:
    // A sum of arrival times would overflow 64 bits and drift in a double, so their halves are summed apart.
    static std::int64_t high(Duration time) { return time.count() >> 32; }
    static std::int64_t low(Duration time) { return time.count() & 0xFFFF'FFFF; }

    Count count_ = 0;
    std::int64_t highSum_ = 0;
    std::int64_t lowSum_ = 0;
};

} // namespace ql
