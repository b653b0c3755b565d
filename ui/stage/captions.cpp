#include "ui/stage/art.h"
#include "ui/stage/choreography.h"
#include "ui/stage/sprite_cache.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql {

namespace {

QString wholeSeconds(Duration length) {
    return durationText(std::chrono::round<std::chrono::seconds>(length));
}

QString queueCaption(const Snapshot& snapshot) {
    const Scenario::Queue& queue = snapshot.scenario->queue;
    if (!queue.enabled) {
        return Text::tr("%1 on hold, for %2 at most").arg(countText(snapshot.waiting), durationText(queue.timeout));
    }
    if (snapshot.waiting == 0) {
        return queue.capacity ? Text::tr("empty, with room for %1").arg(countText(*queue.capacity)) : Text::tr("empty");
    }
    Duration since = snapshot.time;
    for (const GateView& gate : snapshot.gates) {
        since = std::min(since, gate.front.empty() ? since : gate.front.front().queuedAt);
    }
    const QString oldest = wholeSeconds(snapshot.time - since);
    if (queue.capacity) {
        return (snapshot.waiting < *queue.capacity ? Text::tr("%1 of %2 places taken")
                                                   : Text::tr("full: %1 of %2 places taken"))
            .arg(countText(snapshot.waiting), countText(*queue.capacity));
    }
    if (!snapshot.hasClock) {
        return Text::tr("%Ln order(s)", nullptr, plural(snapshot.waiting));
    }
    return Text::tr("%Ln waiting, the first for %1", nullptr, plural(snapshot.waiting)).arg(oldest);
}

QString retryCaption(const Snapshot& snapshot) {
    if (snapshot.delayed == 0) {
        return Text::tr("none");
    }
    const Delayed& next = snapshot.delayedFront.front();
    const QString wait =
        durationText(std::chrono::ceil<std::chrono::seconds>(std::max(next.until - snapshot.time, Duration{})));
    if (snapshot.delayed > 1) {
        return Text::tr("%1, the next in %2").arg(countText(snapshot.delayed), wait);
    }
    if (next.cause == Cause::Crashed) {
        return Text::tr("lease ends in %1").arg(wait);
    }
    return Text::tr("attempt %1 of %2 in %3")
        .arg(countText(next.order.attempts + 1), countText(snapshot.scenario->queue.attempts), wait);
}

QString rankCaption(const Snapshot& snapshot, const StageLayout& layout) {
    const Count busy = snapshot.inTaxis();
    const Count leaders = std::ranges::count(snapshot.taxis, Role::Leader, &TaxiView::role);
    const Count followers = std::ranges::count(snapshot.taxis, Role::Follower, &TaxiView::role);
    if (snapshot.taxis.empty()) {
        return Text::tr("No workers");
    }
    if (snapshot.isOutOfTime && snapshot.waiting > 0) {
        return Text::tr("No more trips begin");
    }
    if (!layout.options.showsPattern) {
        const Count blocked = std::ranges::count(snapshot.taxis, Waiting::Blocked, &TaxiView::waiting);
        if (blocked > 0 && !snapshot.hasClock) { // In a run, a thread between two commands would make it flicker.
            return Text::tr("%1 blocked · %2 free · %3 busy").arg(blocked).arg(leaders + followers - blocked).arg(busy);
        }
        return (blocked > 0 && blocked == leaders + followers ? Text::tr("Workers: %1 blocked · %2 busy")
                                                              : Text::tr("Workers: %1 free · %2 busy"))
            .arg(leaders + followers)
            .arg(busy);
    }
    if (!layout.isRoomy()) {
        return Text::tr("Leader: %1 · Followers: %2 · Processing: %3").arg(leaders).arg(followers).arg(busy);
    }
    if (std::ranges::any_of(snapshot.taxis, &TaxiView::holdsLead)) {
        return Text::tr("Taxi rank · the thread pool");
    }
    return busy == std::ssize(snapshot.taxis) ? Text::tr("Taxi rank · all away, no leader")
                                              : Text::tr("Taxi rank · no leader");
}

/// In full if there is room, and else only the count.
QString waitingCaption(const Snapshot& snapshot, const StageLayout& layout) {
    const QString full = queueCaption(snapshot);
    return !layout.options.isAirport() && art::fits(full, appFont(13), layout.headingOf(StagePart::Queue).width())
               ? full
               : Text::tr("%Ln waiting", nullptr, plural(snapshot.waiting));
}

QString serviceCaption(const Snapshot& snapshot, const StageLayout& layout) {
    if (snapshot.isHalted) {
        return Text::tr("Outage · the invoice service is down");
    }
    return layout.options.isAirport()
               ? Text::tr("A fare takes %1").arg(durationText(snapshot.workerRate.interval()))
               : Text::tr("Invoice service · %1 a minute each").arg(numberText(snapshot.workerRate.perMinute()));
}

void paintStack(QPainter& painter, const Theme& theme, QPointF point, const Tone& tone, const QString& words,
                SpriteCache& sprites) {
    const double width = words.size() > 5 ? 62 : art::cardSize.width() - 4;
    const QRectF area(point.x() + art::cardSize.width() / 2 - 6 - width, point.y() - art::cardSize.height() / 2, width,
                      art::cardSize.height());
    sprites.draw(painter, "stack" + tone.strong.name(), area.adjusted(-2, -8, 8, 2), [&](QPainter& target) {
        for (const double offset : {6.0, 3.0}) {
            art::box(target, area.translated(offset, -offset), 6, tone.soft, QPen(theme.outline, 1));
        }
        art::box(target, area, 6, tone.soft, QPen(tone.strong, 1.4));
    });
    art::text(painter, area.adjusted(2, 0, -2, 0), Qt::AlignCenter, words, appFont(14, QFont::Bold), tone.strong);
}

void paintQueueStacks(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                      SpriteCache& sprites) {
    for (int index = 0; index < std::ssize(snapshot.gates); ++index) {
        const GateView& gate = snapshot.gates[static_cast<std::size_t>(index)];
        if (const Count unseen = gate.waiting - Choreography::cardsInQueue(gate, layout); unseen > 0) {
            painter.save();
            painter.translate(layout.queueSlot(layout.queueSlots - 1, index));
            painter.scale(layout.cardScale, layout.cardScale);
            paintStack(painter, theme, {}, theme.accent, u'+' + countText(unseen), sprites);
            painter.restore();
        }
    }
}

void paintDuplicates(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot) {
    const Totals& totals = snapshot.totals;
    if (const Count skipped = snapshot.journal.count(EventKind::Skip); totals.billedTwice + skipped > 0) {
        const bool isHarmful = totals.billedTwice > 0;
        const double width = layout.isFlat ? 112 : 200;
        art::text(painter, {layout.size.width() - 6 - width, layout.invoices.y() + 41, width, 14},
                  layout.options.isList ? Qt::AlignLeft : Qt::AlignRight,
                  isHarmful ? Text::tr("billed twice: %1").arg(countText(totals.billedTwice))
                            : Text::tr("duplicates caught: %1").arg(countText(skipped)),
                  appFont(13, QFont::Bold), isHarmful ? theme.bad.strong : theme.duplicate.strong);
    }
}

void paintLosses(QPainter& painter, const Theme& theme, const StageLayout& layout, const Totals& totals) {
    QRectF line(2, layout.bin.y() + 25, layout.road.left() - 8, 18);
    const auto write = [&](bool isShown, const QString& words, QFont::Weight weight) {
        if (isShown) {
            art::text(painter, line, Qt::AlignHCenter, words, appFont(13, weight), theme.bad.strong);
            line.translate(0, 18);
        }
    };
    write(totals.rejected > 0, Text::tr("rejected: %1").arg(countText(totals.rejected)), QFont::Bold);
    write(totals.expired > 0, Text::tr("expired: %1").arg(countText(totals.expired)), QFont::Bold);
    write(totals.lost > 0, Text::tr("lost: %1").arg(countText(totals.lost)), QFont::Bold);
    write(totals.lostRevenue > 0, Text::tr("lost revenue"), QFont::Normal);
    write(totals.lostRevenue > 0, moneyText(totals.lostRevenue), QFont::Bold);
}

/// A free permit is a filled ticket, and one that is taken leaves its outline.
void paintPermits(QPainter& painter, const Theme& theme, const QRectF& area, Count taken, Count all) {
    const double pitch = std::min(26.0, area.width() / 2 / static_cast<double>(all));
    const double tickets = pitch * static_cast<double>(all);
    art::text(painter, area.adjusted(tickets + 6, 0, 0, 0),
              painter.transform().m11() < 0 ? Qt::AlignRight : Qt::AlignLeft,
              Text::tr("Permits: %1 of %2 free").arg(all - taken).arg(all), appFont(13, QFont::DemiBold), theme.text);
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
    art::text(painter, infield, Qt::AlignLeft, hasDispatcher ? Text::tr("Dispatcher") : Text::tr("Leader/Followers"),
              appFont(18, QFont::Bold), theme.text);
    art::text(painter, infield, Qt::AlignRight, Text::tr("Hand-overs: %1").arg(countText(snapshot.totals.handOvers)),
              appFont(16, QFont::Bold), hasDispatcher ? theme.duplicate.strong : theme.good.strong);
}

/// Two captions, or as many as fit. Crashed taxis stand in the middle, with their tag in place of the second.
void paintInfield(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot) {
    const QRectF infield = layout.infield().adjusted(16, 0, -16, 0);
    if (layout.options.isRacing) {
        paintRaceInfield(painter, theme, infield, snapshot);
        return;
    }
    const QFont font = appFont(13, QFont::DemiBold);
    const auto wrecks = static_cast<int>(std::ranges::count(snapshot.taxis, Duty::Crashed, &TaxiView::duty));
    const QString rank = rankCaption(snapshot, layout);
    const QString service = snapshot.hasClock ? serviceCaption(snapshot, layout) : QString();
    QRectF first = infield.adjusted(0, 0, -infield.width() * 0.51, 0);
    QRectF second = infield.adjusted(infield.width() * 0.51, 0, 0, 0);
    if (wrecks > 0) {
        first.setRight(layout.garageSpot(0, wrecks).x() - 42);
        second = {};
        art::pill(painter, {layout.garageSpot(wrecks - 1, wrecks).x() + 94, infield.center().y()}, Text::tr("crashed"),
                  theme.bad);
    } else if (!art::fits(service, font, second.width()) || (snapshot.permits && first.width() < 250)) {
        (snapshot.permits && !snapshot.isHalted ? first : second) = infield;
        (snapshot.permits && !snapshot.isHalted ? second : first) = {};
    }
    if (snapshot.permits && !first.isEmpty()) {
        paintPermits(painter, theme, first, snapshot.permits->first, snapshot.permits->second);
    } else if (art::fits(rank, font, first.width())) {
        art::text(painter, first, Qt::AlignHCenter, rank, font, theme.muted);
    }
    if (!second.isEmpty()) {
        art::text(painter, second, Qt::AlignHCenter, service, font, snapshot.isHalted ? theme.bad.strong : theme.muted);
    }
}

} // namespace

void paintCaptions(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                   SpriteCache& sprites) {
    const auto caption = [&](StagePart part, const QString& words, const QColor& color,
                             Qt::Alignment alignment = Qt::AlignHCenter) {
        const QRectF area = layout.headingOf(part);
        art::text(painter, {area.left(), 24, area.width(), 17}, alignment, words, appFont(13), color);
    };
    const Totals& totals = snapshot.totals;
    const bool isFull = snapshot.scenario->queue.enabled && snapshot.scenario->queue.capacity == snapshot.waiting;
    const bool isAirport = layout.options.isAirport();
    const QString rate =
        Text::tr("%1 / min").arg(numberText(snapshot.orderRate.perMinute() + (snapshot.rushLeft > 0 ? 60 : 0)));
    const QString waiting = waitingCaption(snapshot, layout);
    caption(StagePart::Queue, isAirport && snapshot.hasClock ? rate + " · " + waiting : waiting,
            isFull ? theme.bad.strong : theme.muted, Qt::AlignLeft);
    if (!isAirport) {
        caption(StagePart::App, Text::tr("producer"), theme.muted);
    }
    if (!layout.options.isRacing) {
        caption(StagePart::Invoices,
                isAirport ? Text::tr("%Ln fare(s)", nullptr, plural(totals.done))
                          : Text::tr("%Ln PDF(s)", nullptr, plural(totals.done + totals.billedTwice)),
                theme.muted);
    }
    if (isFull) {
        art::box(painter, layout.queueFor(snapshot.waiting), 12, Qt::transparent, QPen(theme.bad.strong, 1.8));
    }

    if (snapshot.hasClock && !isAirport) {
        art::text(painter, {layout.phone.x() - 52, layout.phone.y() + 50, 104, 18}, Qt::AlignHCenter, rate,
                  appFont(13, QFont::Bold), theme.muted);
    }
    if (snapshot.held > 0) {
        art::text(painter, {2, layout.phone.y() + 68, 116, 18}, Qt::AlignHCenter,
                  Text::tr("held back: %1").arg(countText(snapshot.held)), appFont(13, QFont::Bold),
                  theme.warning.strong);
    }
    paintQueueStacks(painter, theme, layout, snapshot, sprites);

    if (layout.options.showsFailures) {
        const auto dead = static_cast<Count>(snapshot.deadLetters.size());
        caption(StagePart::Retries, retryCaption(snapshot), theme.muted);
        caption(StagePart::DeadLetters, dead == 0 ? Text::tr("none") : Text::tr("%Ln order(s)", nullptr, plural(dead)),
                theme.muted);
        if (dead > 0) {
            paintStack(painter, theme, layout.deadLetters - QPointF(-3, 6), theme.bad,
                       cardText(snapshot.deadLetters[snapshot.deadLetters.size() - 1].order), sprites);
        }
    }
    paintDuplicates(painter, theme, layout, snapshot);
    paintLosses(painter, theme, layout, totals);
    paintInfield(painter, theme, layout, snapshot);
}

} // namespace ql
