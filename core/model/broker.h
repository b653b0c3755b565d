#pragma once

#include "core/model/moment.h"
#include "core/model/order_queue.h"

#include <vector>

namespace ql {

/// An order beside the queue, until its retry delay or its lease is over.
struct Delayed {
    Duration until{};
    std::uint64_t sequence = 0;
    Order order;
    Cause cause = Cause::None;

    /// Of two that are due at once, the one that was delayed first returns first.
    [[nodiscard]] bool returnsAfter(const Delayed& other) const {
        return until != other.until ? until > other.until : sequence > other.sequence;
    }
    bool operator==(const Delayed&) const = default;
};

struct DeadLetter {
    Order order;
    Cause cause = Cause::None;
    Duration at{};
    bool operator==(const DeadLetter&) const = default;
};

/// Dead letters cost memory, and matter only where somebody can look at them or send them again.
enum class DeadLetters : std::uint8_t { Keep, IfResent };

/// Holds every order that is not in a taxi, and applies the queue's rules to it.
class Broker {
public:
    Broker(const Scenario& scenario, DeadLetters deadLetters);

    // From the producer.
    void offer(const Moment& moment, const Order& order);
    [[nodiscard]] bool canAdmitHeld() const { return !held_.empty() && hasRoom(); }
    void admitHeld(const Moment& moment);

    // From the taxis.
    Order take(const Moment& moment, WorkerId worker);
    void acknowledge(const Moment& moment, WorkerId worker, const Order& order);
    void fail(const Moment& moment, WorkerId worker, Order order);
    void abandon(const Moment& moment, WorkerId worker, Order order);

    // Timers.
    [[nodiscard]] Duration nextExpiry(const Scenario& scenario) const {
        return patience_ == never || queue_.empty() ? never : queue_.at(scenario, 0).queuedAt + patience_;
    }
    void expire(const Moment& moment);
    /// An order that finds the queue full stays beside it until there is room.
    [[nodiscard]] Duration nextReturn() const {
        return delayed_.empty() || !hasRoom() ? never : delayed_.front().until;
    }
    void returnDelayed(const Moment& moment);

    // From the user.
    void resend(const Moment& moment, const std::vector<OrderId>& ids, OrderNumber number);
    void discard(const Moment& moment, const std::vector<OrderId>& ids);

    [[nodiscard]] bool isEmpty() const { return queue_.empty() && held_.empty() && delayed_.empty(); }
    [[nodiscard]] const OrderQueue& queue() const { return queue_; }
    [[nodiscard]] const ChunkedList<Order>& held() const { return held_; }
    /// A heap: only the first is in its place.
    [[nodiscard]] const std::vector<Delayed>& delayed() const { return delayed_; }
    [[nodiscard]] const ChunkedList<DeadLetter>& deadLetters() const { return deadLetters_; }
    [[nodiscard]] std::size_t copyBytes() const;

    bool operator==(const Broker&) const = default;

private:
    [[nodiscard]] bool hasRoom() const { return queue_.size() < capacity_; }
    void enqueue(const Moment& moment, Order order);
    void delay(const Order& order, Duration until, Cause cause);
    void bury(const Moment& moment, WorkerId worker, const Order& order, Cause cause);
    std::vector<DeadLetter> exhume(const std::vector<OrderId>& ids);

    Count capacity_;
    /// How long an order may wait: the retention, or with no queue the guest's timeout.
    Duration patience_;
    bool keepsDeadLetters_;

    OrderQueue queue_;
    ChunkedList<Order> held_;
    std::vector<Delayed> delayed_;
    std::uint64_t delayCount_ = 0;
    ChunkedList<DeadLetter> deadLetters_;
};

} // namespace ql
