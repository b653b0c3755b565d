#include "core/redis/order_book.h"

namespace ql::redis {

void OrderBook::record(const Event& event) {
    constexpr std::size_t mostRemembered = 1'000'000; // What other processes take is never heard of again.
    constexpr std::size_t mostLatencies = 15;
    const std::scoped_lock lock(mutex_);
    Event stamped = event;
    stamped.time = pace_.now();
    if (event.kind == EventKind::Arrive && !event.order.isBroken() && pushedAt_.size() < mostRemembered) {
        pushedAt_[event.order.number] = stamped.time;
    } else if (const auto pushed = event.kind == EventKind::Take ? pushedAt_.extract(event.order.number)
                                                                 : decltype(pushedAt_)::node_type{}) {
        waits_.add(stamped.time - pushed.mapped());
        latest_.push_front(stamped.time - pushed.mapped());
        latest_.resize(std::min(latest_.size(), mostLatencies));
    }
    if (listener_ != nullptr) {
        listener_->record(stamped);
    }
}

void OrderBook::setPaused(bool isPaused) {
    const std::scoped_lock lock(mutex_);
    pace_ = isPaused ? Pace::paused(pace_.now()) : Pace::playing(pace_.now(), speed_);
}

Pace OrderBook::pace() {
    const std::scoped_lock lock(mutex_);
    return pace_;
}

Waits OrderBook::waits() {
    const std::scoped_lock lock(mutex_);
    return waits_;
}

std::optional<Duration> OrderBook::latency() {
    const std::scoped_lock lock(mutex_);
    std::vector<Duration> sorted(latest_.begin(), latest_.end());
    std::ranges::sort(sorted);
    return sorted.empty() ? std::nullopt : std::optional(scaled(sorted[sorted.size() / 2], 1 / speed_));
}

void OrderBook::forgetLatencies() {
    const std::scoped_lock lock(mutex_);
    latest_.clear();
}

} // namespace ql::redis
