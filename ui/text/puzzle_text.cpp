#include "ui/text/puzzle_text.h"

#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/text/transition_text.h"

namespace ql {

namespace {

QString nextLineOf(const TaxiView& taxi, const Scenario& scenario) {
    return taxi.owesAcknowledgement && scenario.queue.acknowledgements ? Text::tr("acknowledge, then rejoin")
                                                                       : lineText(taxi.line, scenario.pool);
}

QString faultText(Fault fault, const Story& story) {
    const bool isAirport = story.isAirport();
    switch (fault) {
    case Fault::TwoLeaders:
        return Text::tr("Two taxis lead at once.");
    case Fault::TakenTwice:
        return isAirport ? Text::tr("Two taxis have the same passenger.") : Text::tr("Two taxis have the same order.");
    case Fault::Unwatched:
        return isAirport ? Text::tr("A passenger waits and a taxi sleeps, but nobody watches.")
                         : Text::tr("An order waits and a taxi sleeps, but nobody watches.");
    case Fault::LostWakeUp:
        return Text::tr("A taxi sleeps, and there is no leader to wake it.");
    case Fault::LostOrder:
        return isAirport ? Text::tr("No gate and no taxi knows of the passenger now.")
                         : Text::tr("The order is nowhere now.");
    case Fault::BilledTwice:
        return isAirport ? Text::tr("The passenger has two bills.") : Text::tr("The guest has two bills.");
    case Fault::PopsNothing:
        return Text::tr("The queue is empty, so that raises an error.");
    case Fault::Deadlock:
        break;
    }
    return Text::tr("There is work to do, and no thread can ever move again.");
}

QString statementText(const Move& move, const Listing& before) {
    if (move.kind == Move::Kind::Arrive) {
        return Text::tr("An order arrives.");
    }
    return (move.kind == Move::Kind::Crash ? Text::tr("%1 gets an error in “%2”.") : Text::tr("%1 runs “%2”."))
        .arg(moverName(move.taxi), nextCodeOf(move.taxi, before));
}

/// A line that only goes on to the next has no event, and would repeat the caption of the one before.
QString poolMoveText(const Move& move, const Snapshot& before, const Snapshot& after, const Story& story) {
    const auto& events = after.journal.recent;
    bool hasNews =
        move.kind != Move::Kind::Step || after.taxi(move.taxi)->line == Line::Doze ||
        std::ranges::count(std::array{Line::Select, Line::Promote, Line::Resume}, before.taxi(move.taxi)->line) > 0;
    for (std::size_t serial = before.journal.recent.end(); serial < events.end(); ++serial) {
        hasNews = hasNews || !eventText(events[serial], *after.scenario).isEmpty();
    }
    return hasNews ? transitionText(after, story)
                   : Text::tr("%1 runs “%2”.")
                         .arg(moverName(move.taxi), nextLineOf(*before.taxi(move.taxi), *before.scenario));
}

/// Empty if the cure changes no time and no count of attempts.
QString timingText(const Scenario& cured, const Scenario& uncured) {
    if (cured.workers.rate != uncured.workers.rate) {
        return Text::tr("new: %1 times as fast")
            .arg(numberText(cured.workers.rate.perMinute() / uncured.workers.rate.perMinute()));
    }
    if (cured.queue.lease != uncured.queue.lease) {
        return Text::tr("new: a lease of %1").arg(durationText(cured.queue.lease));
    }
    if (cured.workers.restartAfter != uncured.workers.restartAfter) {
        return Text::tr("new: a restart after %1").arg(durationText(cured.workers.restartAfter));
    }
    return cured.queue.attempts != uncured.queue.attempts ? Text::tr("new: up to %1 attempts").arg(cured.queue.attempts)
                                                          : QString();
}

} // namespace

QString moverName(WorkerId id) {
    return id == producerId ? Text::tr("Producer") : Text::tr("Taxi %1").arg(id);
}

QString nextCodeOf(WorkerId id, const Listing& listing) {
    const std::optional<qsizetype> line = listing.threads[id].line;
    return line ? (id == producerId ? listing.appCode : listing.taxiCode)[*line].trimmed()
                : Text::tr("has sent all its orders");
}

QString moveText(const Move& move, const PuzzleFrame& position, const Story& story) {
    switch (move.kind) {
    case Move::Kind::Arrive:
        return story.isAirport() ? Text::tr("A passenger comes") : Text::tr("An order arrives");
    case Move::Kind::Timer:
        return Text::tr("The lease runs out");
    case Move::Kind::Crash:
        return (position.listing ? Text::tr("An error in taxi %1") : Text::tr("Crash taxi %1")).arg(move.taxi);
    default:
        break;
    }
    const Snapshot& picture = position.picture;
    return Text::tr("%1: %2").arg(moverName(move.taxi), position.listing
                                                            ? nextCodeOf(move.taxi, *position.listing)
                                                            : nextLineOf(*picture.taxi(move.taxi), *picture.scenario));
}

QString frameText(std::span<const PuzzleFrame> film, std::size_t index, const Story& story) {
    const PuzzleFrame& frame = film[index];
    const std::optional<Listing>& before = film[index - 1].listing;
    const QString sentence = before ? statementText(frame.move.value(), *before)
                                    : poolMoveText(frame.move.value(), film[index - 1].picture, frame.picture, story);
    return frame.fault && index + 1 == film.size() ? sentence + u' ' + faultText(*frame.fault, story) : sentence;
}

std::optional<Listing> curedLoop(const PuzzleFrame& frame, const Scenario& uncured) {
    const Scenario& scenario = *frame.picture.scenario;
    const QString timing = timingText(scenario, uncured);
    if (!frame.lock && timing.isEmpty()) {
        return std::nullopt;
    }
    Listing listing{.appCode = {}, .taxiCode = {}, .threads = {{producerId}}, .hasLock = frame.lock.has_value()};
    QMap<Line, qsizetype> places;
    bool isLocked = false;
    for (const Line line : loopOf(scenario.pool)) {
        if (frame.lock && line == frame.lock->first) {
            listing.taxiCode << "with lock:";
            isLocked = true;
        }
        places[line] = listing.taxiCode.size();
        listing.taxiCode << (isLocked ? "    " : "") + lineText(line, scenario.pool) +
                                (line == Line::Process && !timing.isEmpty() ? "  # " + timing : QString());
        isLocked = isLocked && line != frame.lock->last;
    }
    const bool acknowledges = scenario.queue.acknowledgements;
    if (acknowledges) {
        listing.taxiCode << Text::tr("acknowledge, then rejoin");
    }
    for (const TaxiView& taxi : frame.picture.taxis) {
        const qsizetype place =
            acknowledges && taxi.owesAcknowledgement ? listing.taxiCode.size() - 1 : places.value(taxi.line, -1);
        listing.threads.append({taxi.id, place >= 0 ? std::optional(place) : std::nullopt,
                                taxi.line == Line::Sleep && taxi.role == Role::Follower});
        if (frame.lock && taxi.line == frame.lock->last) {
            listing.lockHolder = taxi.id;
        }
    }
    return listing;
}

} // namespace ql
