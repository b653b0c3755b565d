#include "core/model/fleet.h"

#include "core/model/fleet_host.h"

#include <algorithm>

namespace ql {

namespace {

bool isBetweenWaits(Line next) {
    return next != Line::Outside && next != Line::Sleep && next != Line::Select && next != Line::Process;
}

} // namespace

Fleet::Fleet(const Scenario& scenario, HandOverQueue handedOver)
    : pool_(HandleSetModel(static_cast<HandleId>(retryHandle(scenario) + 1)), scenario.pool.rank,
            scenario.pool.safeguards),
      handOverQueue_(std::move(handedOver)) {
    if (scenario.pool.kind == PoolKind::Dispatcher) {
        dispatcher_.emplace(pool_.handles(), dispatcherId, scenario.pool.rank);
    }
    setRate(scenario.workers.rate);
}

Count Fleet::step(const Moment& moment, Broker& broker, WorkerId id, Stride stride) {
    if (dutyOf(id) == Duty::Crashed) {
        unschedule(id);
        taxis_[id].duty = Duty::OnDuty;
        enterPool(id);
        moment.report<EventKind::Restart>(id);
        return 1;
    }
    Host host(*this, moment, broker, id);
    Count transitions = 0;
    changePool([&](auto& pool) {
        Line next = pool.line(id);
        const bool wasMoving = isBetweenWaits(next);
        do {
            if (next == Line::Join) {
                taxis_[id].unacknowledged.reset();
            }
            pool.step(id, host);
            next = pool.line(id);
            ++transitions;
        } while (stride == Stride::ToNextWait && isBetweenWaits(next));

        if (isBetweenWaits(next) && !wasMoving) {
            moving_.push_back(id);
        } else if (wasMoving && !isBetweenWaits(next)) {
            std::erase(moving_, id);
        }
    });
    if (id == dispatcherId) {
        isWatcherBlocked_ = readyWatcher(broker) == 0;
    }
    return transitions;
}

std::optional<Delivery> Fleet::deliveryOf(const Scenario& scenario, WorkerId id) const {
    if (line(id) != Line::Process || taxis_[id].outcome != Outcome::Success) {
        return std::nullopt;
    }
    const Taxi& taxi = taxis_[id];
    return isBilled(scenario, taxi.order.value()) ? std::optional(Delivery{*taxi.order, id, dueAt(id), taxi.handle})
                                                  : std::nullopt;
}

bool Fleet::isMoving(WorkerId id) const {
    return isBetweenWaits(line(id));
}

void Fleet::resize(const Moment& moment, Broker& broker, Count count) {
    resizeFleet(
        count, highestId(), [this](WorkerId id) { return taxis_[id].counts(); }, [&](WorkerId id) { add(moment, id); },
        [&](WorkerId id) { remove(moment, broker, id); });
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
        broker.abandon(moment, id, unload(moment, id));
    }
    if (const auto done = std::exchange(taxi.unacknowledged, std::nullopt);
        done && moment.scenario.queue.acknowledgements) {
        broker.redeliver(*done, moment.now + moment.scenario.queue.lease);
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

void Fleet::setHalted(const Moment& moment, bool isHalted) {
    if (isHalted) {
        clock_.halt(moment.now);
        moment.report<EventKind::OutageStart>(0);
    } else {
        clock_.resume(moment.now);
        moment.report<EventKind::OutageEnd>(0);
    }
}

Count Fleet::count() const {
    return std::ranges::count_if(taxis_, &Taxi::counts);
}

bool Fleet::hasOrders() const {
    return !handOverQueue_.empty() ||
           std::ranges::any_of(taxis_, [](const Taxi& taxi) { return taxi.order.has_value(); });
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
    changePool([id](auto& pool) { pool.add(id); });
    moving_.push_back(id);
}

void Fleet::leavePool(const Moment& moment, Broker& broker, WorkerId id) {
    Host host(*this, moment, broker, id);
    changePool([&](auto& pool) { pool.remove(id, host); });
    taxis_[id].sharedEvent.reset();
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

Order Fleet::unload(const Moment& moment, WorkerId id) {
    unschedule(id);
    return taxis_[id].unload(workClock(moment.now));
}

} // namespace ql
