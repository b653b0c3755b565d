// `RedisBackend`: what becomes of an order once a taxi has claimed it.

#include "core/redis/redis_backend.h"

namespace ql::redis {

using namespace std::chrono_literals;
using Verdict = Settlement::Verdict;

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

} // namespace ql::redis
