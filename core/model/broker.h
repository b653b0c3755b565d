#pragma once

#include "core/model/limits.h"
#include "core/model/moment.h"
#include "core/model/order_queue.h"
#include "core/model/turn.h"

#include <algorithm>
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

    // From the taxis.
    /// A retry keeps the place in line that it got when its delay ended, so the retry timer's
    /// handle is ready once that place is at the front.
    [[nodiscard]] bool hasEvent(HandleId handle) const {
        if (handle < gates_.size()) {
            return !gates_[handle].empty() && !gates_[handle].frontHasReturned();
        }
        return std::ranges::any_of(gates_,
                                   [](const OrderQueue& gate) { return !gate.empty() && gate.frontHasReturned(); });
    }
    Order pop(const Moment& moment, HandleId handle);
    void acknowledge(const Moment& moment, WorkerId worker, const Order& order);
    /// The order is done, but the queue has not heard of it and delivers it again.
    void redeliver(const Order& order, Duration at);
    void fail(const Moment& moment, WorkerId worker, const Order& order);
    void abandon(const Moment& moment, WorkerId worker, Order order);

    // Timers.
    /// The next expiry, return or admission of an order that the app holds back.
    [[nodiscard]] Turn nextTurn(const Scenario& scenario, Duration now) const {
        if (patience_ == never && delayed_.empty() && held_.empty()) { // The usual case, on the hottest path.
            return {};
        }
        return earlier(earlier({nextExpiry(scenario), Phase::Expire}, {std::max(nextReturn(), now), Phase::Return}),
                       {!held_.empty() && hasRoom() ? now : never, Phase::Admit});
    }
    void step(const Moment& moment, Phase phase);
    [[nodiscard]] Duration nextExpiry(const Scenario& scenario) const {
        return patience_ == never || waiting_ == 0 ? never
                                                   : gates_[oldestGate(scenario)].at(scenario, 0).queuedAt + patience_;
    }
    /// An order that finds the queue full stays beside it until there is room.
    [[nodiscard]] Duration nextReturn() const {
        return delayed_.empty() || !hasRoom() ? never : delayed_.front().until;
    }

    // From the user.
    void resend(const Moment& moment, const std::vector<OrderId>& ids, OrderNumber number);
    void discard(const Moment& moment, const std::vector<OrderId>& ids);

    [[nodiscard]] bool isEmpty() const { return waiting_ == 0 && held_.empty() && delayed_.empty(); }
    /// At all the gates together.
    [[nodiscard]] Count waiting() const { return waiting_; }
    [[nodiscard]] const std::vector<OrderQueue>& gates() const { return gates_; }
    [[nodiscard]] const ChunkedList<Order>& held() const { return held_; }
    /// A heap: only the first is in its place.
    [[nodiscard]] const std::vector<Delayed>& delayed() const { return delayed_; }
    [[nodiscard]] const ChunkedList<DeadLetter>& deadLetters() const { return deadLetters_; }
    /// Of the orders here that no taxi has taken yet, or `never`.
    [[nodiscard]] Duration oldestArrival() const;
    /// It holds more than `limits::ordersInMemory`, so the run has to end.
    [[nodiscard]] bool isOverfull() const {
        std::size_t orders = held_.size() + delayed_.size() + deadLetters_.size();
        for (const OrderQueue& gate : gates_) {
            orders += gate.ordersInMemory();
        }
        return orders > limits::ordersInMemory;
    }
    [[nodiscard]] bool keepsDeadLetters() const { return keepsDeadLetters_; }
    [[nodiscard]] std::size_t copyBytes() const;

    bool operator==(const Broker&) const = default;

private:
    [[nodiscard]] bool hasRoom() const { return waiting_ < capacity_; }
    [[nodiscard]] std::size_t oldestGate(const Scenario& scenario, bool amongReturned = false) const;
    void admitHeld(const Moment& moment);
    void expire(const Moment& moment);
    void returnDelayed(const Moment& moment);
    Order popOldest(const Scenario& scenario);
    void enqueue(const Moment& moment, Order order);
    void delay(const Order& order, Duration until, Cause cause);
    void bury(const Moment& moment, WorkerId worker, const Order& order, Cause cause);
    std::vector<DeadLetter> exhume(const std::vector<OrderId>& ids);

    Count capacity_;
    /// How long an order may wait: the retention, or with no queue the guest's timeout.
    Duration patience_;
    bool keepsDeadLetters_;

    std::vector<OrderQueue> gates_;
    Count waiting_;
    ChunkedList<Order> held_;
    std::vector<Delayed> delayed_;
    std::uint64_t delayCount_ = 0;
    ChunkedList<DeadLetter> deadLetters_;
};

} // namespace ql
