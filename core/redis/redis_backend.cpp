#include "core/redis/redis_backend.h"

namespace ql::redis {

using namespace std::chrono_literals;

RedisBackend::RedisBackend(LiveState& state, Workers& workers, Setup setup)
    : session_(state, std::move(setup)), state_(state), workers_(workers),
      rank_(session_, workers, [this](WorkerId id, Claimed claimed) { return receive(id, std::move(claimed)); }),
      settleQueue_(session_.newQueue()), scriptQueue_(session_.newQueue()), lookQueue_(session_.newQueue(false)),
      stage_(session_), heartbeat_(session_, rank_) {}

void RedisBackend::recheck() {
    if (state_.isOpen()) {
        stillness_.reset();
    } else if (!stillness_) {
        stillness_ = {.permitsTaken = stage_.view().permitsTaken};
        for (WorkerId id = 1; id <= workers_.highestPresentId(); ++id) {
            stillness_->wasRefusedAPermit[id] = rank_.isWaitingForPermit(id);
        }
    }
    rank_.signalAll();
    heartbeat_.hasten();
    measuredAt_.reset();
    load_.reset();
}

void RedisBackend::setMode(ConsumeMode mode, Count permits) {
    Lock lock = state_.lock();
    session_.setup.mode = mode;
    session_.setup.permits = permits;
    session_.book.forgetLatencies();
    stillness_ = Stillness{};
    recheck();
    const WorkerId taxis = workers_.highestPresentId();
    lock.unlock();
    for (WorkerId id = 1; id <= taxis; ++id) {
        rank_.dismiss(id); // It is still on duty, so it comes back.
    }
}

void RedisBackend::noteConsoleWaiters(Words labels) {
    const Lock lock = state_.lock();
    session_.consoleWaiters = std::move(labels);
    heartbeat_.hasten();
}

void RedisBackend::noteConsolePop(const std::string& label, std::string_view text) {
    const Lock lock = state_.lock();
    std::erase(session_.consoleWaiters, label);
    stage_.clients().notePop(label, text);
}

void RedisBackend::stop() {
    // Long enough to settle with a healthy server. With any other, the leases take over.
    watchdog_ = std::async(std::launch::async, [this, closed = closed_.get_future()] {
        if (closed.wait_for(700ms) == std::future_status::timeout) {
            const Lock lock = state_.lock();
            session_.hangUp();
        }
    });
    rank_.stop();
}

void RedisBackend::close() {
    heartbeat_.close();
    closed_.set_value();
    watchdog_.get();
}

bool RedisBackend::isQuiet() const {
    return session_.exchanges == 0 && !rank_.hasUnfinishedBusiness();
}

bool RedisBackend::isAtRest(bool isATaxiFree) const {
    const bool isClaimComing = isATaxiFree && state_.isOpen() && session_.unclaimed > 0 && rank_.mayClaim();
    // With no clock to go by, the run would close minute after minute while it waits for them.
    const bool waitsForOthers = areOthersBusy_ && state_.clock.pace().isUnpaced();
    return (isATaxiFree ? isQuiet() : session_.exchanges == 0) && unsent_.empty() && !waitsForOthers &&
           (!isClaimComing || session_.trouble);
}

bool RedisBackend::isEmpty() const {
    return !areOthersBusy_ && session_.unclaimed == 0 && timers_.empty() && overdue_.empty() && unanswered_.empty() &&
           isQuiet();
}

} // namespace ql::redis
