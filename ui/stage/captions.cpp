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
    art::text(painter, area.adjusted(tickets + 6, 0, 0, 0), Qt::AlignLeft,
              Text::tr("Permits: %1 of %2 free").arg(all - taken).arg(all), appFont(13, QFont::DemiBold), theme.text);
    QRectF ticket(area.left(), area.center().y() - 7, pitch - 4, 14);
    for (Count index = 0; index < all; ++index) {
        const bool isFree = index >= taken;
        art::box(painter, ticket, 3, isFree ? theme.accent.strong : theme.card,
                 QPen(theme.accent.strong, 1.4, isFree ? Qt::SolidLine : Qt::DotLine));
        ticket.translate(pitch, 0);
    }
}

void paintInfield(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot) {
    const QRectF infield = layout.infield().adjusted(16, 0, -16, layout.isRoomy() ? -4 : 0);
    const bool hasWrecks = std::ranges::count(snapshot.taxis, Duty::Crashed, &TaxiView::duty) > 0;
    const bool hasRoomForBoth = infield.width() > 520;
    const double width = infield.width() * (hasWrecks ? 0.37 : 0.48) * (hasRoomForBoth || hasWrecks ? 1 : 2.08);
    const QFont font = appFont(13, QFont::DemiBold);
    if (snapshot.permits) {
        paintPermits(painter, theme, {infield.topLeft(), QSizeF(width, infield.height())}, snapshot.permits->first,
                     snapshot.permits->second);
        if (!hasRoomForBoth) {
            return;
        }
    } else if (hasRoomForBoth || !snapshot.hasClock) {
        art::text(painter, {infield.topLeft(), QSizeF(width, infield.height())}, Qt::AlignHCenter,
                  rankCaption(snapshot, layout), font, theme.muted);
    }
    if (!snapshot.hasClock) {
        return;
    }
    const QString service =
        snapshot.isHalted
            ? Text::tr("Outage · the invoice service is down")
            : Text::tr("Invoice service · %1 a minute each").arg(numberText(snapshot.workerRate.perMinute()));
    art::text(painter, {infield.right() - width, infield.top(), width, infield.height()}, Qt::AlignHCenter, service,
              font, snapshot.isHalted ? theme.bad.strong : theme.muted);
}

} // namespace

void paintCaptions(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                   SpriteCache& sprites) {
    const auto caption = [&](StagePart part, const QString& words, const QColor& color,
                             Qt::Alignment alignment = Qt::AlignHCenter) {
        const QRectF area = layout.areaOf(part);
        art::text(painter, {area.left() + 4, 24, area.width() - 8, 17}, alignment, words, appFont(13), color);
    };
    const Totals& totals = snapshot.totals;
    const bool isFull = snapshot.scenario->queue.enabled && snapshot.scenario->queue.capacity == snapshot.waiting;
    caption(StagePart::App, Text::tr("producer"), theme.muted);
    caption(StagePart::Queue, queueCaption(snapshot), isFull ? theme.bad.strong : theme.muted, Qt::AlignLeft);
    caption(StagePart::Invoices, Text::tr("%Ln PDF(s)", nullptr, plural(totals.done + totals.billedTwice)),
            theme.muted);
    if (isFull) {
        art::box(painter, layout.queueFor(snapshot.waiting), 12, Qt::transparent, QPen(theme.bad.strong, 1.8));
    }

    if (snapshot.hasClock) {
        const double rate = snapshot.orderRate.perMinute() + (snapshot.rushLeft > 0 ? 60 : 0);
        art::text(painter, {layout.phone.x() - 52, layout.phone.y() + 50, 104, 18}, Qt::AlignHCenter,
                  Text::tr("%1 / min").arg(numberText(rate)), appFont(13, QFont::Bold), theme.muted);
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
    if (const Count skipped = snapshot.journal.count(EventKind::Skip); totals.billedTwice + skipped > 0) {
        const bool isHarmful = totals.billedTwice > 0;
        art::text(painter, {layout.size.width() - 206, layout.invoices.y() + 40, 200, 14}, Qt::AlignRight,
                  isHarmful ? Text::tr("billed twice: %1").arg(countText(totals.billedTwice))
                            : Text::tr("duplicates caught: %1").arg(countText(skipped)),
                  appFont(13, QFont::Bold), isHarmful ? theme.bad.strong : theme.duplicate.strong);
    }
    paintLosses(painter, theme, layout, totals);
    paintInfield(painter, theme, layout, snapshot);
}

} // namespace ql
