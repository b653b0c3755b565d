#include "ui/stage/activity.h"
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

QString queueCaption(const Snapshot& snapshot, const Story& story) {
    const Scenario::Queue& queue = snapshot.scenario->queue;
    if (!queue.enabled) {
        return Text::tr("%1 on hold, for %2 at most").arg(countText(snapshot.waiting), durationText(queue.timeout));
    }
    if (snapshot.waiting == 0 && snapshot.hasClock) { // Not "empty": an order may be passing through it.
        return queue.capacity ? Text::tr("none waiting, room for %1").arg(countText(*queue.capacity))
                              : Text::tr("none waiting");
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
        return story.isDelivery() ? Text::tr("%Ln order(s)", nullptr, plural(snapshot.waiting))
                                  : Text::tr("%Ln waiting", nullptr, plural(snapshot.waiting));
    }
    return Text::tr("%Ln waiting, the first for %1", nullptr, plural(snapshot.waiting)).arg(oldest);
}

/// In full if there is room, and else only the count.
QString waitingCaption(const Snapshot& snapshot, const StageLayout& layout) {
    const QString full = queueCaption(snapshot, layout.options.story);
    return !layout.options.isAirport() && art::fits(full, appFont(13), layout.headingOf(StagePart::Queue).width())
               ? full
               : Text::tr("%Ln waiting", nullptr, plural(snapshot.waiting));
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
            if (snapshot.scenario->queue.enabled) {
                paintStack(painter, theme, {}, theme.accent, u'+' + countText(unseen), sprites);
            } else { // Nothing is stored, so there is no stack.
                art::pill(painter, {}, u'+' + countText(unseen), {theme.text, theme.line}, 14);
            }
            painter.restore();
        }
    }
}

void paintDuplicates(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot) {
    const Totals& totals = snapshot.totals;
    if (const Count skipped = snapshot.journal.count(EventKind::Skip); totals.billedTwice + skipped > 0) {
        const bool isHarmful = totals.billedTwice > 0;
        const double width = layout.isFlat ? 112 : 200;
        const QString twice =
            layout.options.story.isRenamed() ? Text::tr("done twice: %1") : Text::tr("billed twice: %1");
        const double below = layout.options.isAirport() ? 49 : 41;
        art::text(painter, {layout.size.width() - 6 - width, layout.invoices.y() + below, width, 14},
                  layout.options.isList ? Qt::AlignLeft : Qt::AlignRight,
                  isHarmful ? twice.arg(countText(totals.billedTwice))
                            : Text::tr("duplicates caught: %1").arg(countText(skipped)),
                  appFont(13, QFont::Bold), isHarmful ? theme.bad.strong : theme.duplicate.strong);
    }
}

void paintLosses(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot) {
    const Totals& totals = snapshot.totals;
    QRectF line = layout.isFlat ? QRectF(layout.bin.x() + 22, 142, layout.road.left() - layout.bin.x() - 30, 18)
                                : QRectF(2, layout.bin.y() + 25, layout.road.left() - 8, 18);
    const auto write = [&](bool isShown, const QString& words, QFont::Weight weight) {
        if (isShown) {
            art::text(painter, line, Qt::AlignHCenter, words, appFont(13, weight), theme.bad.strong);
            line.translate(0, 18);
        }
    };
    if (showsBin(snapshot, layout) && totals.losses() == 0) {
        art::text(painter, line, Qt::AlignHCenter, Text::tr("lost: %1").arg(0), appFont(13), theme.muted);
    }
    const QString rejected = snapshot.scenario->queue.enabled ? Text::tr("rejected: %1") : Text::tr("gave up: %1");
    write(totals.rejected > 0, rejected.arg(countText(totals.rejected)), QFont::Bold);
    write(totals.expired > 0, Text::tr("expired: %1").arg(countText(totals.expired)), QFont::Bold);
    write(totals.lost > 0, Text::tr("lost: %1").arg(countText(totals.lost)), QFont::Bold);
    const bool showsRevenue =
        totals.lostRevenue > 0 && layout.options.story.isDelivery() && line.bottom() + 18 <= layout.size.height();
    write(showsRevenue, Text::tr("lost revenue"), QFont::Normal);
    write(showsRevenue, moneyText(totals.lostRevenue), QFont::Bold);
}

/// What the server keeps of each claimed order, whether its taxi is driving or has crashed.
void paintProcessingList(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                         SpriteCache& sprites) {
    std::vector<Order> claimed;
    std::ranges::transform(snapshot.delayedFront, std::back_inserter(claimed), &Delayed::order);
    for (const TaxiView& taxi : snapshot.taxis) {
        if (taxi.order) {
            claimed.push_back(*taxi.order);
        }
    }
    const Count all = snapshot.delayed + snapshot.inTaxis();
    const auto cards = static_cast<int>(all > 2 ? 1 : std::ssize(claimed));
    for (int slot = 0; slot < cards; ++slot) {
        art::drawAt(painter, layout.retrySlot(1 - slot),
                    [&] { art::orderCard(painter, theme, claimed[static_cast<std::size_t>(slot)]); });
    }
    if (all > cards) {
        paintStack(painter, theme, layout.retrySlot(0), theme.accent, u'+' + countText(all - cards), sprites);
    }
    const QString count = all == 0 ? Text::tr("empty") : Text::tr("claimed: %1").arg(countText(all));
    art::text(painter, layout.captionOf(StagePart::Retries), Qt::AlignHCenter,
              snapshot.delayed > 0 ? delayCaption(snapshot) : count, appFont(13),
              snapshot.delayed > 0 ? theme.warning.strong : theme.muted);
}

QString resultCaption(const Totals& totals, const Story& story) {
    if (story.isRenamed()) {
        return Text::tr("done: %1").arg(countText(totals.done));
    }
    return story.isAirport() ? Text::tr("%Ln fare(s)", nullptr, plural(totals.done))
                             : Text::tr("%Ln PDF(s)", nullptr, plural(totals.done + totals.billedTwice));
}

QString deadLetterCaption(Count dead, const Story& story) {
    if (dead == 0) {
        return Text::tr("none");
    }
    return story.isDelivery() ? Text::tr("%Ln order(s)", nullptr, plural(dead)) : countText(dead);
}

} // namespace

QString delayCaption(const Snapshot& snapshot) {
    if (snapshot.delayed == 0) {
        return Text::tr("none");
    }
    const Delayed& next = snapshot.delayedFront.front();
    const QString wait =
        durationText(std::chrono::ceil<std::chrono::seconds>(std::max(next.until - snapshot.time, Duration{})));
    if (!snapshot.hasClock && next.cause == Cause::Crashed) {
        return Text::tr("claimed");
    }
    if (snapshot.delayed > 1) {
        return Text::tr("%1, the next in %2").arg(countText(snapshot.delayed), wait);
    }
    if (next.cause == Cause::Crashed) {
        return Text::tr("lease ends in %1").arg(wait);
    }
    return Text::tr("attempt %1 of %2 in %3")
        .arg(countText(next.order.attempts + 1), countText(snapshot.scenario->queue.attempts), wait);
}

void paintCaptions(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                   SpriteCache& sprites) {
    const auto caption = [&](StagePart part, const QString& words, const QColor& color,
                             Qt::Alignment alignment = Qt::AlignHCenter) {
        art::text(painter, layout.captionOf(part), alignment, words, appFont(13), color);
    };
    const Totals& totals = snapshot.totals;
    const bool isFull = snapshot.scenario->queue.enabled && snapshot.scenario->queue.capacity == snapshot.waiting;
    const bool isAirport = layout.options.isAirport();
    const QString rate = Text::tr("%1 / min").arg(numberText(comingPerMinute(snapshot)));
    const QString waiting = waitingCaption(snapshot, layout);
    caption(StagePart::Queue, isAirport && snapshot.hasClock ? rate + " · " + waiting : waiting,
            isFull ? theme.bad.strong : theme.muted, Qt::AlignLeft);
    if (layout.options.story.isDelivery()) {
        caption(StagePart::App, Text::tr("producer"), theme.muted);
    }
    if (!layout.options.isRacing) {
        caption(StagePart::Invoices, resultCaption(totals, layout.options.story), theme.muted);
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
        caption(StagePart::Retries, delayCaption(snapshot), theme.muted);
        caption(StagePart::DeadLetters, deadLetterCaption(dead, layout.options.story), theme.muted);
        if (dead > 0) {
            paintStack(painter, theme, layout.deadLetters - QPointF(-3, 6), theme.bad,
                       cardText(snapshot.deadLetters[snapshot.deadLetters.size() - 1].order), sprites);
        }
    }
    if (layout.options.hasProcessingList) {
        paintProcessingList(painter, theme, layout, snapshot, sprites);
    }
    paintDuplicates(painter, theme, layout, snapshot);
    paintLosses(painter, theme, layout, snapshot);
    paintInfield(painter, theme, layout, snapshot);
}

} // namespace ql
