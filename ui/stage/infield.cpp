#include "ui/stage/activity.h"
#include "ui/stage/art.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql {

namespace {

/// Ways to say one thing, from the longest to the shortest.
using Wordings = QStringList;

QString firstThatFits(const Wordings& wordings, const QFont& font, double width) {
    const auto found = std::ranges::find_if(wordings, [&](const QString& one) { return art::fits(one, font, width); });
    return found == wordings.end() ? QString() : *found;
}

Wordings headCount(const Snapshot& snapshot, const Story& story) {
    const auto count = [&](Activity activity) { return std::ranges::count(snapshot.taxis, activity, activityOf); };
    QStringList resting;
    if (count(Activity::Blocked) > 0) {
        resting << Text::tr("%1 blocked").arg(count(Activity::Blocked));
    }
    if (count(Activity::Free) > 0 || resting.isEmpty()) {
        resting << Text::tr("%1 free").arg(count(Activity::Free));
    }
    const QString busy = Text::tr("%1 busy").arg(count(Activity::Busy));
    return {Text::tr("%1: %2 · %3").arg(story.nouns().workers, resting.join(" · "), busy),
            (resting + QStringList{busy}).join(" · ")};
}

Wordings rankCaption(const Snapshot& snapshot, const StageLayout& layout) {
    const Story& story = layout.options.story;
    if (snapshot.taxis.empty()) {
        return {story.isRenamed() ? Text::tr("%1: %2").arg(story.nouns().workers, "0") : Text::tr("No workers")};
    }
    if (snapshot.isOutOfTime && snapshot.waiting > 0) {
        return {Text::tr("No more trips begin")};
    }
    if (!layout.options.showsPattern || std::ranges::any_of(snapshot.taxis, isGuest)) {
        return headCount(snapshot, story);
    }
    const auto count = [&](Role role) {
        return std::ranges::count_if(
            snapshot.taxis, [role](const TaxiView& taxi) { return taxi.duty != Duty::Crashed && taxi.role == role; });
    };
    if (!layout.isRoomy()) {
        return Wordings{Text::tr("Leader: %1 · Followers: %2 · Processing: %3")
                            .arg(count(Role::Leader))
                            .arg(count(Role::Follower))
                            .arg(count(Role::Processing))} +
               headCount(snapshot, story);
    }
    if (std::ranges::any_of(snapshot.taxis, &TaxiView::holdsLead)) {
        return {story.isRenamed() ? Text::tr("%1 · the thread pool").arg(story.nouns().workers)
                                  : Text::tr("Taxi rank · the thread pool"),
                Text::tr("Thread pool")};
    }
    if (story.isRenamed()) {
        return {Text::tr("No leader")};
    }
    const bool areAllAway =
        std::ranges::count(snapshot.taxis, Activity::Busy, activityOf) == std::ssize(snapshot.taxis);
    return {areAllAway ? Text::tr("Taxi rank · all away, no leader") : Text::tr("Taxi rank · no leader"),
            Text::tr("No leader")};
}

Wordings serviceCaption(const Snapshot& snapshot, const Story& story) {
    if (snapshot.isHalted) {
        return {story.isDelivery() ? Text::tr("Outage · the invoice service is down") : Text::tr("Outage"),
                Text::tr("Outage")};
    }
    if (story.isAirport() && !story.isRenamed()) {
        return {Text::tr("A fare takes %1").arg(durationText(snapshot.workerRate.interval()))};
    }
    const QString rate = numberText(snapshot.workerRate.perMinute());
    const QString each = Text::tr("%1 a minute each").arg(rate);
    if (!story.isDelivery()) {
        return {each};
    }
    // Without "each", the rate would be taken for that of all the taxis together.
    const QString brief = snapshot.taxis.size() == 1 ? Text::tr("Invoice service · %1 / min").arg(rate) : each;
    return {Text::tr("Invoice service · %1 a minute each").arg(rate), brief, each};
}

/// A free permit is a filled ticket, and one that is taken leaves its outline.
void paintPermits(QPainter& painter, const Theme& theme, const QRectF& area, Count taken, Count all) {
    const double pitch = std::min(26.0, area.width() / 3 / static_cast<double>(all));
    const double tickets = pitch * static_cast<double>(all);
    const QString words = Text::tr("Permits: %1 of %2 free").arg(all - taken).arg(all);
    const QFont font = appFont(13, QFont::DemiBold);
    if (!art::fits(words, font, area.width() - tickets - 6)) {
        art::text(painter, area, Qt::AlignHCenter, words, font, theme.text);
        return;
    }
    art::text(painter, area.adjusted(tickets + 6, 0, 0, 0),
              painter.transform().m11() < 0 ? Qt::AlignRight : Qt::AlignLeft, words, font, theme.text);
    QRectF ticket(area.left(), area.center().y() - 7, pitch - 4, 14);
    for (Count index = 0; index < all; ++index) {
        const bool isFree = index >= taken;
        art::box(painter, ticket, 3, isFree ? theme.accent.strong : theme.card,
                 QPen(theme.accent.strong, 1.4, isFree ? Qt::SolidLine : Qt::DotLine));
        ticket.translate(pitch, 0);
    }
}

/// Which pool it is, and its score.
void paintRaceInfield(QPainter& painter, const Theme& theme, const QRectF& infield, const Snapshot& snapshot) {
    const bool hasDispatcher = snapshot.scenario->pool.kind == PoolKind::Dispatcher;
    art::text(painter, infield.adjusted(0, 0, -infield.width() * 0.48, 0), Qt::AlignLeft,
              hasDispatcher ? Text::tr("Dispatcher") : Text::tr("Leader/Followers"), appFont(18, QFont::Bold),
              theme.text);
    art::text(painter, infield.adjusted(infield.width() * 0.55, 0, 0, 0), Qt::AlignRight,
              Text::tr("Hand-overs: %1").arg(countText(snapshot.totals.handOvers)), appFont(16, QFont::Bold),
              hasDispatcher ? theme.duplicate.strong : theme.good.strong);
}

/// Beside the crashed taxis: their tag, or what becomes of the order that one of them had.
void paintAftermath(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                    const QRectF& room, int wrecks) {
    if (snapshot.delayed == 0 || layout.hasRetryLane()) {
        const double x = layout.garageSpot(wrecks - 1, wrecks).x() + 90;
        art::pill(painter, {x, room.center().y()}, Text::tr("crashed"), theme.bad);
        return;
    }
    const QRectF rest(QPointF(layout.leaseSpot(wrecks).x() + 26, room.top()), room.bottomRight());
    const QFont font = appFont(13, QFont::DemiBold);
    art::text(painter, rest, Qt::AlignHCenter,
              firstThatFits({delayCaption(snapshot), Text::tr("claimed")}, font, rest.width()), font,
              theme.warning.strong);
}

} // namespace

void paintInfield(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot) {
    // The tag of a taxi in a bend reaches this far in, and a taxi on the lower straight a little way up.
    const double tagReach = layout.options.hasBin && layout.options.showsPattern ? 54 : 34;
    const double inset = layout.isRoomy() ? tagReach : 16;
    QRectF infield = layout.infield().adjusted(inset, 0, -inset, 0);
    infield = {infield.left(), infield.center().y() - 11, infield.width(), 20};
    if (layout.options.isRacing) {
        paintRaceInfield(painter, theme, infield, snapshot);
        return;
    }
    const QFont font = appFont(13, QFont::DemiBold);
    const auto wrecks = static_cast<int>(std::ranges::count(snapshot.taxis, Duty::Crashed, &TaxiView::duty));
    const Wordings rank = rankCaption(snapshot, layout);
    QRectF first = infield.adjusted(0, 0, -infield.width() * 0.51, 0);
    QRectF second = infield.adjusted(infield.width() * 0.51, 0, 0, 0);
    if (wrecks > 0 || (snapshot.delayed > 0 && !layout.hasRetryLane())) {
        first.setRight(layout.garageSpot(0, std::max(wrecks, 1)).x() - 42);
        second = snapshot.isHalted ? std::exchange(first, {}) : QRectF();
        paintAftermath(painter, theme, layout, snapshot, infield, wrecks);
    } else if (!snapshot.hasClock ||
               (snapshot.permits ? first.width() < 250 : !art::fits(rank.back(), font, first.width()))) {
        (snapshot.isHalted ? second : first) = infield;
        (snapshot.isHalted ? first : second) = {};
    }
    if (snapshot.permits && !first.isEmpty()) {
        paintPermits(painter, theme, first, snapshot.permits->first, snapshot.permits->second);
    } else if (!first.isEmpty()) {
        art::text(painter, first, Qt::AlignHCenter, firstThatFits(rank, font, first.width()), font, theme.muted);
    }
    if (!second.isEmpty()) {
        art::text(painter, second, Qt::AlignHCenter,
                  firstThatFits(serviceCaption(snapshot, layout.options.story), font, second.width()), font,
                  snapshot.isHalted ? theme.bad.strong : theme.muted);
    }
}

} // namespace ql
