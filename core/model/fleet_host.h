#pragma once

#include "core/model/fleet.h"

#include <utility>

namespace ql {

/// Gives the pool's transitions their meaning: orders are its events.
class Fleet::Host {
public:
    Host(Fleet& fleet, const Moment& moment, Broker& broker, WorkerId mover)
        : fleet_(fleet), moment_(moment), broker_(broker), mover_(mover) {}

    [[nodiscard]] bool hasEvent(HandleId handle) const { return Orders{fleet_, broker_}.hasEvent(handle); }

    [[nodiscard]] std::size_t handedOver() const { return fleet_.handOverQueue_.size(); }

    void leads(ThreadId id) {
        fleet_.isWatcherBlocked_ = broker_.waiting() == 0;
        moment_.reportValue<EventKind::Lead>(id == mover_ ? 0 : mover_, id);
    }
    void follows(ThreadId id) const { moment_.report<EventKind::Follow>(id); }
    void selects(ThreadId id, HandleId handle) {
        if (std::exchange(fleet_.isWatcherBlocked_, false)) {
            moment_.statistics.noteWakeUp();
        }
        moment_.reportValue<EventKind::Select>(handle, id);
    }

    bool take(ThreadId id, HandleId handle) {
        std::optional<Order>& shared = fleet_.taxis_[id].sharedEvent;
        if (!shared && !hasEvent(handle)) {
            return false;
        }
        const Order order = shared ? *std::exchange(shared, std::nullopt) : broker_.pop(moment_, handle);
        // Whoever else holds this handle has selected this same event. The suspension rules that out.
        for (const WorkerId other : fleet_.moving_) {
            if (other != id && fleet_.pool_.heldHandle(other) == handle && !fleet_.taxis_[other].order) {
                fleet_.taxis_[other].sharedEvent = order;
            }
        }
        fleet_.isWatcherBlocked_ = fleet_.isWatcherBlocked_ || broker_.waiting() == 0;
        load(id, order, handle);
        return true;
    }

    void handOver(HandleId handle) {
        fleet_.handOverQueue_.emplace_back(broker_.pop(moment_, handle), handle);
        moment_.report<EventKind::HandOver>(dispatcherId, fleet_.handOverQueue_.back().first);
    }
    void wakes(ThreadId id) {
        fleet_.moving_.push_back(id);
        moment_.report<EventKind::Wake>(id);
    }
    bool collect(ThreadId id) {
        auto& queue = fleet_.handOverQueue_;
        if (queue.empty() || fleet_.isHalted()) {
            return false;
        }
        load(id, queue.front().first, queue.front().second);
        queue.erase(queue.begin());
        return true;
    }

    void starts(ThreadId id) {
        const Scenario& scenario = moment_.scenario;
        Taxi& taxi = fleet_.taxis_[id];
        const Order& order = taxi.order.value();
        taxi.serviceTime = fleet_.meanServiceTime_;
        if (scenario.workers.timing == Timing::Random) {
            const double luck = order.draw(scenario, Purpose::ServiceTime).exponential();
            taxi.serviceTime = std::max(scaled(taxi.serviceTime, luck), Duration{1});
        }

        Duration length = taxi.serviceTime;
        taxi.outcome = outcomeOf(order);
        if (taxi.outcome == Outcome::Crash) {
            const double share = order.draw(scenario, Purpose::CrashMoment).uniform();
            length = std::max(scaled(length, share), Duration{1});
        }
        fleet_.schedule(id, taxi.startedAt + length);
        moment_.report<EventKind::Start>(id, order, Cause::None, taxi.serviceTime.count());
    }

    void finishes(ThreadId id) {
        Taxi& taxi = fleet_.taxis_[id];
        if (taxi.outcome == Outcome::Crash) {
            fleet_.crash(moment_, broker_, id);
            return;
        }
        const Order order = fleet_.unload(moment_, id, taxi.order.value());
        if (taxi.outcome == Outcome::Failure) {
            broker_.fail(moment_, id, order);
        } else {
            broker_.acknowledge(moment_, id, order);
            if (!order.isDuplicate || !moment_.scenario.workers.idempotent) {
                ++taxi.invoices;
                delivery_ = {order, id, moment_.now, taxi.handle};
            }
            taxi.unacknowledged = order;
        }
        if (taxi.duty == Duty::Leaving) {
            fleet_.depart(moment_, broker_, id);
        }
    }

    [[nodiscard]] const std::optional<Delivery>& delivery() const { return delivery_; }

private:
    void load(ThreadId id, const Order& order, HandleId handle) {
        moment_.report<EventKind::Take>(id, order);
        Taxi& taxi = fleet_.taxis_[id];
        taxi.order = order;
        taxi.order->wasTaken = true;
        taxi.handle = handle;
        taxi.startedAt = fleet_.workClock(moment_.now);
    }

    [[nodiscard]] Outcome outcomeOf(const Order& order) const {
        const Scenario& scenario = moment_.scenario;
        if (order.isDuplicate) {
            return Outcome::Success;
        }
        if (order.happens(scenario, Purpose::Crash, scenario.workers.crash)) {
            return Outcome::Crash;
        }
        const bool fails = order.isBroken() || order.happens(scenario, Purpose::Failure, scenario.workers.failure);
        return fails ? Outcome::Failure : Outcome::Success;
    }

    Fleet& fleet_;
    const Moment& moment_;
    Broker& broker_;
    WorkerId mover_;
    std::optional<Delivery> delivery_;
};

} // namespace ql
