#pragma once

#include "core/engine/pace.h"
#include "core/model/statistics.h"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace ql::redis {

/// Stamps this process's events with the run's time, and measures the waits of the orders that it
/// both pushed and took. For any thread.
class OrderBook final : public EventSink {
public:
    /// `listener` may be null.
    OrderBook(double speed, EventSink* listener) : speed_(speed), listener_(listener) {}

    void record(const Event& event) override;

    /// It begins paused.
    void setPaused(bool isPaused);
    [[nodiscard]] Pace pace();
    [[nodiscard]] Waits waits();
    /// The median of the latest waits, on the wall clock.
    [[nodiscard]] std::optional<Duration> latency();
    void forgetLatencies();

private:
    double speed_;
    Pace pace_ = Pace::paused({});
    EventSink* listener_;
    std::mutex mutex_;
    std::unordered_map<OrderNumber, Duration> pushedAt_;
    Waits waits_;
    std::deque<Duration> latest_;
};

} // namespace ql::redis
