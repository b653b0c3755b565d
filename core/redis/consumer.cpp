#include "core/redis/consumer.h"

#include "core/engine/threaded_engine.h"
#include "core/os/this_thread.h"

#include <QUuid>

namespace ql::redis {

using namespace std::chrono_literals;

Consumer::Consumer(ConsumerSetup setup)
    : setup_(std::move(setup)), process_(QUuid::createUuid().toString(QUuid::Id128).left(10).toStdString()),
      sharedQueue_(setup_.address, setup_.log), heartbeatQueue_(setup_.address),
      settleQueue_(setup_.address, setup_.log), rate_(setup_.rules.workers.rate), isHalted_(setup_.startsHalted) {
    try {
        const Lock lock(mutex_);
        setWorkers(setup_.rules.workers.count);
        heartbeat_ = std::thread([this] { runThread("heartbeat", [this](Lock& held) { heartbeatLoop(held); }); });
        ++threadsRunning_;
    } catch (...) { // The system had no more threads. Those that did start must end first.
        stop();
        throw;
    }
}

Consumer::~Consumer() {
    stop();
}

void Consumer::stop() {
    Lock lock(mutex_);
    stopping_ = true;
    wakeAll();
    std::vector<Queue*> queues{&sharedQueue_, &heartbeatQueue_, &settleQueue_};
    for (Seat& seat : seats_) {
        queues.push_back(&seat.queue);
    }
    for (Queue* queue : queues) {
        queue->connection().stopBlocking();
    }
    // Long enough to settle with a healthy server. With any other, the leases take over.
    changed_.wait_for(lock, 300ms, [this] { return threadsRunning_ == 0; });
    lock.unlock();
    for (Queue* queue : queues) {
        queue->connection().close();
    }
    for (Seat& seat : seats_) {
        if (seat.thread.joinable()) {
            seat.thread.join();
        }
    }
    if (heartbeat_.joinable()) {
        heartbeat_.join();
    }
}

void Consumer::apply(const Command& command) {
    const Lock lock(mutex_);
    Seat* seat = command.value >= 1 && command.value <= std::ssize(seats_)
                     ? &seats_[static_cast<std::size_t>(command.value - 1)]
                     : nullptr;
    if (command.kind == Command::Kind::SetWorkers) {
        setWorkers(command.value);
    } else if (command.kind == Command::Kind::SetWorkerRate) {
        rate_ = Rate{command.value};
    } else if (command.kind == Command::Kind::RemoveWorker && seat != nullptr) {
        seat->isWanted = false;
    } else if (command.kind == Command::Kind::CrashWorker && seat != nullptr && seat->isWanted) {
        seat->isCrashed = true;
    }
    isBeatWanted_ = true;
    wakeAll();
}

void Consumer::setHalted(bool isHalted) {
    const Lock lock(mutex_);
    isHalted_ = isHalted;
    wakeAll();
}

Roster Consumer::roster() {
    const Lock lock(mutex_);
    return lockedRoster();
}

std::optional<Trouble> Consumer::trouble() {
    const Lock lock(mutex_);
    return trouble_;
}

void Consumer::rethrowFailure() {
    const Lock lock(mutex_);
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

void Consumer::setWorkers(Count count) {
    for (Seat& seat : seats_) {
        seat.isWanted = seat.id <= count;
    }
    while (std::ssize(seats_) < count) {
        Seat& seat = seats_.emplace_back(static_cast<WorkerId>(seats_.size() + 1), setup_);
        seat.thread = std::thread(
            [this, &seat] { runThread(threadName(seat.id), [this, &seat](Lock& lock) { workerLoop(seat, lock); }); });
        ++threadsRunning_;
    }
}

void Consumer::runThread(const std::string& name, const std::function<void(Lock&)>& loop) {
    os::nameThisThread(name);
    Lock lock(mutex_);
    try {
        loop(lock);
    } catch (...) {
        if (!lock.owns_lock()) {
            lock.lock();
        }
        failure_ = std::current_exception();
        stopping_ = true;
    }
    --threadsRunning_;
    wakeAll();
}

void Consumer::workerLoop(Seat& seat, Lock& lock) {
    while (!stopping_) {
        if (seat.isCrashed) {
            seat.wakeUp.wait_for(lock, scaled(setup_.rules.workers.restartAfter, 1 / setup_.speed),
                                 [this] { return stopping_; });
            seat.isCrashed = false;
        } else if (!isActive(seat)) {
            seat.wakeUp.wait(lock);
        } else if (const Batch batch = fetch(seat, lock); !batch.empty()) {
            process(seat, batch, lock);
        }
    }
}

void Consumer::process(Seat& seat, const Batch& batch, Lock& lock) {
    std::ranges::transform(batch, std::back_inserter(seat.inHand),
                           [](const Message& message) { return message.order.id; });
    const auto began = WallClock::now();
    std::vector<Settlement> settlements;
    std::exception_ptr failure;
    for (const Message& message : batch) {
        const bool goesAhead = !failure && passModelledTime(seat, message.order, lock);
        if (seat.isCrashed) { // It neither settles nor renews, exactly as if its process had died.
            seat.inHand.clear();
            report(EventKind::Crash, seat.id, message.order);
            return;
        }
        settlements.push_back({message.order, Settlement::Verdict::Release});
        lock.unlock();
        try {
            settlements.back() = goesAhead ? attempt(seat.id, message.order) : settlements.back();
        } catch (...) { // Such as a full disk: the orders go back for a worker that can do them.
            failure = std::current_exception();
        }
        lock.lock();
    }
    constexpr Count largestBatch = 128;
    seat.batchSize = WallClock::now() - began < 20us * batch.size() && !setup_.takesModelledTime
                         ? std::min(seat.batchSize * 2, largestBatch)
                         : 1;
    settle(settlements, lock);
    seat.inHand.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

bool Consumer::passModelledTime(Seat& seat, const Order& order, Lock& lock) {
    report(EventKind::Take, seat.id, order);
    report(EventKind::Start, seat.id, order);
    const double luck = setup_.rules.workers.timing == Timing::Random
                            ? order.draw(setup_.rules, Purpose::ServiceTime).exponential()
                            : 1;
    seat.serviceTime = setup_.takesModelledTime ? scaled(rate_.interval(), luck / setup_.speed) : Duration{};
    seat.timeLeft = seat.serviceTime;
    while ((seat.timeLeft > Duration{} || isHalted_) && !stopping_ && !seat.isCrashed) {
        if (isHalted_) {
            seat.wakeUp.wait(lock);
        } else {
            const auto since = seat.setOffAt.emplace(WallClock::now());
            seat.wakeUp.wait_for(lock, seat.timeLeft);
            seat.timeLeft -= WallClock::now() - since;
            seat.setOffAt.reset();
        }
    }
    return !stopping_;
}

Settlement Consumer::attempt(WorkerId worker, const Order& order) {
    if (!order.isBroken() && !order.happens(setup_.rules, Purpose::Failure, setup_.rules.workers.failure)) {
        if (setup_.handler != nullptr) { // Before the acknowledgement, or a crash between them would lose it.
            setup_.handler->handleEvent({order, worker});
        }
        report(EventKind::Done, worker, order);
        return {order};
    }
    Settlement settlement =
        afterFailure(setup_.rules, order, order.isBroken() ? Cause::MissingNumber : Cause::ServiceFailed);
    Order failed = order;
    ++failed.attempts;
    report(EventKind::Fail, worker, failed, settlement.cause, settlement.delay.count());
    if (settlement.verdict == Settlement::Verdict::Dead) {
        report(EventKind::Dead, worker, failed, settlement.cause);
    }
    settlement.delay = scaled(settlement.delay, 1 / setup_.speed);
    return settlement;
}

void Consumer::settle(const std::vector<Settlement>& settlements, Lock& lock) {
    const auto send = [&] {
        const std::scoped_lock turn(settleMutex_);
        settleQueue_.settle(settlements);
    };
    while (!talkToServer(lock, send) && !stopping_) {
    }
    if (std::ranges::count(settlements, Settlement::Verdict::Retry, &Settlement::verdict) > 0) {
        isBeatWanted_ = true; // To learn when the retry is due.
        changed_.notify_all();
    }
}

void Consumer::heartbeatLoop(Lock& lock) {
    while (!stopping_) {
        Words held;
        for (const Seat& seat : seats_) {
            std::ranges::transform(seat.inHand, std::back_inserter(held),
                                   [](OrderId id) { return std::to_string(id); });
            if (seat.holdsPermit) {
                held.push_back(ownerOf(seat));
            }
        }
        const Presence presence{process_, lockedRoster().text()};
        Duration pause{};
        isBeatWanted_ = false;
        if (talkToServer(lock, [&] { pause = beat(presence, held); })) {
            trouble_.reset();
            changed_.wait_for(lock, pause, [this] { return stopping_ || isBeatWanted_; });
        }
    }
    talkToServer(lock, [this] {
        heartbeatQueue_.leave(process_);
        for (WorkerId id = 1; setup_.mode == ConsumeMode::Semaphore && id <= static_cast<WorkerId>(seats_.size());
             ++id) {
            heartbeatQueue_.release(ownerOf(seats_[id - 1U]));
        }
    });
}

/// Returns the time until the next one.
Duration Consumer::beat(const Presence& presence, const Words& held) {
    const Duration lease = setup_.rules.queue.lease;
    const Heartbeat heartbeat = heartbeatQueue_.tend(presence, lease, held);
    std::vector<Settlement> reclaimed;
    for (const Message& claim : heartbeat.expired) {
        if (setup_.wasHandled && setup_.wasHandled(claim.order)) {
            reclaimed.push_back({claim.order, Settlement::Verdict::Done, Cause::Crashed});
        } else if (claim.note.ends_with('!')) {
            reclaimed.push_back({claim.order, Settlement::Verdict::Lost, Cause::Crashed});
        } else {
            reclaimed.push_back(afterFailure(setup_.rules, claim.order, Cause::Crashed));
        }
    }
    if (heartbeatQueue_.settle(reclaimed) > 0) {
        return {};
    }
    const Duration usual = std::clamp<Duration>(lease / 3, 10ms, 1s);
    return std::min(heartbeat.nextRetryIn.value_or(usual), usual);
}

bool Consumer::talkToServer(Lock& lock, const std::function<void()>& talk) {
    std::optional<Trouble> trouble;
    lock.unlock();
    try {
        talk();
    } catch (const Error& error) {
        trouble = error.trouble();
    }
    lock.lock();
    if (trouble && !stopping_) {
        trouble_ = trouble;
        changed_.wait_for(lock, 200ms, [this] { return stopping_; });
    }
    return !trouble;
}

void Consumer::wakeAll() {
    for (Seat& seat : seats_) {
        seat.wakeUp.notify_one();
    }
    changed_.notify_all();
}

void Consumer::report(EventKind kind, WorkerId worker, const Order& order, Cause cause, std::int64_t value) const {
    if (setup_.listener != nullptr) {
        setup_.listener->record({{}, kind, cause, worker, order, value});
    }
}

Roster Consumer::lockedRoster() const {
    Roster roster{setup_.label,
                  setup_.mode,
                  setup_.takesModelledTime ? scaled(rate_.interval(), 1 / setup_.speed) : Duration{},
                  {}};
    for (const Seat& seat : seats_) {
        const char idle = seat.isWaitingOnServer ? 'L' : 'F';
        const char present = seat.isWanted ? idle : '-';
        const char working = seat.inHand.empty() ? present : 'P';
        roster.states += seat.isCrashed ? 'C' : working;
        const Duration left = seat.timeLeft - (seat.setOffAt ? WallClock::now() - *seat.setOffAt : Duration{});
        roster.progress.push_back(seat.serviceTime > Duration{} ? 1 - toSeconds(left) / toSeconds(seat.serviceTime)
                                                                : 0);
    }
    return roster;
}

std::string Consumer::ownerOf(const Seat& seat) const {
    return process_ + '/' + std::to_string(seat.id);
}

} // namespace ql::redis
