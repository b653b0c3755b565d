#include "core/run/backlog_trace.h"

#include <algorithm>
#include <utility>

namespace ql {

void BacklogTrace::record(Duration time, Count backlog) {
    constexpr std::size_t mostPoints = 1024;
    const auto value = static_cast<std::int32_t>(backlog);
    if (value == points_.back().last) {
        return;
    }
    if (time == Duration{}) { // The run begins with these. It was never without them.
        points_ = {{time, value, value, value}};
        return;
    }
    append({time, value, value, value});
    while (points_.size() > mostPoints) {
        slice_ *= 2;
        sliceEnd_ = {};
        for (const Point& point : std::exchange(points_, {})) {
            append(point);
        }
    }
}

Count BacklogTrace::valueAt(Duration time) const {
    const auto after = std::ranges::upper_bound(points_, time, {}, &Point::time);
    return after == points_.begin() ? 0 : std::prev(after)->last;
}

void BacklogTrace::append(const Point& point) {
    if (point.time >= sliceEnd_) {
        points_.push_back(point);
        sliceEnd_ = (point.time / slice_ + 1) * slice_;
        return;
    }
    Point& open = points_.back();
    open = {point.time, std::min(open.low, point.low), std::max(open.high, point.high), point.last};
}

} // namespace ql
