#include "ui/text/puzzle_text.h"

#include "ui/text/text.h"
#include "ui/text/transition_text.h"

namespace ql {

namespace {

QString nextLineOf(const TaxiView& taxi, const Scenario& scenario) {
    return taxi.owesAcknowledgement && scenario.queue.acknowledgements ? Text::tr("acknowledge, then rejoin")
                                                                       : lineText(taxi.line, scenario.pool);
}

QString faultText(Fault fault) {
    switch (fault) {
    case Fault::TwoLeaders:
        return Text::tr("Two taxis lead at once.");
    case Fault::TakenTwice:
        return Text::tr("Two taxis have the same order.");
    case Fault::Unwatched:
        return Text::tr("An order waits and a taxi sleeps, but nobody watches.");
    case Fault::LostWakeUp:
        return Text::tr("A taxi sleeps, and there is no leader to wake it.");
    case Fault::LostOrder:
        return Text::tr("The order is nowhere now.");
    case Fault::BilledTwice:
        return Text::tr("The guest has two bills.");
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

} // namespace

QString moverName(WorkerId id) {
    return id == producerId ? Text::tr("Producer") : Text::tr("Taxi %1").arg(id);
}

QString nextCodeOf(WorkerId id, const Listing& listing) {
    const std::optional<qsizetype> line = listing.threads[id].line;
    return line ? (id == producerId ? listing.appCode : listing.taxiCode)[*line].trimmed()
                : Text::tr("has sent all its orders");
}

QString moveText(const Move& move, const PuzzleFrame& position) {
    switch (move.kind) {
    case Move::Kind::Arrive:
        return Text::tr("An order arrives");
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

QString frameText(std::span<const PuzzleFrame> film, std::size_t index) {
    const PuzzleFrame& frame = film[index];
    const std::optional<Listing>& before = film[index - 1].listing;
    const QString sentence = before ? statementText(frame.move.value(), *before) : transitionText(frame.picture);
    return frame.fault && index + 1 == film.size() ? sentence + u' ' + faultText(*frame.fault) : sentence;
}

} // namespace ql
