#include "core/live/workers.h"

#include "core/os/this_thread.h"
#include "core/run/thread_name.h"

namespace ql {

/// Claim, attempt, settle.
void Workers::handleEvent(const Claim& claim) {
    const WorkerId id = claim.worker;
    Taxi& taxi = workers_[id].taxi;
    Lock lock = state_.lock();
    while (taxi.order) {
        const std::optional<Outcome> outcome = attempt(claim, lock);
        if (!outcome) {
            break;
        }
        const Moment moment = state_.moment();
        if (outcome == Outcome::Crash) {
            crash(moment, id);
        }
        backend_->settle(moment, id, taxi.unload(state_.workClock.at(moment.now)), *outcome);
        if (taxi.duty == Duty::OnDuty && state_.isOpen()) {
            backend_->loadNext(id);
        }
    }
    backend_->sendSettlements(id, lock);
    if (taxi.duty != Duty::OnDuty || state_.isStopping) {
        dismiss(id, lock);
    }
}

std::optional<Outcome> Workers::attempt(const Claim& claim, Lock& lock) {
    Worker& worker = workers_[claim.worker];
    Taxi& taxi = worker.taxi;
    const Order order = taxi.order.value();
    AttemptPlan plan = planAttempt(state_.scenario, order, rate_.interval());
    if (!takesModelledTime_) {
        plan = {plan.outcome};
    }
    taxi.dueAt = taxi.start(plan);
    state_.moment().report<EventKind::Start>(claim.worker, order, Cause::None, plan.serviceTime.count());
    const bool isDue = waitUntilDue(worker, lock);
    taxi.dueAt = never;
    if (!isDue) {
        return state_.isStopping ? std::nullopt : std::optional(Outcome::Crash);
    }
    if (plan.outcome != Outcome::Success || !isBilled(state_.scenario, order)) {
        return plan.outcome;
    }
    // The invoice comes last, so that a crash leaves none, and before the acknowledgement, so that a crash loses none.
    if (handler_ != nullptr) {
        const Delivery delivery{order, claim.worker, state_.clock.now(), taxi.handle, claim.epoch};
        worker.isInHandler = true;
        state_.noteChange();
        try {
            const Unlocked unlocked(lock);
            plan.outcome = deliver(*handler_, delivery) ? Outcome::Success : Outcome::Failure;
        } catch (...) { // Such as a full disk. The order goes back, for a worker that can do it.
            state_.fail();
            worker.isInHandler = false;
            return std::nullopt;
        }
        static_cast<void>(state_.clock.now()); // It has run on until here.
        worker.isInHandler = false;
    }
    taxi.invoices += plan.outcome == Outcome::Success ? 1 : 0;
    return plan.outcome;
}

bool Workers::waitUntilDue(Worker& worker, Lock& lock) {
    const Duty duty = worker.taxi.duty;
    const auto isCalledOff = [&] {
        return state_.isStopping || worker.mustCrash || (duty == Duty::Crashed && worker.taxi.duty != duty);
    };
    const auto due = [&] { return state_.workClock.runTimeOf(worker.taxi.dueAt); };
    while (!isCalledOff() && due() > state_.clock.now()) {
        worker.isWaiting = true;
        state_.noteChange();
        state_.clock.sleep(worker.sleeper, due(), lock);
    }
    worker.isWaiting = false;
    return !isCalledOff();
}

Workers::Workers(LiveState& state, EventHandler<Delivery>* handler, bool takesModelledTime)
    : state_(state), handler_(handler), takesModelledTime_(takesModelledTime), rate_(state.scenario.workers.rate) {}

void Workers::threadMain(WorkerId id) {
    os::nameThisThread(threadName(id));
    Worker& worker = workers_[id];
    Taxi& taxi = worker.taxi;
    Lock lock = state_.lock();
    worker.osId = os::thisThreadId();
    try {
        while (!state_.isStopping && taxi.duty != Duty::Absent) {
            if (worker.mustCrash) {
                crash(state_.moment(), id);
            } else if (taxi.duty == Duty::Leaving) {
                state_.moment().report<EventKind::Leave>(id);
                taxi.duty = Duty::Absent;
            } else if (taxi.duty == Duty::OnDuty) {
                taxi.dueAt = never;
                const Unlocked unlocked(lock);
                backend_->serve(id);
            } else if (waitUntilDue(worker, lock)) {
                taxi.duty = Duty::OnDuty;
                state_.moment().report<EventKind::Restart>(id);
                backend_->recheck();
            }
        }
    } catch (...) {
        state_.fail();
    }
    worker.osId = 0;
    state_.noteChange();
}

void Workers::joinThreads() {
    for (Worker& worker : workers_) {
        if (worker.thread.joinable()) {
            worker.thread.join();
        }
    }
}

void Workers::crash(const Moment& moment, WorkerId id) {
    Taxi& taxi = workers_[id].taxi;
    workers_[id].mustCrash = false;
    moment.report<EventKind::Crash>(id, taxi.order.value_or(Order{}));
    if (taxi.duty != Duty::Leaving) {
        const Duration away = state_.clock.pace().isUnpaced() ? Duration{} : moment.scenario.workers.restartAfter;
        taxi.duty = Duty::Crashed;
        taxi.dueAt = state_.workClock.at(moment.now) + away;
    }
}

void Workers::observe(const Transition& transition) {
    const Lock lock = state_.lock();
    noteTransition(transition);
}

void Workers::noteTransition(const Transition& transition) {
    const WorkerId id = transition.thread;
    const bool isWoken = transition.by != id;
    if (id == dispatcherId && transition.to != Line::Promote) { // It has no roles to change.
        state_.noteChange();
    } else if (transition.to == Line::Select) {
        state_.moment().reportValue<EventKind::Lead>(isWoken ? transition.by : 0, id);
    } else if (transition.to == Line::Sleep) {
        state_.moment().report<EventKind::Follow>(id);
    } else if (transition.to == Line::Join && isWoken) {
        state_.moment().report<EventKind::Wake>(id);
    } else if (transition.to == Line::Take) {
        state_.journal.changeRole(state_.clock.now(), id, Role::Processing);
    } else if (transition.to == Line::Promote) {
        state_.moment().reportValue<EventKind::Select>(static_cast<std::int64_t>(transition.handle), id);
        if (transition.hasBlocked) {
            state_.statistics.noteWakeUp();
        }
    }
    if (id != dispatcherId) {
        noteLine(id, transition.to);
    }
}

void Workers::noteLine(WorkerId id, Line line) {
    Worker& worker = workers_[id];
    if (const Line before = std::exchange(worker.line, line); before == Line::Sleep) {
        std::erase(followers_, id);
    } else if (line == Line::Sleep) {
        followers_.push_back(id);
    }
    if (line != Line::Join && !std::exchange(worker.hasJoined, true)) {
        starter_.wakeUp.notify_one();
    }
    if (line == Line::Sleep || line == Line::Select) {
        state_.noteChange();
    }
}

void Workers::load(const Moment& moment, WorkerId id, const Order& order, HandleId handle) {
    moment.report<EventKind::Take>(id, order);
    workers_[id].taxi.load(order, handle, state_.workClock.at(moment.now));
}

void Workers::carryOut(const Command& command, Lock& lock) {
    const auto counts = [this](WorkerId id) { return id <= highestId_ && workers_[id].taxi.counts(); };
    const auto id = static_cast<WorkerId>(command.value);
    if (command.kind == Command::Kind::SetWorkers) {
        resizeFleet(
            command.value, highestId_, counts, [&](WorkerId added) { add(added, lock); },
            [&](WorkerId removed) { remove(removed, lock); });
    } else if (command.kind == Command::Kind::SetWorkerRate) {
        rate_ = Rate{command.value};
        state_.moment().announce(EventKind::WorkerRate, command.value);
    } else if (command.kind == Command::Kind::RemoveWorker && counts(id)) {
        remove(id, lock);
    } else if (command.kind == Command::Kind::CrashWorker && id <= highestId_ &&
               (workers_[id].taxi.duty == Duty::OnDuty || workers_[id].taxi.duty == Duty::Leaving)) {
        workers_[id].mustCrash = true;
        dismiss(id, lock);
    }
    backend_->recheck();
}

void Workers::add(WorkerId id, Lock& lock) {
    Worker& worker = workers_[id];
    const Moment moment = state_.moment();
    moment.report<EventKind::Join>(id);
    if (worker.taxi.duty != Duty::Absent) { // It was about to leave, and simply stays.
        worker.taxi.duty = Duty::OnDuty;
        return;
    }
    if (worker.thread.joinable()) { // It has let go of the lock for good.
        worker.thread.join();
    }
    worker.thread = std::thread(&Workers::threadMain, this, id);
    worker.taxi = {.duty = Duty::OnDuty, .joinedAt = state_.workClock.at(moment.now)};
    worker.hasJoined = false;
    highestId_ = std::max(highestId_, id);
    while (!worker.hasJoined && !state_.isStopping) { // So that they line up in the order of their numbers.
        state_.clock.sleep(starter_, never, lock);
    }
}

void Workers::remove(WorkerId id, Lock& lock) {
    Taxi& taxi = workers_[id].taxi;
    taxi.duty = Duty::Leaving;
    if (taxi.order) {
        state_.moment().report<EventKind::Retire>(id);
    }
    dismiss(id, lock);
}

void Workers::dismiss(WorkerId id, Lock& lock) {
    workers_[id].sleeper.wakeUp.notify_one();
    const Unlocked unlocked(lock);
    backend_->dismiss(id);
}

Workers::Overview Workers::overview() const {
    const bool hasWorkNoTime = state_.clock.pace().isUnpaced();
    Overview all;
    for (const Worker& worker : std::span(workers_).subspan(1, highestId_)) {
        const Taxi& taxi = worker.taxi;
        const bool isFree = taxi.duty == Duty::OnDuty && (worker.line == Line::Sleep || worker.line == Line::Select);
        const bool waits = worker.isWaiting && (taxi.order || taxi.duty == Duty::Crashed);
        const bool rests = ((isFree || waits) && !worker.mustCrash) || (worker.isInHandler && !hasWorkNoTime);
        all.isAtRest = all.isAtRest && (rests || taxi.duty == Duty::Absent);
        all.isOneFree = all.isOneFree || isFree;
        all.hasOrders = all.hasOrders || taxi.order;
        all.isOneWorking = all.isOneWorking || worker.isInHandler;
        all.nextDue = std::min(all.nextDue, worker.isWaiting ? state_.workClock.runTimeOf(taxi.dueAt) : never);
    }
    return all;
}

WorkerId Workers::highestPresentId() const {
    WorkerId id = highestId_;
    while (id > 0 && workers_[id].taxi.duty == Duty::Absent) {
        --id;
    }
    return id;
}

Count Workers::present() const {
    return std::ranges::count_if(std::span(workers_).subspan(1, highestId_), [](const Worker& worker) {
        return worker.taxi.duty == Duty::OnDuty || worker.taxi.duty == Duty::Leaving;
    });
}

void Workers::describe(Snapshot& snapshot) const {
    snapshot.workerRate = rate_;
    for (WorkerId id = 1; id <= highestId_; ++id) {
        const Worker& worker = workers_[id];
        const bool isAway = worker.taxi.duty == Duty::Crashed;
        snapshot.addTaxi(id, worker.taxi, worker.line == Line::Outside && !isAway ? Line::Join : worker.line,
                         state_.workClock.at(snapshot.time));
    }
    snapshot.rankTaxis(followers_);
}

} // namespace ql
