#include "core/redis/taxi_rank.h"

namespace ql::redis {

TaxiRank::Pool::Pool(TaxiRank& owner)
    : rank(owner), handle(std::make_shared<OrderHandle>(owner.session_, handles, owner.workers_, owner)),
      // Where work takes no modelled time, there is no rank to watch, and waking the next in line costs more than an
      // order.
      threads(handles, owner.workers_.wallServiceTime() > Duration{} ? Rank::FirstInFirstOut : Rank::FirstAwake, this) {
    handles.add(handle);
}

void TaxiRank::Pool::observe(const Transition& transition) {
    const Lock lock = rank.session_.state.lock();
    if (transition.to == Line::Select) {
        handle->setLeader(transition.thread, mode);
    }
    if (mode == ConsumeMode::LeaderFollowers) {
        rank.workers_.noteTransition(transition);
    } else {
        rank.workers_.noteLine(transition.thread, transition.to);
    }
}

void TaxiRank::serve(WorkerId id) {
    Lock lock = session_.state.lock();
    if (std::erase(dismissedEarly_, id) > 0 || session_.state.isStopping) {
        return;
    }
    const ConsumeMode mode = session_.setup.mode;
    Pool& pool = pools_.try_emplace(mode == ConsumeMode::LeaderFollowers ? WorkerId{0} : id, *this).first->second;
    pool.mode = mode;
    pool.hasDismissal = false;
    ++pool.members;
    serving_[id] = &pool;
    pool.handles.signal(*pool.handle);
    {
        const Unlocked unlocked(lock);
        pool.threads.join(id);
    }
    serving_.erase(id);
    if (--pool.members == 0 && !std::exchange(pool.isResting, true)) {
        pool.handles.suspend(*pool.handle); // Another taxi may join meanwhile.
        pool.handle->rest(lock);
        pool.handles.resume(*pool.handle);
        pool.isResting = false;
    }
}

void TaxiRank::dismiss(WorkerId id) {
    Lock lock = session_.state.lock();
    if (const auto found = serving_.find(id); found != serving_.end()) {
        Pool& pool = *found->second;
        pool.hasDismissal = true;
        lock.unlock();
        pool.threads.leave(id);
    } else {
        dismissedEarly_.push_back(id);
    }
}

void TaxiRank::stop() {
    Lock lock = session_.state.lock();
    for (auto& [id, pool] : pools_) { // None is added once the run is stopping.
        const Unlocked unlocked(lock);
        pool.threads.stop();
    }
}

void TaxiRank::signalAll() {
    for (auto& [id, pool] : pools_) {
        pool.handles.signal(*pool.handle);
    }
}

void TaxiRank::noteOrdersSince(std::optional<WallClock::time_point> time) {
    for (auto& [id, pool] : pools_) {
        pool.handle->noteOrdersSince(time);
        if (time && !pool.handle->wantsPermit()) {
            pool.handles.signal(*pool.handle);
        }
    }
}

/// To one at a time, so that the others go on sleeping.
void TaxiRank::offerPermit() {
    for (auto& [id, pool] : pools_) {
        if (pool.handle->wantsPermit()) {
            pool.handle->askForPermitAgain();
            return;
        }
    }
}

Count TaxiRank::freeTaxisOf(const OrderHandle& handle) const {
    return std::ranges::count_if(serving_, [&](const auto& served) {
        return served.second->handle.get() == &handle && !workers_.taxi(served.first).order;
    });
}

bool TaxiRank::hasUnfinishedBusiness() const {
    return std::ranges::any_of(pools_, [](const auto& pool) { return pool.second.handle->hasUnfinishedBusiness(); });
}

bool TaxiRank::isHangingUp() const {
    return std::ranges::any_of(pools_, [this](const auto& pool) {
        return pool.second.handle->mayBeBlocked() && (pool.second.hasDismissal || !session_.state.isOpen());
    });
}

bool TaxiRank::mayClaim() const {
    return std::ranges::any_of(serving_, [this](const auto& served) {
        return !workers_.taxi(served.first).order && !served.second->handle->wantsPermit();
    });
}

Words TaxiRank::permits() const {
    Words tokens;
    for (const auto& [id, pool] : pools_) {
        if (const std::optional<std::string>& token = pool.handle->permit()) {
            tokens.push_back(*token);
        }
    }
    return tokens;
}

bool TaxiRank::isWaitingForPermit(WorkerId id) const {
    const auto found = serving_.find(id);
    return found != serving_.end() && found->second->handle->wantsPermit();
}

Roster TaxiRank::roster() const {
    Roster roster{session_.setup.label, session_.setup.mode, workers_.wallServiceTime(), {}};
    for (WorkerId id = 1; id <= workers_.highestPresentId(); ++id) {
        const Taxi& taxi = workers_.taxi(id);
        if (taxi.duty == Duty::Absent || taxi.duty == Duty::Crashed) {
            roster.states += taxi.duty == Duty::Absent ? '-' : 'C';
        } else if (taxi.order) {
            roster.states += 'P';
        } else {
            roster.states += workers_.line(id) == Line::Select && !isWaitingForPermit(id) ? 'L' : 'F';
        }
    }
    roster.states.append(session_.consoleWaiters.size(), 'B');
    return roster;
}

} // namespace ql::redis
