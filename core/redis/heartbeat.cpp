#include "core/redis/heartbeat.h"

#include "core/os/this_thread.h"

namespace ql::redis {

Heartbeat::Heartbeat(Session& session, TaxiRank& rank)
    : session_(session), rank_(rank), queue_(session.newQueue(false)), thread_(&Heartbeat::threadMain, this) {}

void Heartbeat::hasten() {
    isHastened_ = true;
    wakeUp_.notify_one();
}

void Heartbeat::threadMain() {
    os::nameThisThread("heartbeat");
    Lock lock = session_.state.lock();
    try {
        while (!isClosed_) {
            isHastened_ = false;
            wakeUp_.wait_for(lock, beat(lock), [this] { return isHastened_; });
        }
    } catch (...) {
        session_.state.fail();
    }
}

Duration Heartbeat::beat(Lock& lock) {
    using namespace std::chrono_literals;
    const Presence presence{session_.process, rank_.roster().text()};
    Words held = rank_.permits();
    for (const auto& [token, claim] : session_.held) {
        held.push_back(token);
    }
    Tended tended;
    Count reclaimed = 0;
    const bool hasWorked = session_.talk(lock, [&] {
        tended = queue_.tend(presence, session_.lease, held);
        reclaimed = queue_.settle("-", reclaim(tended.expired), Whose::Expired);
    });
    if (!hasWorked) {
        session_.state.noteChange();
        return troublePause;
    }
    session_.trouble.reset();
    ordersSince_ = tended.listed > 0 ? std::optional(ordersSince_.value_or(WallClock::now())) : std::nullopt;
    rank_.noteOrdersSince(ordersSince_);
    if (tended.permitsTaken < session_.setup.permits) {
        rank_.offerPermit();
    }
    const Duration usual = std::clamp<Duration>(session_.lease / 3, 10ms, 1s);
    return reclaimed > 0 ? Duration{} : std::min(tended.nextRetryIn.value_or(usual), usual);
}

std::vector<Settlement> Heartbeat::reclaim(const Claimed& expired) const {
    std::vector<Settlement> settlements;
    for (const Message& claim : expired.messages) {
        const auto& wasHandled = session_.setup.wasHandled;
        const bool isDone = wasHandled && wasHandled({.order = claim.order, .epoch = expired.epoch});
        settlements.push_back(isDone ? Settlement{claim.token, claim.order}
                                     : afterCrash(session_.state.scenario, claim));
    }
    return settlements;
}

void Heartbeat::close() {
    Lock lock = session_.state.lock();
    isClosed_ = true;
    hasten();
    {
        const Unlocked unlocked(lock);
        thread_.join();
    }
    std::map<std::pair<OrderId, Count>, Settlement> byPlace;
    for (const auto& [token, claim] : session_.held) {
        byPlace[claim.place] = {token, claim.order, Settlement::Verdict::Release};
    }
    std::vector<Settlement> released;
    released.reserve(byPlace.size());
    for (auto& [place, settlement] : byPlace) {
        released.push_back(std::move(settlement));
    }
    session_.talk(lock, [&] { // If that fails, the leases take over.
        queue_.settle(session_.process, released);
        queue_.leave(session_.process);
    });
}

} // namespace ql::redis
