#include "core/redis/server_stage.h"

#include "core/redis/plain_client_mark.h"
#include "core/redis/roster.h"

namespace ql::redis {
namespace {

TaxiView otherAtTheRank(char state, const Roster& roster) {
    TaxiView taxi;
    taxi.name = roster.label;
    taxi.duty = state == 'C' ? Duty::Crashed : Duty::OnDuty;
    taxi.line = state == 'L' || state == 'B' ? Line::Select : Line::Sleep;
    taxi.serviceTime = std::max<Duration>(roster.serviceTime, std::chrono::milliseconds{500});
    showWaiting(taxi, state == 'B' ? ConsumeMode::Blocking : roster.mode);
    return taxi;
}

} // namespace

void ServerStage::advance(View view, Count firstForeignId, WorkerId ownTaxis) {
    const bool isFirst = !logged_;
    const bool isLogWhole =
        !isFirst && view.logged - *logged_ == std::ssize(view.log) && (view_.epoch == 0 || view.epoch == view_.epoch);
    logged_ = view.logged;
    seenAt_ = WallClock::now();
    // The server does not record a push, but the ids tell which of the waiting orders are new.
    for (const Message& message : view.front) {
        if (!isFirst && !message.order.wasTaken && message.order.id >= firstForeignId) {
            note(EventKind::Arrive, 0, message.order);
        }
    }
    placeOthers(view, ownTaxis);
    noteRemoval(view);
    for (const LogEntry& entry : std::exchange(view.log, {})) {
        replay(entry);
    }
    areLettersStale_ = areLettersStale_ || !isLogWhole || std::ssize(letters_) != view.deadLetters;
    dateWaitingOrders(view);
    view_ = std::move(view);
    listDeadLetters();
}

std::vector<OtherTaxi> ServerStage::workersIn(const View& view) const {
    std::vector<OtherTaxi> workers;
    for (const Presence& presence : view.workers) {
        const Roster roster = presence.process == session_.process ? Roster{} : Roster::from(presence.text);
        for (std::size_t index = 0; index < roster.states.size() && std::ssize(workers) < limits::workers; ++index) {
            if (const char state = roster.states[index]; state != '-') {
                workers.push_back(
                    {presence.process + '/' + std::to_string(index + 1), otherAtTheRank(state, roster), state == 'B'});
            }
        }
    }
    for (OtherTaxi& other : workers) {
        // A roster may be a second old, so the claims count for more.
        const auto claim = std::ranges::find(view.claims, other.owner, &Message::owner);
        if (TaxiView& taxi = other.taxi; claim != view.claims.end() && taxi.duty != Duty::Crashed) {
            taxi = {.role = Role::Processing,
                    .line = Line::Process,
                    .order = claim->order,
                    .outcome = claim->order.isBroken() ? Outcome::Failure : Outcome::Success,
                    .serviceTime = taxi.serviceTime,
                    .progress = std::max(0.0, toSeconds(view.time - claim->at) / toSeconds(taxi.serviceTime)),
                    .name = taxi.name};
        }
    }
    return workers;
}

/// This process's taxis keep their numbers, so that a click finds them. The others' follow, and keep theirs if they
/// can.
void ServerStage::placeOthers(const View& view, WorkerId ownTaxis) {
    const std::vector<OtherTaxi> before = std::exchange(others_, clients_.taxis());
    std::ranges::move(workersIn(view), std::back_inserter(others_));
    others_.resize(std::min(others_.size(), static_cast<std::size_t>(limits::workers - ownTaxis)));
    std::array<bool, limits::workers + 1> isTaken{};
    for (auto& [owner, taxi, isPlainClient] : others_) {
        const auto known = std::ranges::find(before, owner, &OtherTaxi::owner);
        taxi.id = known != before.end() && known->taxi.id > ownTaxis ? known->taxi.id : WorkerId{0};
        isTaken[taxi.id] = true;
        if (isPlainClient && !taxi.order) {
            taxi.rank = known != before.end() && !known->taxi.order ? known->taxi.rank : ++lastClientRank_;
        }
    }
    WorkerId lastGiven = ownTaxis;
    for (auto& [owner, taxi, isPlainClient] : others_) {
        while (taxi.id == 0) {
            ++lastGiven;
            taxi.id = isTaken[lastGiven] ? WorkerId{0} : lastGiven;
        }
        taxi.rank = !isPlainClient && taxi.line == Line::Sleep ? taxi.id : taxi.rank;
    }
    std::ranges::sort(others_, {}, [](const OtherTaxi& other) { return other.taxi.id; });
    noteChanges(before);
}

void ServerStage::noteChanges(const std::vector<OtherTaxi>& before) {
    for (const auto& [owner, taxi, isPlainClient] : before) {
        // A client that drives off with its order has had its last word.
        if (std::ranges::count(others_, owner, &OtherTaxi::owner) == 0 && !(isPlainClient && taxi.order)) {
            note(EventKind::Leave, taxi.id, {}, Cause::None, isPlainClient ? plainClientMark : 0);
        }
    }
    for (const auto& [owner, taxi, isPlainClient] : others_) {
        const auto known = std::ranges::find(before, owner, &OtherTaxi::owner);
        if (isPlainClient && (known == before.end() || known->taxi.order != taxi.order)) {
            note(taxi.order ? EventKind::Take : EventKind::Join, taxi.id, taxi.order.value_or(Order{}), Cause::None,
                 plainClientMark);
        } else if (known == before.end()) {
            note(EventKind::Join, taxi.id);
        }
    }
}

/// The server does not record a plain pop or a deletion either, but then fewer orders are accounted for.
void ServerStage::noteRemoval(const View& view) {
    const auto accounted = [](const Counts& counts) {
        return counts.backlog() + counts.done + counts.dead + counts.lost;
    };
    // A worker's `BLPOP` is on record only a moment later, and a client that drives off has told its own story.
    const auto explainsIt = [](const OtherTaxi& other) { return !other.isPlainClient || other.taxi.order.has_value(); };
    if (view.waiting < view_.waiting && accounted(view) < accounted(view_) &&
        session_.setup.mode != ConsumeMode::Unacknowledged && std::ranges::none_of(others_, explainsIt)) {
        note(EventKind::Discard, 0, {}, Cause::None, plainClientMark);
    }
}

void ServerStage::replay(const LogEntry& entry) {
    const Message& message = entry.message;
    if (entry.kind == EventKind::Dead) {
        const Duration now = session_.state.clock.latest();
        if (letters_.try_emplace(message.order.id, Letter{message, now}).second) {
            listed_.push({message.order, message.cause, now});
        }
    } else if (entry.kind == EventKind::Resend || entry.kind == EventKind::Discard) {
        isListStale_ = letters_.erase(message.order.id) > 0 || isListStale_;
    }
    if (entry.kind == EventKind::Return || entry.kind == EventKind::Resend) {
        returnedAt_[message.order.id] = session_.state.clock.latest();
    } else if (entry.kind == EventKind::Take) {
        returnedAt_.erase(message.order.id);
    }
    if (entry.actor.starts_with(session_.process)) { // It was reported as it happened.
        return;
    }
    const auto other = std::ranges::find(others_, entry.actor.substr(0, entry.actor.find('!')), &OtherTaxi::owner);
    if (other != others_.end() || entry.actor.find('/') == std::string::npos) {
        note(entry.kind, other != others_.end() ? other->taxi.id : WorkerId{0}, message.order, message.cause,
             entry.retryIn.count());
    }
}

void ServerStage::dateWaitingOrders(View& view) {
    const Duration now = session_.state.clock.latest();
    if (view.waiting == 0) {
        returnedAt_.clear();
    }
    // Ids fall back when the queue is emptied.
    pushedBy_.erase(pushedBy_.upper_bound(view.nextId), pushedBy_.end());
    pushedBy_.erase(pushedBy_.begin(), pushedBy_.lower_bound(view.nextId - view.waiting));
    pushedBy_.try_emplace(view.nextId, now);
    for (Message& message : view.front) {
        Order& order = message.order;
        const auto pushed = pushedBy_.upper_bound(order.id);
        if (order.wasTaken) {
            order.queuedAt = returnedAt_.try_emplace(order.id, now).first->second;
        } else {
            order.queuedAt = pushed != pushedBy_.end() ? pushed->second : now;
        }
    }
}

void ServerStage::setDeadLetters(std::vector<Message> letters) {
    const std::map<OrderId, Letter> before = std::exchange(letters_, {});
    const Duration now = session_.state.clock.latest();
    for (Message& letter : letters) {
        // The run's clock pauses and the server's does not, so a letter keeps the time that it was given first.
        const OrderId id = letter.order.id;
        const auto known = before.find(id);
        const Duration at = known != before.end() && known->second.message.at == letter.at
                                ? known->second.at
                                : std::clamp<Duration>(now - (view_.time - letter.at), {}, now);
        letters_[id] = {std::move(letter), at};
    }
    areLettersStale_ = false;
    isListStale_ = true;
    listDeadLetters();
}

void ServerStage::listDeadLetters() {
    if (!std::exchange(isListStale_, false)) {
        return;
    }
    std::vector<const Letter*> oldestFirst;
    oldestFirst.reserve(letters_.size());
    for (const auto& [id, letter] : letters_) {
        oldestFirst.push_back(&letter);
    }
    std::ranges::sort(oldestFirst, {},
                      [](const Letter* letter) { return std::pair(letter->message.at, letter->message.order.id); });
    listed_ = {};
    for (const Letter* letter : oldestFirst) {
        listed_.push({letter->message.order, letter->message.cause, letter->at});
    }
}

std::vector<Message> ServerStage::deadTexts() const {
    std::vector<Message> first;
    for (auto letter = letters_.begin(); letter != letters_.end() && std::ssize(first) < Snapshot::frontLength;
         ++letter) {
        first.push_back(letter->second.message);
    }
    return first;
}

void ServerStage::describe(Snapshot& snapshot) const {
    const WorkerId ownTaxis = snapshot.taxis.empty() ? WorkerId{0} : snapshot.taxis.back().id;
    const Duration age = std::min<Duration>(WallClock::now() - seenAt_, std::chrono::milliseconds{100});
    for (const OtherTaxi& other : others_) {
        if (other.taxi.id > ownTaxis) {
            TaxiView& taxi = snapshot.taxis.emplace_back(other.taxi);
            taxi.progress =
                taxi.order ? std::min(0.99, taxi.progress + toSeconds(age) / toSeconds(taxi.serviceTime)) : 0;
        }
    }
    GateView gate{view_.waiting};
    for (const Message& message : view_.front) {
        const auto carriesIt = [&](const TaxiView& taxi) { return taxi.order && taxi.order->id == message.order.id; };
        if (std::ranges::any_of(snapshot.taxis, carriesIt)) { // One of this process's has taken it since the look.
            --gate.waiting;
        } else if (std::ssize(gate.front) < Snapshot::frontLength) {
            gate.front.push_back(message.order);
        }
    }
    gate.waiting = std::ssize(gate.front) < Snapshot::frontLength ? std::ssize(gate.front) : gate.waiting;
    snapshot.waiting = gate.waiting;
    snapshot.handles = {gate.waiting > 0 ? HandleState::Ready : HandleState::Idle, HandleState::Idle};
    snapshot.gates = {std::move(gate)};
    snapshot.delayed = view_.delayed;
    for (const Message& message : view_.soonest) {
        snapshot.delayedFront.push_back({snapshot.time + (message.at - view_.time), 0, message.order, message.cause});
    }
    snapshot.deadLetters = listed_;
}

void ServerStage::note(EventKind kind, WorkerId worker, const Order& order, Cause cause, std::int64_t value) {
    session_.state.journal.record({session_.state.clock.latest(), kind, cause, worker, order, value});
}

} // namespace ql::redis
