#include "core/live/live_run.h"

#include "core/live/memory_backend.h"
#include "core/os/this_thread.h"
#include "core/run/thread_name.h"

namespace ql {

class LiveRun::Target final : public ScriptTarget {
public:
    Target(LiveRun& run, Lock& lock)
        : state_(run.state_), workers_(run.workers_), backend_(*run.backend_), lock_(lock) {}

    void open() override {
        if (const Count waiting = state_.scenario.orders.waiting; waiting > 0) {
            state_.moment().reportValue<EventKind::Stock>(waiting);
        }
        carryOut({Command::Kind::SetWorkers, state_.scenario.workers.count});
    }

    void offer(const Order& order) override { backend_.offer(order, lock_); }
    void announce(EventKind kind, std::int64_t value) override { state_.moment().announce(kind, value); }

    void closeMinute() override {
        backend_.closeMinute(lock_);
        state_.statistics.closeMinute(backend_.oldestArrival());
    }

    void setHalted(bool isHalted) override {
        const Moment moment = state_.moment();
        isHalted ? state_.workClock.halt(moment.now) : state_.workClock.resume(moment.now);
        moment.announce(isHalted ? EventKind::OutageStart : EventKind::OutageEnd, 0);
        state_.clock.wakeAll();
        backend_.recheck();
    }

    void carryOut(const Command& command) override {
        if (command.kind == Command::Kind::Resend || command.kind == Command::Kind::Discard) {
            backend_.handleDeadLetters(command, lock_);
        } else {
            workers_.carryOut(command, lock_);
        }
    }

private:
    LiveState& state_;
    Workers& workers_;
    Backend& backend_;
    Lock& lock_;
};

BackendFactory inMemory(DeadLetters deadLetters) {
    return [deadLetters](LiveState& state, Workers& workers) { return makeMemoryBackend(state, workers, deadLetters); };
}

LiveRun::LiveRun(LiveSetup setup)
    : state_(
          std::move(setup.scenario),
          LiveClock([this] { return agenda(); }, setup.takesModelledTime || setup.pace.isUnpaced()),
          [this] { noteChange(); }, setup.listener),
      workers_(state_, setup.handler, setup.takesModelledTime && !setup.pace.isUnpaced()), script_(state_.scenario),
      isEndless_(setup.isEndless), recorded_(std::make_shared<const Scenario>(state_.scenario)), pace_(setup.pace),
      mayRun_(!setup.pace.isPaused()) {
    Lock lock = state_.lock(); // A back end may start threads, which must find the run complete.
    backend_ = setup.backend(state_, workers_);
    workers_.connect(*backend_);
    try {
        scriptThread_ = std::thread(&LiveRun::scriptMain, this);
    } catch (...) { // The system has no more threads. Those of the back end must end first.
        lock.unlock();
        stop();
        throw;
    }
}

void LiveRun::stop() {
    if (std::exchange(hasStopped_, true)) {
        return;
    }
    {
        const Lock lock = state_.lock();
        state_.stop();
    }
    backend_->stop();
    if (scriptThread_.joinable()) {
        scriptThread_.join();
    }
    workers_.joinThreads();
    backend_->close();
}

void LiveRun::scriptMain() {
    os::nameThisThread(threadName(producerId));
    Lock lock = state_.lock();
    scriptOsId_ = os::thisThreadId();
    try {
        open(lock);
        playScript(lock);
    } catch (...) {
        state_.fail();
    }
    changed_.notify_all();
}

/// The clock starts once the orders that wait at the start are there, and the taxis have lined up.
void LiveRun::open(Lock& lock) {
    while (!state_.isStopping && !backend_->open(lock)) {
    }
    if (!state_.isStopping) {
        playTurn(script_.plannedTurn(), lock);
        hasOpened_ = true;
        keepPace();
        noteChange();
        changed_.notify_all();
    }
}

void LiveRun::playScript(Lock& lock) {
    constexpr Count turnsAtOnce = 256;
    for (Count turns = 1; !state_.isStopping; ++turns) {
        const Turn turn = nextTurn();
        if (turn.phase >= Phase::Admit && turn.exists() && state_.clock.pace().isUnpaced()) {
            state_.clock.jumpTo(turn.due);
        }
        if (const bool isDue = playableAt(turn) <= state_.clock.now(); isDue || !requests_.empty()) {
            isActing_ = true;
            requests_.empty() ? playTurn(turn, lock) : carryOutRequest(lock);
            isActing_ = false;
            isOver_ = false;
            state_.clock.wakeWhoIsDue();
        } else {
            rest(lock);
        }
        if (turns % turnsAtOnce == 0) { // A mutex is not fair.
            const Unlocked unlocked(lock);
            std::this_thread::yield();
        }
    }
}

void LiveRun::rest(Lock& lock) {
    const bool mayBeOver = isFinished();
    const WallClock::time_point deadline = backend_->synchronise(lock, mayBeOver && !isOver_);
    isOver_ = mayBeOver && isFinished();
    noteChange();
    changed_.notify_all();
    if (requests_.empty() && !state_.isStopping && isOver_ == isFinished()) {
        state_.clock.sleep(scriptSleeper_, playableAt(nextTurn()), lock, deadline);
    }
}

void LiveRun::playTurn(const Turn& turn, Lock& lock) {
    if (turn.phase == Phase::Arrive) {
        if (const Order order = script_.produce(state_.scenario, state_.clock.now()); sendsOrders_) {
            backend_->offer(order, lock);
        }
    } else if (turn.phase >= Phase::Expire) {
        backend_->step(turn.phase, lock);
    } else {
        Target target(*this, lock);
        script_.playPlannedTurn(state_.scenario, state_.clock.now(), target);
    }
    if (backend_->isOverfull()) {
        script_.cutShort();
    }
    if (script_.isOutOfTime()) {
        setPace(Pace::paused(state_.clock.latest()), false);
    }
}

void LiveRun::carryOutRequest(Lock& lock) {
    if (isOver_) { // The clock has stood still since.
        keepPace();
    }
    const Action action{std::chrono::floor<std::chrono::milliseconds>(state_.clock.now()), requests_.front()};
    if (!script_.isOutOfTime()) {
        auto scenario = std::make_shared<Scenario>(*recorded_);
        scenario->actions.insert(std::ranges::upper_bound(scenario->actions, action.at, {}, &Action::at), action);
        recorded_ = std::move(scenario);
        Target target(*this, lock);
        script_.apply(state_.scenario, {state_.clock.now(), action.command}, state_.clock.now(), target);
    }
    requests_.pop_front();
    changed_.notify_all();
}

Turn LiveRun::nextTurn() const {
    if (!state_.isRunning) {
        return {};
    }
    return earlier(earlier(script_.plannedTurn(), backend_->nextTurn(state_.clock.latest())), script_.nextArrival());
}

Duration LiveRun::playableAt(const Turn& turn) const {
    // The last minute stays open for an invoice that is being made, or it would be made and not counted.
    const bool isLast = turn.phase == Phase::CloseMinute && turn.due / oneMinute == state_.scenario.minutes;
    return isFinished() || (isLast && workers_.overview().isOneWorking) ? never : turn.due;
}

bool LiveRun::isFinished() const {
    if (script_.isOutOfTime()) {
        return true;
    }
    if (isEndless_ || !hasOpened_ || state_.scenario.minutes || script_.hasMore(state_.scenario) ||
        !backend_->isEmpty()) {
        return false;
    }
    const Workers::Overview taxis = workers_.overview();
    return !taxis.hasOrders && isAtRest(taxis);
}

bool LiveRun::isAtRest(const Workers::Overview& taxis) const {
    return hasOpened_ && !isActing_ && taxis.isAtRest && backend_->isAtRest(taxis.isOneFree);
}

LiveClock::Agenda LiveRun::agenda() const {
    const Workers::Overview taxis = workers_.overview();
    const Duration minuteEnd = state_.statistics.minuteEnd();
    return {isAtRest(taxis), std::min(taxis.nextDue, nextTurn().due), isFinished() ? Duration{} : minuteEnd};
}

void LiveRun::noteChange() {
    const bool rests = isAtRest(workers_.overview());
    const Count instants = state_.journal.instants;
    if (rests) {
        state_.journal.closeInstant();
        changed_.notify_all();
    }
    // A taxi can go from one wait to the next with no call here in between, but not without an event.
    const bool hasComeToRest = (!std::exchange(wasAtRest_, rests) && rests) || state_.journal.instants != instants;
    if (hasComeToRest || isFinished() != isOver_ || nextTurn().due < scriptSleeper_.until) {
        scriptSleeper_.wakeUp.notify_one();
    }
    state_.clock.wakeWhoIsDue();
}

void LiveRun::setPace(const Pace& pace, bool mayRun) {
    pace_ = pace;
    mayRun_ = mayRun;
    if (hasOpened_) {
        state_.isRunning = mayRun && !script_.isOutOfTime();
        state_.clock.setPace(pace);
        backend_->recheck();
    }
}

void LiveRun::keepPace() {
    const bool isPlaying = !pace_.isPaused() && !pace_.isUnpaced();
    setPace(isPlaying ? Pace::playing(state_.clock.latest(), pace_.speed()) : pace_, mayRun_);
}

Snapshot LiveRun::snapshot() {
    Lock lock = state_.lock();
    // A taxi is between two of its waits for microseconds, which is no state to show for a whole frame.
    changed_.wait_for(lock, std::chrono::milliseconds{1}, [this] { return workers_.overview().isAtRest; });
    return describe();
}

std::optional<Snapshot> LiveRun::settledSnapshot() {
    Lock lock = state_.lock();
    const bool hasSettled = changed_.wait_for(lock, std::chrono::milliseconds{1}, [this] {
        return state_.isStopping || script_.isOutOfTime() || isAtRest(workers_.overview());
    });
    Snapshot seen = describe();
    return hasSettled ? std::optional(std::move(seen)) : std::nullopt;
}

Snapshot LiveRun::describe() {
    state_.rethrowFailure();
    if (state_.clock.lags()) { // Run slower than asked, and do not race to catch up later.
        keepPace();
    }
    Snapshot seen(recorded_, state_.clock.now(), script_, state_.statistics, backend_->oldestArrival(), state_.journal);
    seen.steps = static_cast<Count>(state_.journal.recent.end()) + (hasOpened_ ? 1 : 0);
    seen.isOver = isOver_ && requests_.empty();
    seen.isHalted = state_.workClock.isHalted();
    workers_.describe(seen);
    backend_->describe(seen);
    return seen;
}

bool LiveRun::isBusy() {
    const Lock lock = state_.lock();
    const LiveClock::Agenda pending = agenda();
    return !requests_.empty() || !pending.isAtRest || isOver_ != isFinished() ||
           (!isOver_ && pending.nextDue <= state_.clock.now());
}

std::uint64_t LiveRun::osThreadId(WorkerId actor) {
    const Lock lock = state_.lock();
    return actor == producerId ? scriptOsId_ : workers_.osThreadId(actor);
}

void LiveRun::play(double speed) {
    const Lock lock = state_.lock();
    sendsOrders_ = true;
    setPace(Pace::playing(state_.clock.now(), speed), true);
}

void LiveRun::playWithoutOrders() {
    const Lock lock = state_.lock();
    sendsOrders_ = false;
    setPace(Pace::playing(state_.clock.now(), 1), true);
}

void LiveRun::pause() {
    const Lock lock = state_.lock();
    setPace(Pace::paused(state_.clock.now()), false);
}

void LiveRun::pauseOnceSettled() {
    const Lock lock = state_.lock();
    setPace(Pace::paused(state_.clock.now()), mayRun_);
}

void LiveRun::step() {
    const Lock lock = state_.lock();
    setPace(Pace::paused(state_.clock.now()), true);
    if (const LiveClock::Agenda pending = agenda(); pending.isAtRest && !isFinished() && pending.nextDue != never) {
        setPace(Pace::paused(std::max(pending.nextDue, state_.clock.now())), true);
    }
}

void LiveRun::act(const Command& command) {
    const Lock lock = state_.lock();
    requests_.push_back(command);
    scriptSleeper_.wakeUp.notify_one();
}

void LiveRun::inspect(const std::function<void(const Script&, LiveState&)>& reader) {
    const Lock lock = state_.lock();
    state_.rethrowFailure();
    reader(script_, state_);
}

void LiveRun::waitForCommands() {
    Lock lock = state_.lock();
    changed_.wait(lock, [this] { return (hasOpened_ && requests_.empty()) || state_.isStopping; });
}

bool LiveRun::waitForEnd(Duration patience) {
    Lock lock = state_.lock();
    return changed_.wait_for(lock, patience, [this] { return isOver_ || state_.isStopping; });
}

} // namespace ql
