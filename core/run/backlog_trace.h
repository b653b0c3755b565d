#pragma once

#include "core/model/units.h"

#include <vector>

namespace ql {

/// The backlog over time, in bounded memory: exact for a short run, and for a long one the
/// lowest, highest and last value of each slice of time, so that no peak is lost.
class BacklogTrace {
public:
    struct Point {
        /// Of the slice's last change.
        Duration time{};
        std::int32_t low = 0;
        std::int32_t high = 0;
        std::int32_t last = 0;
        bool operator==(const Point&) const = default;
    };

    void record(Duration time, Count backlog);
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    /// The length of a slice.
    [[nodiscard]] Duration resolution() const { return slice_; }
    /// The last value recorded at or before `time`.
    [[nodiscard]] Count valueAt(Duration time) const;

    bool operator==(const BacklogTrace&) const = default;

private:
    void append(const Point& point);

    std::vector<Point> points_{Point{}};
    Duration slice_ = std::chrono::milliseconds{1};
    Duration sliceEnd_ = slice_;
};

} // namespace ql
