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
        Taxi& taxi = fleet_.taxis_[id];
        const Order& order = taxi.order.value();
        fleet_.schedule(id, taxi.start(planAttempt(moment_.scenario, order, fleet_.meanServiceTime_)));
        moment_.report<EventKind::Start>(id, order, Cause::None, taxi.serviceTime.count());
    }

    void finishes(ThreadId id) {
        Taxi& taxi = fleet_.taxis_[id];
        if (taxi.outcome == Outcome::Crash) {
            fleet_.crash(moment_, broker_, id);
            return;
        }
        const Order order = fleet_.unload(moment_, id);
        if (taxi.outcome == Outcome::Failure) {
            broker_.fail(moment_, id, order);
        } else {
            broker_.acknowledge(moment_, id, order);
            taxi.invoices += isBilled(moment_.scenario, order) ? 1 : 0;
            taxi.unacknowledged = order;
        }
        if (taxi.duty == Duty::Leaving) {
            fleet_.depart(moment_, broker_, id);
        }
    }

private:
    void load(ThreadId id, const Order& order, HandleId handle) {
        moment_.report<EventKind::Take>(id, order);
        fleet_.taxis_[id].load(order, handle, fleet_.workClock(moment_.now));
    }

    Fleet& fleet_;
    const Moment& moment_;
    Broker& broker_;
    WorkerId mover_;
};

} // namespace ql
