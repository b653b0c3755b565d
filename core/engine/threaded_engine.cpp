#include "core/engine/threaded_engine.h"

#include "core/os/this_thread.h"

namespace ql {

/// The blocking loop of every thread in both engines: take a turn, do the real work, or sleep.
void ThreadedEngine::threadLoop(WorkerId me, Seat& seat, Lock& lock) {
    std::optional<Delivery> made;
    while (isNeeded(me)) {
        const Model& model = state_.run.model();
        const Turn turn = permittedTurn(me);
        const Duration clock = state_.pace.now();
        const bool mayMove = turn.exists() && (turn.due <= clock || state_.pace.isPaused());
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
            state_.run.step(turn, timeOf(currentRule(), model, state_.pace, turn, clock), listener_);
            made.reset();
            wakeSuccessors(me, turn);
            letVisitorsIn(lock);
        } else {
            sleep(seat, turn.due, lock);
        }
    }
}

ThreadedEngine::ThreadedEngine(TurnTaking rule, State state, EventHandler<Delivery>* handler, EventSink* listener)
    : rule_(rule), handler_(handler), listener_(listener), state_(std::move(state)) {
    try {
        const Lock lock(mutex_);
        staffSeats();
    } catch (...) { // The system had no more threads. Those that did start must end first.
        stop();
        throw;
    }
}

ThreadedEngine::~ThreadedEngine() {
    stop();
}

Run ThreadedEngine::finish() {
    {
        Lock lock(mutex_);
        ended_.wait(lock, [this] { return stopping_ || state_.run.isOver(); });
    }
    stop();
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    return state_.run;
}

bool ThreadedEngine::waitForEnd(Duration patience) {
    Lock lock(mutex_);
    return ended_.wait_for(lock, patience, [this] { return stopping_ || state_.run.isOver(); });
}

void ThreadedEngine::inspect(const std::function<void(const State&)>& reader) {
    const Lock lock = lockAsVisitor();
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    reader(state_);
}

void ThreadedEngine::change(const std::function<void(State&)>& writer) {
    const Lock lock = lockAsVisitor();
    writer(state_);
    staffSeats();
    // The pace may have changed, so a thread with an alarm has to set it again.
    for (const WorkerId actor : actors_) {
        seats_[actor].sleepsUntil = never;
        wakeIfItCanMove(actor);
    }
    ended_.notify_all();
}

std::uint64_t ThreadedEngine::osThreadId(WorkerId actor) {
    const Lock lock = lockAsVisitor();
    return actor < seats_.size() && seats_[actor].isOccupied ? seats_[actor].osId : 0;
}

void ThreadedEngine::threadMain(WorkerId me, Seat& seat) {
    os::nameThisThread(threadName(me));
    Lock lock(mutex_);
    seat.osId = os::thisThreadId();
    try {
        threadLoop(me, seat, lock);
    } catch (...) {
        if (!lock.owns_lock()) {
            lock.lock();
        }
        failure_ = failure_ ? failure_ : std::current_exception();
        stopping_ = true;
        wakeAll();
    }
    seat.isOccupied = false;
}

ThreadedEngine::Lock ThreadedEngine::lockAsVisitor() {
    ++visitors_;
    Lock lock(mutex_);
    --visitors_;
    return lock;
}

void ThreadedEngine::stop() {
    {
        const Lock lock = lockAsVisitor();
        stopping_ = true;
        wakeAll();
    }
    for (Seat& seat : seats_) {
        if (seat.thread.joinable()) {
            seat.thread.join();
        }
    }
}

void ThreadedEngine::sleep(Seat& seat, Duration until, Lock& lock) const {
    seat.isAsleep = true;
    seat.sleepsUntil = until;
    if (until == never) {
        seat.wakeUp.wait(lock);
    } else {
        seat.wakeUp.wait_until(lock, state_.pace.wallTimeOf(until));
    }
    seat.isAsleep = false;
}

void ThreadedEngine::letVisitorsIn(Lock& lock) {
    if (visitors_.load(std::memory_order_relaxed) > 0 && state_.run.model().fleet().moving() == 0) {
        lock.unlock();
        while (visitors_ > 0) {
            std::this_thread::yield();
        }
        lock.lock();
    }
}

TurnTaking ThreadedEngine::currentRule() const {
    return state_.pace.isPaused() ? TurnTaking::Lockstep : rule_;
}

Turn ThreadedEngine::permittedTurn(WorkerId actor) const {
    const Turn turn = turnFor(currentRule(), state_.run.model(), state_.pace, actor);
    return stopping_ || (state_.pace.isPaused() && state_.holdsBack(turn)) ? Turn{} : turn;
}

bool ThreadedEngine::isNeeded(WorkerId actor) const {
    const Fleet& fleet = state_.run.model().fleet();
    return !stopping_ && (actor == producerId || fleet.dutyOf(actor) != Duty::Absent ||
                          (actor == dispatcherId && fleet.hasDispatcher()));
}

void ThreadedEngine::wakeSuccessors(WorkerId me, const Turn& taken) {
    const Model& model = state_.run.model();
    const bool concernsEverybody = me == producerId && taken.phase <= Phase::EndOutage;
    if (concernsEverybody) {
        staffSeats();
        for (const WorkerId actor : actors_) {
            wakeIfItCanMove(actor);
        }
    }
    const Turn next = model.nextTurn();
    if (!next.exists()) {
        ended_.notify_all();
    } else if (currentRule() == TurnTaking::Lockstep) {
        wakeIfItCanMove(next.actor);
    } else {
        for (const WorkerId woken : model.fleet().allMoving()) {
            wakeIfItCanMove(woken);
        }
        wakeIfItCanMove(model.fleet().readyWatcher(model.broker()));
        wakeIfItCanMove(producerId);
    }
}

void ThreadedEngine::wakeIfItCanMove(WorkerId actor) {
    Seat& seat = seats_[actor];
    if (seat.isAsleep && (!isNeeded(actor) || permittedTurn(actor).due < seat.sleepsUntil)) {
        seat.isAsleep = false;
        seat.wakeUp.notify_one();
    }
}

void ThreadedEngine::staffSeats() {
    for (WorkerId actor = 0; actor <= state_.run.model().fleet().highestId(); ++actor) {
        staffSeat(actor);
    }
    staffSeat(dispatcherId);
}

void ThreadedEngine::staffSeat(WorkerId actor) {
    Seat& seat = seats_[actor];
    if (seat.isOccupied || !isNeeded(actor)) {
        return;
    }
    if (seat.thread.joinable()) { // It has given up its seat, and is returning.
        seat.thread.join();
    } else {
        actors_.push_back(actor);
    }
    seat.thread = std::thread(&ThreadedEngine::threadMain, this, actor, std::ref(seat));
    seat.isOccupied = true;
}

std::string threadName(WorkerId actor) {
    if (actor == dispatcherId) {
        return "dispatcher";
    }
    return actor == producerId ? "producer" : "taxi-" + std::to_string(actor);
}

void ThreadedEngine::wakeAll() {
    for (Seat& seat : seats_) {
        seat.wakeUp.notify_one();
    }
    ended_.notify_all();
}

} // namespace ql
