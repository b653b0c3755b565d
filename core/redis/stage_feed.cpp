#include "core/redis/stage_feed.h"

#include <algorithm>

namespace ql::redis {

namespace {

/// A waiting text has no id yet, so a card is known by its text all the way across the stage.
Order cardFor(Order order, std::string_view text, std::size_t repetition = 0) {
    order.number = numberIn(text);
    order.id = static_cast<OrderId>((std::hash<std::string_view>{}(text.substr(0, 100)) + repetition * 2) | 1U);
    return order;
}

Cause causeNamed(std::string_view name) {
    for (const Cause cause : {Cause::MissingNumber, Cause::Crashed, Cause::TooLarge}) {
        if (nameOf(cause) == name) {
            return cause;
        }
    }
    return Cause::ServiceFailed;
}

const Message* withCard(const std::vector<Message>& messages, const Order& card) {
    const auto found =
        std::ranges::find(messages, card.id, [](const Message& message) { return cardFor({}, message.text).id; });
    return found == messages.end() ? nullptr : &*found;
}

const Message* latestClaim(const View& view, const std::string& owner) {
    const Message* latest = nullptr;
    for (const Message& claim : view.claims) {
        if (claim.note.starts_with(owner) && (claim.note.size() == owner.size() || claim.note[owner.size()] == '!') &&
            (latest == nullptr || claim.at > latest->at)) {
            latest = &claim;
        }
    }
    return latest;
}

Waiting waitingIn(ConsumeMode mode, char state, Count permitsTaken) {
    if (mode == ConsumeMode::LeaderFollowers) {
        return Waiting::InPool;
    }
    if (state == 'L') {
        return mode == ConsumeMode::Polling ? Waiting::Polling : Waiting::Blocked;
    }
    return mode == ConsumeMode::Semaphore && permitsTaken > 0 ? Waiting::ForPermit : Waiting::InPool;
}

Snapshot emptyStage(Scenario scenario) {
    scenario.orders.waiting = 0;
    Snapshot snapshot(Run(Model(std::move(scenario))), {});
    snapshot.isOver = false;
    return snapshot;
}

TaxiView taxiAtTheRank(WorkerId id, char state) {
    TaxiView taxi;
    taxi.id = id;
    taxi.duty = state == 'C' ? Duty::Crashed : Duty::OnDuty;
    taxi.role = state == 'L' ? Role::Leader : Role::Follower;
    taxi.line = state == 'L' ? Line::Select : Line::Sleep;
    taxi.rank = state == 'L' ? 0 : id;
    return taxi;
}

} // namespace

StageFeed::StageFeed(const Scenario& scenario) : snapshot_(emptyStage(scenario)) {}

void StageFeed::advance(View view, Duration time, const std::string& ownProcess, const Roster& own, Count rejected) {
    before_ = std::exchange(snapshot_.taxis, {});
    snapshot_.time = time;
    ++snapshot_.steps;
    count(view, rejected);
    showQueue(view);
    showTaxis(view, ownProcess, own);
    noteEndings(view);
    noteLosses(view);
    noteTakes();
    view_ = std::move(view);
}

void StageFeed::countAsStock(const View& view, Count rejected) {
    count(view, rejected);
    atMinuteStart_ = snapshot_.totals;
}

void StageFeed::closeMinute() {
    const Totals& now = snapshot_.totals;
    closed_.push({now.arrived - atMinuteStart_.arrived, now.done - atMinuteStart_.done, now.backlog, {}});
    atMinuteStart_ = now;
    snapshot_.minutes = closed_;
    snapshot_.closedMinutes = static_cast<Count>(closed_.size());
}

void StageFeed::count(const View& view, Count rejected) {
    Totals& totals = snapshot_.totals;
    const View& base = baseline_ ? *baseline_ : baseline_.emplace(view);
    totals.lastEmptyAt = totals.backlog > 0 && view.backlog() == 0 ? snapshot_.time : totals.lastEmptyAt;
    totals.done = std::max<Count>(0, view.done - base.done);
    totals.dead = std::max<Count>(0, view.dead - base.dead);
    totals.lost = std::max<Count>(0, view.lost - base.lost);
    totals.attempts = std::max<Count>(0, view.attempts - base.attempts);
    totals.rejected = rejected;
    totals.backlog = view.backlog();
    totals.peakBacklog = std::max(totals.peakBacklog, totals.backlog);
    // Any client may push, so the arrivals are known only by what has become of them.
    totals.arrived = totals.done + totals.dead + totals.lost + totals.rejected + totals.backlog;
    snapshot_.minutes = closed_;
    snapshot_.minutes.push(
        {totals.arrived - atMinuteStart_.arrived, totals.done - atMinuteStart_.done, totals.backlog, {}});
    snapshot_.journal.trace.record(snapshot_.time, totals.backlog);
}

void StageFeed::showQueue(const View& view) {
    GateView gate{view.waiting};
    std::map<OrderId, Duration> seen;
    for (auto text = view.front.begin(); text != view.front.end(); ++text) {
        Order card = cardFor({}, *text, static_cast<std::size_t>(std::count(view.front.begin(), text, *text)));
        const auto known = firstSeen_.find(card.id);
        card.queuedAt = known != firstSeen_.end() ? known->second : snapshot_.time;
        if (known == firstSeen_.end() && view.waiting <= Snapshot::frontLength) {
            note(EventKind::Arrive, 0, card);
        }
        seen[card.id] = card.queuedAt;
        gate.front.push_back(card);
    }
    firstSeen_ = std::move(seen);
    // One that is on its way to a worker this instant is not in the list any more.
    gate.waiting = std::ssize(gate.front) < Snapshot::frontLength ? std::ssize(gate.front) : gate.waiting;
    snapshot_.waiting = gate.waiting;
    snapshot_.handles.front() = gate.waiting > 0 ? HandleState::Ready : HandleState::Idle;
    snapshot_.gates = {std::move(gate)};

    snapshot_.delayed = view.delayed;
    snapshot_.delayedFront.clear();
    for (const Message& message : view.soonest) {
        snapshot_.delayedFront.push_back(
            {snapshot_.time + message.dueIn, 0, cardFor(message.order, message.text), causeNamed(message.note)});
    }
    // The run's clock pauses and the server's does not, so a letter keeps the time at which it was first seen.
    snapshot_.deadLetters = {};
    const auto buriedBefore = std::exchange(buriedAt_, {});
    for (const Message& letter : view.deadLetters) {
        const auto known = buriedBefore.find(letter.at);
        const Duration at = buriedAt_[letter.at] = known != buriedBefore.end() ? known->second : snapshot_.time;
        snapshot_.deadLetters.push({letter.order, causeNamed(letter.note), at});
    }
}

void StageFeed::showTaxis(const View& view, const std::string& ownProcess, const Roster& own) {
    addTaxis(view, ownProcess, own, true);
    snapshot_.workers = std::ranges::count_if(own.states, [](char state) { return state != '-'; });
    for (const Presence& presence : view.workers) {
        if (presence.process != ownProcess) {
            addTaxis(view, presence.process, Roster::from(presence.text), false);
        }
    }
}

void StageFeed::addTaxis(const View& view, const std::string& process, const Roster& roster, bool isOwn) {
    // This window's taxis keep their numbers, so that a click finds them. The others' follow.
    const Count first = isOwn || snapshot_.taxis.empty() ? 1 : snapshot_.taxis.back().id + 1;
    for (Count index = 0; index < std::ssize(roster.states) && first + index <= limits::workers; ++index) {
        const char state = roster.states[static_cast<std::size_t>(index)];
        if (state == '-') {
            continue;
        }
        TaxiView taxi = taxiAtTheRank(static_cast<WorkerId>(first + index), state);
        taxi.name = isOwn ? "" : roster.label;
        taxi.waiting = waitingIn(roster.mode, state, view.permitsTaken);
        // Another process's roster may be a second old, so its claims count for more.
        const Message* claim = latestClaim(view, process + '/' + std::to_string(index + 1));
        if (claim != nullptr && (isOwn ? state == 'P' : state != 'C')) {
            taxi.role = Role::Processing;
            taxi.line = Line::Process;
            taxi.order = cardFor(claim->order, claim->text);
            taxi.outcome = claim->order.isBroken() ? Outcome::Failure : Outcome::Success;
            taxi.serviceTime = std::max<Duration>(roster.serviceTime, std::chrono::milliseconds{500});
            const double estimate = toSeconds(view.time - claim->at) / toSeconds(taxi.serviceTime);
            taxi.progress = std::clamp(isOwn ? roster.progress[static_cast<std::size_t>(index)] : estimate, 0.0, 0.99);
        }
        taxi.holdsLead = taxi.role == Role::Leader && roster.mode == ConsumeMode::LeaderFollowers;
        snapshot_.taxis.push_back(std::move(taxi));
    }
}

void StageFeed::noteEndings(const View& view) {
    for (const TaxiView& old : before_) {
        const TaxiView* now = snapshot_.taxi(old.id);
        if (now == nullptr) {
            note(EventKind::Leave, old.id);
        } else if (now->duty == Duty::Crashed && old.duty != Duty::Crashed) {
            note(EventKind::Crash, old.id, old.order.value_or(Order{}));
        } else if (!old.order || now->order == old.order || withCard(view.claims, *old.order) != nullptr) {
            continue;
        } else if (const Message* retry = withCard(view.soonest, *old.order)) {
            note(EventKind::Fail, old.id, cardFor(retry->order, retry->text), causeNamed(retry->note),
                 Duration{retry->dueIn}.count());
        } else if (view.dead > view_.dead && withCard(view.deadLetters, *old.order) != nullptr) {
            note(EventKind::Dead, old.id, *old.order);
        } else if (view.done > view_.done && old.outcome == Outcome::Success) {
            note(EventKind::Done, old.id, *old.order);
            if (const Message* claim = withCard(view_.claims, *old.order)) { // The invoice goes by the real id.
                snapshot_.journal.lastInvoice.order = claim->order;
            }
        }
    }
}

void StageFeed::noteLosses(const View& view) {
    for (const Message& claim : view_.claims) {
        const bool isGone =
            std::ranges::count(view.claims, claim.order.id, [](const Message& held) { return held.order.id; }) == 0;
        const bool wasInATaxi = std::ranges::count(before_, cardFor(claim.order, claim.text), &TaxiView::order) > 0;
        if (view.lost > view_.lost && isGone && !wasInATaxi) {
            note(EventKind::Lose, 0, cardFor(claim.order, claim.text), Cause::Crashed);
        }
    }
}

void StageFeed::noteTakes() {
    for (const TaxiView& taxi : snapshot_.taxis) {
        const auto old = std::ranges::find(before_, taxi.id, &TaxiView::id);
        if (old == before_.end()) {
            if (!taxi.name.empty() || snapshot_.steps > 2) { // This window's own first taxis are no news.
                note(EventKind::Join, taxi.id);
            }
        } else if (taxi.order && taxi.order != old->order) {
            if (!taxi.order->wasTaken && old->role != Role::Processing) { // It came and went between two looks.
                note(EventKind::Arrive, 0, *taxi.order);
            }
            note(EventKind::Take, taxi.id, *taxi.order);
        }
    }
    Journal& journal = snapshot_.journal;
    if (journal.recent.end() > journal.instantEnd) {
        ++journal.instants;
        journal.instantBegin = std::exchange(journal.instantEnd, journal.recent.end());
    }
}

void StageFeed::note(EventKind kind, WorkerId worker, const Order& order, Cause cause, std::int64_t value) {
    snapshot_.journal.record({snapshot_.time, kind, cause, worker, order, value});
}

} // namespace ql::redis
