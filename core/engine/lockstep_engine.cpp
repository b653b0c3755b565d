#include "core/engine/lockstep_engine.h"

#include "core/os/this_thread.h"
#include "core/run/thread_name.h"

namespace ql {

/// The loop of every thread: make an invoice, take a turn, or sleep.
void LockstepEngine::takeTurns(WorkerId me, Guard& lock) {
    std::optional<Delivery> made;
    while (isNeeded(me)) {
        const Model& model = state_.run.model();
        const Turn turn = turnOf(me);
        const bool mayMove = turn.exists() && (turn.due <= state_.pace.now() || state_.pace.isPaused());
        const auto delivery = handler_ != nullptr ? model.deliveryOf(me) : std::nullopt;
        // An invoice is made as its attempt ends, so that a crash leaves none. Where nothing can come
        // between, it is made as the attempt begins, while the other taxis take their turns.
        if (delivery && delivery != made && (mayMove || (state_.pace.isUnpaced() && model.isSureToFinish(me)))) {
            made = delivery;
            lock.unlock();
            const bool hasWorked = deliver(*handler_, *made);
            lock.lock();
            if (!hasWorked && model.deliveryOf(me) == made) {
                state_.run.failAttempt(me);
            }
        } else if (mayMove) {
            state_.run.step(turn, turn.due, listener_);
            made.reset();
            if (me == producerId && turn.phase <= Phase::EndOutage) { // It may concern everybody.
                reviewActors();
            }
            const Turn next = model.nextTurn();
            next.exists() ? wakeIfItCanMove(next.actor) : ended_.notify_all();
            yieldToCallers(lock);
        } else {
            sleep(actors_[me], turn.due, lock);
        }
    }
}

LockstepEngine::LockstepEngine(State state, EventHandler<Delivery>* handler, EventSink* listener)
    : handler_(handler), listener_(listener), state_(std::move(state)) {
    try {
        const Guard lock(mutex_);
        reviewActors();
    } catch (...) { // The system had no more threads. Those that did start must end first.
        stop();
        throw;
    }
}

bool LockstepEngine::waitForEnd(Duration patience) {
    Guard lock(mutex_);
    return ended_.wait_for(lock, patience, [this] { return stopping_ || state_.run.isOver(); });
}

void LockstepEngine::inspect(const std::function<void(const State&)>& reader) {
    const Guard lock = lockAheadOfActors();
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    reader(state_);
}

void LockstepEngine::change(const std::function<void(State&)>& writer) {
    const Guard lock = lockAheadOfActors();
    writer(state_);
    for (Actor& actor : actors_) { // The pace may have changed, so a thread with an alarm has to set it again.
        actor.sleepsUntil = never;
    }
    reviewActors();
    ended_.notify_all();
}

std::uint64_t LockstepEngine::osThreadId(WorkerId actor) {
    const Guard lock = lockAheadOfActors();
    return actor < actors_.size() && actors_[actor].isRunning ? actors_[actor].osId : 0;
}

void LockstepEngine::threadMain(WorkerId me) {
    os::nameThisThread(threadName(me));
    Guard lock(mutex_);
    actors_[me].osId = os::thisThreadId();
    try {
        takeTurns(me, lock);
    } catch (...) {
        if (!lock.owns_lock()) {
            lock.lock();
        }
        failure_ = failure_ ? failure_ : std::current_exception();
        stopping_ = true;
        wakeAll();
    }
    actors_[me].isRunning = false;
}

LockstepEngine::Guard LockstepEngine::lockAheadOfActors() {
    ++callersWaiting_;
    Guard lock(mutex_);
    --callersWaiting_;
    return lock;
}

void LockstepEngine::stop() {
    {
        const Guard lock = lockAheadOfActors();
        stopping_ = true;
        wakeAll();
    }
    for (Actor& actor : actors_) {
        if (actor.thread.joinable()) {
            actor.thread.join();
        }
    }
}

void LockstepEngine::sleep(Actor& actor, Duration until, Guard& lock) const {
    actor.isAsleep = true;
    actor.sleepsUntil = until;
    if (until == never) {
        actor.wakeUp.wait(lock);
    } else {
        actor.wakeUp.wait_until(lock, state_.pace.wallTimeOf(until));
    }
    actor.isAsleep = false;
}

void LockstepEngine::yieldToCallers(Guard& lock) {
    if (callersWaiting_.load(std::memory_order_relaxed) > 0 && state_.run.model().fleet().moving() == 0) {
        lock.unlock();
        while (callersWaiting_ > 0) {
            std::this_thread::yield();
        }
        lock.lock();
    }
}

Turn LockstepEngine::turnOf(WorkerId id) const {
    const Turn next = state_.run.model().nextTurn();
    return next.actor != id || stopping_ || (state_.pace.isPaused() && state_.holdsBack(next)) ? Turn{} : next;
}

bool LockstepEngine::isNeeded(WorkerId id) const {
    const Fleet& fleet = state_.run.model().fleet();
    return !stopping_ &&
           (id == producerId || fleet.dutyOf(id) != Duty::Absent || (id == dispatcherId && fleet.hasDispatcher()));
}

void LockstepEngine::wakeIfItCanMove(WorkerId id) {
    Actor& actor = actors_[id];
    if (actor.isAsleep && (!isNeeded(id) || turnOf(id).due < actor.sleepsUntil)) {
        actor.isAsleep = false;
        actor.wakeUp.notify_one();
    }
}

void LockstepEngine::reviewActors() {
    for (WorkerId id = 0; id <= dispatcherId; ++id) {
        if (Actor& actor = actors_[id]; actor.isRunning) {
            wakeIfItCanMove(id);
        } else if (isNeeded(id)) {
            if (actor.thread.joinable()) { // It has let go of the lock for good.
                actor.thread.join();
            }
            actor.thread = std::thread(&LockstepEngine::threadMain, this, id);
            actor.isRunning = true;
        }
    }
}

void LockstepEngine::wakeAll() {
    for (Actor& actor : actors_) {
        actor.wakeUp.notify_one();
    }
    ended_.notify_all();
}

} // namespace ql
