#include "core/model/broker.h"

#include "core/model/attempt_policy.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace ql {

Broker::Broker(const Scenario& scenario, DeadLetters deadLetters)
    : capacity_((scenario.queue.enabled ? scenario.queue.capacity : std::nullopt)
                    .value_or(std::numeric_limits<Count>::max())),
      patience_(scenario.queue.enabled ? scenario.queue.retention.value_or(never) : scenario.queue.timeout),
      keepsDeadLetters_(deadLetters == DeadLetters::Keep ||
                        std::ranges::any_of(scenario.actions,
                                            [](const Action& action) {
                                                return action.command.kind == Command::Kind::Resend ||
                                                       action.command.kind == Command::Kind::Discard;
                                            })),
      waiting_(scenario.orders.waiting) {
    for (HandleId gate = 0; gate < retryHandle(scenario); ++gate) {
        gates_.emplace_back(scenario, gate);
    }
}

void Broker::offer(const Moment& moment, const Order& order) {
    moment.report<EventKind::Arrive>(0, order);
    if (hasRoom() && held_.empty()) {
        enqueue(moment, order);
        return;
    }
    switch (moment.scenario.queue.whenFull) {
    case WhenFull::Refuse:
        moment.report<EventKind::Reject>(0, order, Cause::QueueFull);
        break;
    case WhenFull::Wait:
        held_.push(order);
        moment.report<EventKind::Hold>(0, order);
        break;
    case WhenFull::DropOldest:
        moment.report<EventKind::Reject>(0, popOldest(moment.scenario), Cause::DroppedOldest);
        enqueue(moment, order);
        break;
    }
}

void Broker::admitHeld(const Moment& moment) {
    const Order order = held_.pop();
    enqueue(moment, order);
    moment.report<EventKind::Admit>(0, order);
}

Order Broker::pop(const Moment& moment, HandleId handle) {
    const Scenario& scenario = moment.scenario;
    OrderQueue& gate = gates_[handle < gates_.size() ? handle : oldestGate(scenario, true)];
    // An order is overtaken once at most, which keeps the reordering slight.
    const bool mayBeOvertaken = scenario.queue.enabled && !gate.frontWasPutBack();
    Order order = gate.pop(scenario);
    --waiting_;
    if (mayBeOvertaken && !gate.empty() && order.happens(scenario, Purpose::Reorder, scenario.queue.reorder)) {
        gate.putBack(std::exchange(order, gate.pop(scenario)));
        moment.report<EventKind::Overtake>(0, order);
    }
    return order;
}

void Broker::acknowledge(const Moment& moment, WorkerId worker, const Order& order) {
    const Scenario& scenario = moment.scenario;
    if (order.isDuplicate) {
        if (scenario.workers.idempotent) {
            moment.report<EventKind::Skip>(worker, order);
        } else {
            moment.report<EventKind::BillTwice>(worker, order);
        }
        return;
    }
    moment.report<EventKind::Done>(worker, order);
    if (scenario.queue.enabled && order.happens(scenario, Purpose::Duplicate, scenario.queue.duplicates)) {
        redeliver(order, moment.now);
    }
}

void Broker::redeliver(const Order& order, Duration at) {
    Order copy = order;
    copy.isDuplicate = true;
    delay(copy, at, Cause::None);
}

void Broker::fail(const Moment& moment, WorkerId worker, const Order& order) {
    const FailedAttempt failed = afterFailure(moment.scenario, order);
    moment.report<EventKind::Fail>(worker, failed.order, failed.cause, failed.retryIn.count());
    if (failed.isLast) {
        bury(moment, worker, failed.order, failed.cause);
    } else {
        delay(failed.order, moment.now + failed.retryIn, failed.cause);
    }
}

void Broker::abandon(const Moment& moment, WorkerId worker, Order order) {
    if (order.isDuplicate) { // The order itself is done, so nothing is missed.
        return;
    }
    ++order.attempts;
    if (moment.scenario.queue.acknowledgements) {
        delay(order, moment.now + moment.scenario.queue.lease, Cause::Crashed);
    } else {
        moment.report<EventKind::Lose>(worker, order, Cause::Crashed);
    }
}

void Broker::step(const Moment& moment, Phase phase) {
    if (phase == Phase::Expire) {
        expire(moment);
    } else if (phase == Phase::Return) {
        returnDelayed(moment);
    } else {
        admitHeld(moment);
    }
}

void Broker::expire(const Moment& moment) {
    const Order order = popOldest(moment.scenario);
    if (moment.scenario.queue.enabled) {
        moment.report<EventKind::Expire>(0, order);
    } else {
        moment.report<EventKind::Reject>(0, order, Cause::TimedOut);
    }
}

void Broker::returnDelayed(const Moment& moment) {
    std::ranges::pop_heap(delayed_, &Delayed::returnsAfter);
    const Delayed due = delayed_.back();
    delayed_.pop_back();
    if (due.order.isDuplicate) {
        enqueue(moment, due.order);
        moment.report<EventKind::Duplicate>(0, due.order);
    } else if (isOutOfAttempts(moment.scenario, due.order.attempts)) { // The last one crashed.
        bury(moment, 0, due.order, due.cause);
    } else {
        enqueue(moment, due.order);
        moment.report<EventKind::Return>(0, due.order, due.cause);
    }
}

void Broker::resend(const Moment& moment, const std::vector<OrderId>& ids, OrderNumber number) {
    for (const DeadLetter& letter : exhume(ids)) {
        const Order order = letter.order.resent(number);
        moment.report<EventKind::Resend>(0, order);
        delay(order, moment.now, Cause::Resent);
    }
}

void Broker::discard(const Moment& moment, const std::vector<OrderId>& ids) {
    for (const DeadLetter& letter : exhume(ids)) {
        moment.report<EventKind::Discard>(0, letter.order);
    }
}

Duration Broker::oldestArrival() const {
    Duration oldest = held_.empty() ? never : held_.front().arrivedAt;
    for (const OrderQueue& gate : gates_) {
        oldest = std::min(oldest, gate.oldestArrival());
    }
    return oldest;
}

std::size_t Broker::copyBytes() const {
    std::size_t bytes = held_.copyBytes() + deadLetters_.copyBytes() + delayed_.size() * sizeof(Delayed);
    for (const OrderQueue& gate : gates_) {
        bytes += gate.copyBytes();
    }
    return bytes;
}

void Broker::enqueue(const Moment& moment, Order order) {
    order.queuedAt = moment.now;
    gates_[gateOf(moment.scenario, order.id)].push(order);
    ++waiting_;
}

std::size_t Broker::oldestGate(const Scenario& scenario, bool amongReturned) const {
    const auto age = [&](const OrderQueue& gate) {
        const bool counts = !gate.empty() && (!amongReturned || gate.frontHasReturned());
        return counts ? std::pair(gate.at(scenario, 0).queuedAt, gate.at(scenario, 0).id)
                      : std::pair(never, OrderId{0});
    };
    return static_cast<std::size_t>(std::ranges::min_element(gates_, {}, age) - gates_.begin());
}

Order Broker::popOldest(const Scenario& scenario) {
    --waiting_;
    return gates_[oldestGate(scenario)].pop(scenario);
}

void Broker::delay(const Order& order, Duration until, Cause cause) {
    delayed_.push_back({until, ++delayCount_, order, cause});
    std::ranges::push_heap(delayed_, &Delayed::returnsAfter);
}

void Broker::bury(const Moment& moment, WorkerId worker, const Order& order, Cause cause) {
    if (keepsDeadLetters_) {
        deadLetters_.push({order, cause, moment.now});
    }
    moment.report<EventKind::Dead>(worker, order, cause);
}

std::vector<DeadLetter> Broker::exhume(const std::vector<OrderId>& ids) {
    return deadLetters_.extractIf(
        [&](const DeadLetter& letter) { return ids.empty() || std::ranges::binary_search(ids, letter.order.id); });
}

} // namespace ql
