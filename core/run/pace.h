#pragma once

#include "core/model/limits.h"

#include <algorithm>

namespace ql {

using WallClock = std::chrono::steady_clock;

/// Ties model time to the wall clock.
class Pace {
public:
    /// Stands still at `time`.
    static Pace paused(Duration time) { return {Mode::Paused, time, 1}; }
    /// Runs on from `time`, `speed` times as fast as the wall clock.
    static Pace playing(Duration time, double speed) { return {Mode::Playing, time, speed}; }
    /// Never makes anybody wait.
    static Pace unpaced() { return {Mode::Unpaced, limits::runLength, 1}; }

    [[nodiscard]] bool isPaused() const { return mode_ == Mode::Paused; }
    [[nodiscard]] bool isUnpaced() const { return mode_ == Mode::Unpaced; }
    [[nodiscard]] double speed() const { return speed_; }

    [[nodiscard]] Duration now() const {
        if (mode_ != Mode::Playing) {
            return origin_;
        }
        const double passed = static_cast<double>(Duration{WallClock::now() - wallOrigin_}.count()) * speed_;
        return origin_ + clipped(passed);
    }

    /// When the clock, if it is playing, will have reached `time`.
    [[nodiscard]] WallClock::time_point wallTimeOf(Duration time) const {
        return wallOrigin_ + clipped(static_cast<double>((time - origin_).count()) / speed_ + 1);
    }

private:
    enum class Mode : std::uint8_t { Paused, Playing, Unpaced };

    Pace(Mode mode, Duration origin, double speed) : mode_(mode), origin_(origin), speed_(speed) {}

    static Duration clipped(double nanoseconds) {
        const auto longest = static_cast<double>(limits::runLength.count());
        return Duration{static_cast<Duration::rep>(std::min(nanoseconds, longest))};
    }

    Mode mode_;
    Duration origin_;
    double speed_;
    WallClock::time_point wallOrigin_ = WallClock::now();
};

} // namespace ql
