// `RedisBackend`: looking at the server, and telling a viewer what is there.

#include "core/redis/redis_backend.h"

namespace ql::redis {

using namespace std::chrono_literals;

void RedisBackend::closeMinute(Lock& lock) {
    push(lock);
    if (session_.setup.interest != Interest::Nothing) {
        look(lock);
        totals_.closeMinute();
    }
}

WallClock::time_point RedisBackend::synchronise(Lock& lock, bool mayBeOver) {
    const bool hasActed = !unsent_.empty() || lastLeftAt_ || claimsAtLook_ != session_.claimsMade;
    push(lock);
    sendOverdue(lock);
    const auto pause = hasActed ? 15ms : 50ms;
    // Others may take the orders that this process knows of.
    const bool keepsLooking =
        session_.setup.interest != Interest::Nothing || areOthersBusy_ || session_.unclaimed > 0 || !overdue_.empty();
    if (mayBeOver || (keepsLooking && WallClock::now() >= lookedAt_ + pause)) {
        areOthersBusy_ = areOthersBusy_ || mayBeOver; // Until a look says otherwise.
        look(lock);
        return lookedAt_ + 50ms;
    }
    return keepsLooking ? lookedAt_ + pause : WallClock::time_point::max();
}

bool RedisBackend::look(Lock& lock) {
    const bool hasStage = session_.setup.interest == Interest::Stage;
    const bool wasQuiet = isQuiet();
    const std::optional<Duration> lastLeftAt = lastLeftAt_;
    const std::optional<Count> logged = stage_.logged();
    claimsAtLook_ = session_.claimsMade;
    View view;
    const bool hasAnswered =
        session_.talk(lock, [&] { view = hasStage ? lookQueue_.look(logged) : View{lookQueue_.count()}; });
    lookedAt_ = WallClock::now();
    if (!hasAnswered) {
        return false;
    }
    found_ = found_.value_or(view.backlog());
    // The ids tell how many of the unanswered pushes have arrived after all.
    const Count arrived = std::clamp<Count>(view.nextId - nextId_, 0, std::ssize(unanswered_));
    reject(std::span(unanswered_).subspan(static_cast<std::size_t>(arrived)), Cause::TimedOut);
    unanswered_.clear();
    nextId_ += arrived;
    if (wasQuiet && isQuiet() && claimsAtLook_ == session_.claimsMade) {
        session_.unclaimed = view.waiting;
        session_.book.keepAtMost(view.waiting);
    }
    areOthersBusy_ = areOthersBusy_ && view.backlog() > 0;
    totals_.update(view, rejected_, state_.clock.latest(), lastLeftAt);
    if (lastLeftAt_ == lastLeftAt && wasQuiet) {
        lastLeftAt_.reset();
    }
    const Count firstForeignId = std::exchange(nextId_, view.nextId);
    if (hasStage) {
        stage_.advance(std::move(view), firstForeignId, workers_.highestPresentId());
        watchStage(lock);
    }
    return true;
}

void RedisBackend::watchStage(Lock& lock) {
    std::vector<Message> letters;
    if (stage_.needsDeadLetters() && session_.talk(lock, [&] { letters = lookQueue_.deadLetters(); })) {
        stage_.setDeadLetters(std::move(letters));
    }
    if (session_.setup.tenancy == Tenancy::Shared) {
        const Words processes = tally_.follow(stage_.view());
        std::vector<Count> done;
        if (!processes.empty() && session_.talk(lock, [&] { done = lookQueue_.doneBy(processes); })) {
            tally_.setDone(processes, done);
        }
    }
    stage_.clients().refresh(lookQueue_.connection(), lock);
    ++looks_;
    if (!measuredAt_ || WallClock::now() >= *measuredAt_ + 1500ms) {
        if (!std::exchange(measuredAt_, WallClock::now())) {
            meter_ = {};
        }
        std::optional<ServerLoad> load;
        session_.talk(lock, [&] { load = meter_.measure(lookQueue_.connection(), std::exchange(looks_, 0)); });
        load_ = measuredAt_ ? load : std::nullopt;
    }
}

void RedisBackend::describe(Snapshot& snapshot) const {
    totals_.describe(snapshot);
    snapshot.totals.waits = session_.book.waits(snapshot.time);
    for (TaxiView& taxi : snapshot.taxis) {
        const bool hasWaited = !stillness_ || stillness_->wasRefusedAPermit.contains(taxi.id);
        const bool isRefused =
            stillness_ ? hasWaited && stillness_->wasRefusedAPermit.at(taxi.id) : rank_.isWaitingForPermit(taxi.id);
        taxi.line = isRefused && taxi.line == Line::Select ? Line::Sleep : taxi.line;
        showWaiting(taxi, session_.setup.mode);
        taxi.waiting = hasWaited ? taxi.waiting : Waiting::InPool;
    }
    stage_.describe(snapshot);
    describeCrashedClaims(snapshot);
    if (session_.setup.mode == ConsumeMode::Semaphore) {
        const Count taken = stillness_ ? stillness_->permitsTaken : stage_.view().permitsTaken;
        snapshot.permits = {std::min(taken, session_.setup.permits), session_.setup.permits};
    }
}

/// As in memory, an order whose taxi has crashed waits among the delayed ones for the end of its lease.
void RedisBackend::describeCrashedClaims(Snapshot& snapshot) const {
    for (const auto& [due, settlement] : timers_) {
        if (settlement.verdict != Settlement::Verdict::Retry && ++snapshot.delayed <= Snapshot::frontLength) {
            snapshot.delayedFront.push_back({due, 0, settlement.order, settlement.cause});
        }
    }
    std::ranges::sort(snapshot.delayedFront, {}, &Delayed::until);
}

ServerStatus RedisBackend::status() {
    const Lock lock = state_.lock();
    return {stage_.view(), stage_.deadTexts(),      session_.trouble, session_.setup.mode,
            load_,         session_.book.latency(), tally_.byName()};
}

} // namespace ql::redis
