#include "core/model/fleet.h"

#include <algorithm>

namespace ql {

/// Gives the pool's transitions their meaning: orders are its events.
class Fleet::Host {
public:
    Host(Fleet& fleet, const Moment& moment, Broker& broker, WorkerId mover)
        : fleet_(fleet), moment_(moment), broker_(broker), mover_(mover) {}

    [[nodiscard]] bool hasEvent(HandleId handle) const { return Orders{fleet_, broker_}.hasEvent(handle); }

    void leads(ThreadId id) const { moment_.reportValue<EventKind::Lead>(id == mover_ ? 0 : mover_, id); }
    void follows(ThreadId id) const { moment_.report<EventKind::Follow>(id); }
    void selects(ThreadId id, HandleId /*queue*/) const { moment_.report<EventKind::Select>(id); }

    bool take(ThreadId id, HandleId handle) {
        if (!hasEvent(handle)) {
            return false;
        }
        Taxi& taxi = fleet_.taxis_[id];
        taxi.order = broker_.take(moment_, id);
        taxi.startedAt = fleet_.workClock(moment_.now);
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
                delivery_ = {order, id, moment_.now};
            }
        }
        if (taxi.duty == Duty::Leaving) {
            fleet_.depart(moment_, broker_, id);
        }
    }

    [[nodiscard]] const std::optional<Delivery>& delivery() const { return delivery_; }

private:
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

std::optional<Delivery> Fleet::step(const Moment& moment, Broker& broker, WorkerId id) {
    if (taxis_[id].duty == Duty::Crashed) {
        unschedule(id);
        taxis_[id].duty = Duty::OnDuty;
        enterPool(id);
        moment.report<EventKind::Restart>(id);
        return std::nullopt;
    }
    const bool wasMoving = isMoving(id);
    Host host(*this, moment, broker, id);
    pool_.step(id, host);
    if (const bool moves = isMoving(id); moves && !wasMoving) {
        moving_.push_back(id);
    } else if (wasMoving && !moves) {
        std::erase(moving_, id);
    }
    return host.delivery();
}

bool Fleet::isMoving(WorkerId id) const {
    const Line line = pool_.line(id);
    return line == Line::Join || line == Line::Promote || line == Line::Take || line == Line::Resume;
}

void Fleet::resize(const Moment& moment, Broker& broker, Count count) {
    Count missing = count - this->count();
    for (WorkerId id = 1; missing > 0; ++id) {
        if (id == taxis_.size() || !taxis_[id].counts()) {
            add(moment, id);
            --missing;
        }
    }
    for (WorkerId id = highestId(); missing < 0; --id) {
        if (taxis_[id].counts()) {
            remove(moment, broker, id);
            ++missing;
        }
    }
}

void Fleet::remove(const Moment& moment, Broker& broker, WorkerId id) {
    if (id >= taxis_.size() || !taxis_[id].counts()) {
        return;
    }
    if (Taxi& taxi = taxis_[id]; taxi.order) {
        taxi.duty = Duty::Leaving;
        moment.report<EventKind::Retire>(id);
    } else {
        depart(moment, broker, id);
    }
}

void Fleet::crash(const Moment& moment, Broker& broker, WorkerId id) {
    if (dutyOf(id) != Duty::OnDuty && dutyOf(id) != Duty::Leaving) {
        return;
    }
    Taxi& taxi = taxis_[id];
    moment.report<EventKind::Crash>(id, taxi.order.value_or(Order{}));
    if (taxi.order) {
        broker.abandon(moment, id, unload(moment, id, *taxi.order));
    }
    if (taxi.duty == Duty::Leaving) {
        depart(moment, broker, id);
        return;
    }
    leavePool(moment, broker, id);
    taxi.duty = Duty::Crashed;
    schedule(id, workClock(moment.now) + moment.scenario.workers.restartAfter);
}

void Fleet::setRate(Rate rate) {
    rate_ = rate;
    meanServiceTime_ = rate.interval();
}

void Fleet::halt(const Moment& moment) {
    if (!haltedAt_) {
        haltedAt_ = moment.now;
        moment.report<EventKind::OutageStart>(0);
    }
}

void Fleet::resume(const Moment& moment) {
    if (haltedAt_) {
        haltedFor_ += moment.now - *haltedAt_;
        haltedAt_.reset();
        moment.report<EventKind::OutageEnd>(0);
    }
}

Count Fleet::count() const {
    return std::ranges::count_if(taxis_, &Taxi::counts);
}

bool Fleet::hasOrders() const {
    return std::ranges::any_of(taxis_, [](const Taxi& taxi) { return taxi.order.has_value(); });
}

void Fleet::add(const Moment& moment, WorkerId id) {
    if (id == taxis_.size()) {
        taxis_.emplace_back();
    }
    Taxi& taxi = taxis_[id];
    if (taxi.duty == Duty::Absent) { // Otherwise it was about to leave, and simply stays.
        taxi = {};
        taxi.joinedAt = workClock(moment.now);
        enterPool(id);
    }
    taxi.duty = Duty::OnDuty;
    moment.report<EventKind::Join>(id);
}

void Fleet::enterPool(WorkerId id) {
    pool_.add(id);
    moving_.push_back(id);
}

void Fleet::leavePool(const Moment& moment, Broker& broker, WorkerId id) {
    Host host(*this, moment, broker, id);
    pool_.remove(id, host);
    std::erase(moving_, id);
}

void Fleet::depart(const Moment& moment, Broker& broker, WorkerId id) {
    moment.report<EventKind::Leave>(id);
    unschedule(id);
    leavePool(moment, broker, id);
    taxis_[id].duty = Duty::Absent;
}

void Fleet::schedule(WorkerId id, Duration at) {
    taxis_[id].dueAt = at;
    // Behind those that are due at the same time, so that work ends in the order it began.
    const auto place = std::ranges::partition_point(agenda_, [&](WorkerId other) { return taxis_[other].dueAt > at; });
    agenda_.insert(place, id);
}

void Fleet::unschedule(WorkerId id) {
    taxis_[id].dueAt = never;
    if (firstDue() == id) {
        agenda_.pop_back();
    } else {
        std::erase(agenda_, id);
    }
}

Order Fleet::unload(const Moment& moment, WorkerId id, Order order) {
    Taxi& taxi = taxis_[id];
    taxi.busyFor += workClock(moment.now) - taxi.startedAt;
    taxi.order.reset();
    unschedule(id);
    return order;
}

} // namespace ql
