#include "core/redis/redis_backend.h"

namespace ql::redis {

using namespace std::chrono_literals;
using Verdict = Settlement::Verdict;

namespace {

/// A broken order gets letters where the number would be, as two equal texts could swap their ids.
std::string textOf(const Order& order) {
    std::string text = "order " + std::to_string(order.isBroken() ? order.id : order.number);
    for (char& letter : text) {
        letter = order.isBroken() && letter >= '0' && letter <= '9' ? static_cast<char>(letter - '0' + 'a') : letter;
    }
    return text;
}

} // namespace

RedisBackend::RedisBackend(LiveState& state, Workers& workers, Setup setup)
    : session_(state, std::move(setup)), state_(state), workers_(workers),
      rank_(session_, workers, [this](WorkerId id, Claimed claimed) { return receive(id, std::move(claimed)); }),
      settleQueue_(session_.newQueue()), scriptQueue_(session_.newQueue()), lookQueue_(session_.newQueue(false)),
      stage_(session_), heartbeat_(session_, rank_) {}

Claim RedisBackend::receive(WorkerId id, Claimed claimed) {
    for (const Message& message : claimed.messages) {
        session_.book.noteTaken(message.order, state_.clock.now());
    }
    hands_[id] = {.claimed = std::move(claimed.messages), .since = WallClock::now()};
    loadNext(id);
    return {id, claimed.epoch};
}

void RedisBackend::loadNext(WorkerId id) {
    Hand& hand = hands_[id];
    while (hand.next < hand.claimed.size()) {
        const Message& message = hand.claimed[hand.next++];
        if (message.text.size() <= longestMessage) {
            workers_.load(state_.moment(), id, message.order, 0);
            return;
        }
        reportEnd(
            state_.moment(), id,
            hand.settlements.emplace_back(Settlement{message.token, message.order, Verdict::Dead, Cause::TooLarge}));
    }
}

void RedisBackend::settle(const Moment& moment, WorkerId id, const Order& order, Outcome outcome) {
    Hand& hand = hands_[id];
    Message& claim = hand.claimed[hand.next - 1];
    if (outcome == Outcome::Success) {
        moment.report<EventKind::Done>(id, order);
        lastLeftAt_ = moment.now;
        hand.done.push_back(std::move(claim.token));
        return;
    }
    Settlement settlement = afterCrash(moment.scenario, claim);
    settlement.order.wasTaken = true;
    if (outcome == Outcome::Failure) {
        const FailedAttempt failed = afterFailure(moment.scenario, order);
        moment.report<EventKind::Fail>(id, failed.order, failed.cause, failed.retryIn.count());
        // The server's deadline counts only once this process has ended.
        const Duration delay = scaled(failed.retryIn, 1 / state_.clock.pace().speed());
        settlement = {claim.token, failed.order, failed.isLast ? Verdict::Dead : Verdict::Retry, failed.cause, delay};
        if (!failed.isLast) {
            hand.retries.emplace(moment.now + failed.retryIn, settlement);
        }
    } else if (settlement.verdict != Verdict::Lost) { // It stays claimed until its lease is over.
        timers_.emplace(moment.now + moment.scenario.queue.lease, settlement);
        return;
    }
    reportEnd(moment, id, hand.settlements.emplace_back(settlement));
}

void RedisBackend::reportEnd(const Moment& moment, WorkerId id, const Settlement& settlement) {
    if (settlement.verdict == Verdict::Dead) {
        moment.report<EventKind::Dead>(id, settlement.order, settlement.cause);
    } else if (settlement.verdict == Verdict::Lost) {
        moment.report<EventKind::Lose>(id, settlement.order, settlement.cause);
    } else {
        return;
    }
    lastLeftAt_ = moment.now;
}

void RedisBackend::sendSettlements(WorkerId id, Lock& lock) {
    Hand hand = std::exchange(hands_[id], {});
    const bool takesNoTime = workers_.wallServiceTime() == Duration{};
    rank_.handleOf(id).notePace(takesNoTime && WallClock::now() - hand.since < 20us * hand.claimed.size());
    // When the run stops, all the taxis' orders go back together, so that they keep their order.
    for (; hand.next < hand.claimed.size() && !state_.isStopping; ++hand.next) {
        hand.settlements.push_back({hand.claimed[hand.next].token, hand.claimed[hand.next].order, Verdict::Release});
        ++session_.unclaimed;
    }
    if (takesNoTime && rank_.handleOf(id).acknowledgeWithNextClaim(hand.done)) {
        hand.done.clear();
    }
    if (hand.done.empty() && hand.settlements.empty()) {
        return;
    }
    const ClaimRequest acknowledgement{.owner = session_.ownerOf(id), .most = 0, .done = std::move(hand.done)};
    session_.insist(lock, [&] {
        const std::scoped_lock turn(settleMutex_);
        if (!acknowledgement.done.empty()) {
            settleQueue_.claim(acknowledgement);
        }
        settleQueue_.settle(acknowledgement.owner, hand.settlements);
    });
    for (const std::string& token : acknowledgement.done) {
        session_.held.erase(token);
    }
    for (const Settlement& settlement : hand.settlements) {
        session_.held.erase(settlement.token);
    }
    timers_.merge(hand.retries);
}

Turn RedisBackend::nextTurn(Duration now) const {
    return {timers_.empty() ? never : std::max(timers_.begin()->first, now), Phase::Return};
}

void RedisBackend::step(Phase /*phase*/, Lock& lock) {
    push(lock);
    const Settlement due = std::move(timers_.extract(timers_.begin()).mapped());
    if (due.verdict == Verdict::Dead) {
        reportEnd(state_.moment(), 0, due);
    } else {
        state_.moment().report<EventKind::Return>(0, due.order, due.cause);
        ++session_.unclaimed;
    }
    overdue_.push_back(due);
    if (!session_.trouble) {
        sendOverdue(lock);
    }
}

void RedisBackend::sendOverdue(Lock& lock) {
    const auto send = [this] {
        for (const Settlement& due : overdue_) {
            due.verdict == Verdict::Retry ? scriptQueue_.retry(session_.process, due.order)
                                          : void(scriptQueue_.settle(session_.process, std::span(&due, 1)));
        }
    };
    ++session_.exchanges;
    if (!overdue_.empty() && session_.talk(lock, send)) {
        for (const Settlement& due : std::exchange(overdue_, {})) {
            if (due.verdict != Verdict::Retry) {
                session_.held.erase(due.token);
            }
        }
    }
    --session_.exchanges;
}

void RedisBackend::handleDeadLetters(const Command& command, Lock& lock) {
    push(lock);
    // They are all listed first, so that one which dies again meanwhile is not sent twice.
    std::vector<Message> letters;
    ++session_.exchanges;
    session_.insist(lock, [&] { letters = scriptQueue_.deadLetters(command.letters); });
    const Moment moment = state_.moment();
    std::vector<Order> orders;
    for (const Message& letter : letters) {
        if (command.kind == Command::Kind::Resend) {
            moment.report<EventKind::Resend>(0, orders.emplace_back(letter.order.resent(command.value)));
        } else {
            moment.report<EventKind::Discard>(0, letter.order);
        }
    }
    session_.unclaimed += std::ssize(orders);
    session_.talk(lock, [&] {
        orders.empty() ? scriptQueue_.discard(session_.process, letters)
                       : scriptQueue_.resend(session_.process, letters, orders);
    });
    --session_.exchanges;
    lookedAt_ = {};
}

bool RedisBackend::open(Lock& lock) {
    const Count waiting = state_.scenario.orders.waiting;
    for (; nextId_ > 0 && stocked_ < waiting && !state_.isStopping; ++stocked_) {
        enqueue(makeOrder(state_.scenario, static_cast<OrderId>(stocked_ + 1), {}), lock);
    }
    push(lock);
    if (!look(lock)) {
        session_.pause(lock);
        return false;
    }
    totals_.countAsStock();
    return stocked_ == waiting;
}

void RedisBackend::offer(const Order& order, Lock& lock) {
    Order numbered = order;
    if (!state_.scenario.queue.capacity) { // The id that the server is going to give it.
        numbered.id = static_cast<OrderId>(nextId_ + std::ssize(unanswered_) + std::ssize(unsent_));
    }
    state_.moment().report<EventKind::Arrive>(0, numbered);
    enqueue(numbered, lock);
}

void RedisBackend::enqueue(const Order& order, Lock& lock) {
    constexpr std::size_t mostAtOnce = 500;
    unsent_.push_back(order);
    session_.book.notePushed(order, order.arrivedAt);
    ++session_.unclaimed;
    if (unsent_.size() == mostAtOnce || state_.scenario.queue.capacity) {
        push(lock);
    }
}

void RedisBackend::push(Lock& lock) {
    const std::vector<Order> orders = std::exchange(unsent_, {});
    if (orders.empty()) {
        return;
    }
    Words texts;
    for (const Order& order : orders) {
        texts.push_back(textOf(order));
    }
    const Count backlog = session_.unclaimed + std::ssize(session_.held);
    const std::optional<Count> capacity = state_.scenario.queue.capacity;
    bool isFull = false;
    ++session_.exchanges;
    // A `BLPOP` that gets an order just as it hangs up loses it.
    while (session_.setup.mode == ConsumeMode::Unacknowledged && rank_.isHangingUp() && !state_.isStopping &&
           !session_.trouble) {
        const Unlocked unlocked(lock);
        std::this_thread::sleep_for(50us);
    }
    const bool hasAnswered = session_.talk(lock, [&] {
        try {
            capacity ? void(scriptQueue_.push(texts, capacity)) : scriptQueue_.append(texts);
        } catch (const Error& error) {
            isFull = error.trouble().kind == Trouble::Kind::Full || error.trouble().kind == Trouble::Kind::OutOfMemory;
            if (!isFull) {
                throw;
            }
        }
    });
    --session_.exchanges;
    if (hasAnswered && !isFull) {
        nextId_ += std::ssize(orders);
        totals_.notePeak(backlog);
        return;
    }
    if (!hasAnswered && session_.trouble && session_.trouble->kind == Trouble::Kind::Frozen) {
        unanswered_.insert(unanswered_.end(), orders.begin(), orders.end());
    } else {
        reject(orders, isFull ? Cause::QueueFull : Cause::TimedOut);
    }
}

/// As for a real app, an order that the queue does not take is turned away.
void RedisBackend::reject(std::span<const Order> orders, Cause cause) {
    rejected_ += std::ssize(orders);
    session_.unclaimed = std::max<Count>(0, session_.unclaimed - std::ssize(orders));
    for (const Order& order : orders) {
        session_.book.noteRefused(order);
        state_.moment().report<EventKind::Reject>(0, order, cause);
    }
}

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
        if (settlement.verdict != Verdict::Retry && ++snapshot.delayed <= Snapshot::frontLength) {
            snapshot.delayedFront.push_back({due, 0, settlement.order, settlement.cause});
        }
    }
    std::ranges::sort(snapshot.delayedFront, {}, &Delayed::until);
}

ServerStatus RedisBackend::status() {
    const Lock lock = state_.lock();
    return {stage_.view(), stage_.deadTexts(), session_.trouble, session_.setup.mode, load_, session_.book.latency()};
}

} // namespace ql::redis
