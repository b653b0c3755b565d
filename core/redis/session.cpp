#include "core/redis/session.h"

#include <QUuid>

namespace ql::redis {

namespace {

/// A scenario's lease may be as short as it likes, but one on the server must not run out between two heartbeats.
Duration shortestLease(Interest interest) {
    return interest == Interest::Nothing ? Duration{} : std::chrono::seconds{1};
}

} // namespace

Session::Session(LiveState& runState, Setup chosen)
    : state(runState), setup(std::move(chosen)),
      process(QUuid::createUuid().toString(QUuid::Id128).left(12).toStdString()),
      lease(std::max(state.scenario.queue.lease, shortestLease(setup.interest))) {}

void Session::hangUp() {
    hasHungUp_ = true;
    for (Queue& queue : queues_) {
        queue.connection().close();
    }
}

bool Session::talk(Lock& lock, const std::function<void()>& exchange) {
    try {
        if (!hasHungUp_) {
            const Unlocked unlocked(lock);
            exchange();
            return true;
        }
    } catch (const Error& error) {
        // A full server refuses only pushes and waits. It is draining, and the workers go on by asking.
        if (error.trouble().kind != Trouble::Kind::OutOfMemory && !state.isStopping) {
            trouble = error.trouble();
        }
    }
    return false;
}

bool Session::insist(Lock& lock, const std::function<void()>& exchange) {
    while (!talk(lock, exchange)) {
        if (state.isStopping) {
            return false;
        }
        pause(lock);
    }
    return true;
}

void Session::pause(Lock& lock) {
    LiveClock::Sleeper sleeper;
    if (!state.isStopping) {
        state.noteChange();
        state.clock.sleep(sleeper, never, lock, WallClock::now() + troublePause);
    }
}

void Session::hold(const Message& claim) {
    lastNewId_ = claim.order.wasTaken ? lastNewId_ : claim.order.id;
    held[claim.token] = {claim.order, {lastNewId_, ++claimsMade}};
    unclaimed = std::max<Count>(0, unclaimed - 1);
}

Settlement afterCrash(const Scenario& scenario, const Message& claim) {
    Order order = claim.order;
    const Settlement::Verdict kept =
        isOutOfAttempts(scenario, ++order.attempts) ? Settlement::Verdict::Dead : Settlement::Verdict::Return;
    return {claim.token, order, claim.isUnacknowledged() ? Settlement::Verdict::Lost : kept, Cause::Crashed};
}

} // namespace ql::redis
