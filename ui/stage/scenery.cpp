#include "ui/stage/airport.h"
#include "ui/stage/airport_art.h"
#include "ui/stage/art.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql {

namespace {

void paintRoad(QPainter& painter, const Theme& theme, const StageLayout& layout, bool isHalted) {
    const auto loop = [&](double inset, const QColor& fill, const QPen& outline) {
        const QRectF area = layout.road.adjusted(inset, inset, -inset, -inset);
        art::box(painter, area, area.height() / 2, fill, outline);
    };
    loop(0, theme.road, Qt::NoPen);
    QPen marking(theme.roadMarking, layout.isRoomy() ? 1.4 : 0.8);
    marking.setDashPattern({8, 9});
    for (int line = 1; line < std::max(2, layout.lanes); ++line) {
        loop(layout.isRoomy() ? layout.laneWidth / 2 : layout.laneWidth * line, Qt::transparent, marking);
    }
    const double width = layout.lanes * layout.laneWidth;
    const QColor& ground = layout.options.isAirport() ? art::Daylight::of(theme).lawn : theme.card;
    loop(width, isHalted ? theme.bad.soft : ground, Qt::NoPen);

    const QRectF stopLine(layout.pickUp + layout.taxiPitch / 2, layout.road.top(), 3, width);
    if (isHalted) {
        art::barrier(painter, theme, stopLine.adjusted(-2, -4, 5, 4));
    } else {
        painter.fillRect(stopLine, theme.roadMarking);
    }
}

void paintQueue(QPainter& painter, const Theme& theme, const StageLayout& layout, const QRectF& queue, bool hasQueue) {
    const double y = layout.queue.center().y();
    if (layout.options.gates > 1) {
        for (int gate = 0; gate < layout.options.gates; ++gate) {
            const QRectF lane = layout.gateLane(gate);
            art::box(painter, lane, 8, hasQueue ? theme.sunken : theme.card, QPen(theme.line, 1.2));
            art::text(painter, {lane.left() + 4, lane.top(), 16, lane.height()}, Qt::AlignHCenter,
                      QString::number(gate + 1), appFont(13, QFont::Bold), theme.muted);
        }
    } else if (hasQueue) {
        art::box(painter, queue, 12, theme.sunken, QPen(theme.line, 1.2));
    } else {
        painter.setPen(QPen(theme.outline, 1.6, Qt::DashLine));
        painter.drawLine(QPointF(layout.queue.left(), y), QPointF(layout.queue.right(), y));
    }
    const QPointF gate(queue.left() - 7, y);
    art::arrow(painter, {layout.phone.x() + 34, y}, gate - QPointF(5, 0), gate, QPen(theme.muted, 1.8));
    if (layout.options.isList && layout.options.gates == 1) {
        // A short queue has its two labels further apart than its ends, and a narrow one only the commands.
        constexpr double roomForSides = 220;
        const double left = std::max(layout.queue.left(), std::min(queue.left(), queue.right() - roomForSides));
        const QRectF ends(left, queue.bottom() + 2, queue.right() - left, 17);
        const bool hasSides = layout.queue.width() >= roomForSides;
        const QFont font = appFont(13, QFont::DemiBold);
        art::text(painter, ends, Qt::AlignLeft, hasSides ? Text::tr("left: %1").arg("LPOP") : "LPOP", font,
                  theme.accent.strong);
        art::text(painter, ends, Qt::AlignRight, hasSides ? Text::tr("right: %1").arg("RPUSH") : "RPUSH", font,
                  theme.accent.strong);
    }
}

void paintHeading(QPainter& painter, const Theme& theme, const QRectF& area, const QString& words,
                  Qt::Alignment alignment = Qt::AlignHCenter) {
    // A lesson's own noun may be too long even for a small font.
    const QString fitting = QFontMetricsF(appFont(11, QFont::Bold)).elidedText(words, Qt::ElideRight, area.width());
    art::text(painter, {area.left(), 4, area.width(), 20}, alignment, fitting, appFont(15, QFont::Bold), theme.text);
}

/// From the front of the queue to the taxis, and whatever stands in between.
void paintWayOut(QPainter& painter, const Theme& theme, const StageLayout& layout) {
    const QPen dashed(theme.accent.strong, 1.8, Qt::DashLine);
    const QPointF front(layout.queue.right() + (layout.hasWatcher() ? 3 : 7), layout.queue.center().y());
    const QRectF& watcher = layout.handleSet;
    const auto across = [&](QPointF from, double x) {
        art::arrow(painter, from, from, {x, from.y()}, QPen(theme.muted, 1.8));
    };
    if (layout.options.hasDispatcher) {
        const QRectF& tray = layout.annex;
        across(front, watcher.left() + 12);
        art::drawAt(painter, {watcher.center().x(), watcher.bottom()}, [&] { art::dispatcher(painter, theme); });
        art::box(painter, tray, 12, theme.duplicate.soft, QPen(theme.duplicate.strong, 1.4));
        art::arrow(painter, {tray.center().x(), tray.bottom() + 3}, {tray.center().x(), tray.bottom() + 28},
                   {layout.pickUp + 34, tray.bottom() + 30}, dashed);
        paintHeading(painter, theme, watcher.adjusted(0, 0, -6, 0), Text::tr("Dispatcher"));
        paintHeading(painter, theme, tray.adjusted(-12, 0, layout.options.isRacing ? 0 : 6, 0),
                     Text::tr("Hand-over queue"));
    } else if (layout.options.showsHandles) {
        across(front, watcher.left() - 3);
        art::box(painter, watcher, 8, theme.card, QPen(theme.outline, 1.4));
        paintHeading(painter, theme, watcher, Text::tr("Handle set"));
        if (layout.hasAnnex()) {
            art::box(painter, layout.annex, 8, theme.card, QPen(theme.outline, 1.4));
            paintHeading(painter, theme, layout.annex, Text::tr("Event handlers"));
        }
    } else if (!layout.isFlat) {
        art::arrow(painter, front, {layout.pickUp, front.y()}, {layout.pickUp, 130}, dashed);
    }
    if (layout.isFlat) {
        across(layout.hasWatcher() ? QPointF(watcher.right() + 5, front.y()) : front, layout.road.left() + 2);
    }
}

void paintDestination(QPainter& painter, const Theme& theme, const StageLayout& layout) {
    const Story& story = layout.options.story;
    if (story.isAirport()) {
        art::drawAt(painter, layout.invoices + QPointF(0, 46), [&] { art::city(painter, theme); });
    } else {
        art::drawAt(painter, layout.invoices, [&] { art::results(painter, theme, story.isDelivery()); });
    }
    const QString words = story.isAirport() && !story.isRenamed() ? Text::tr("City") : story.nouns().results;
    const QRectF area = layout.headingOf(StagePart::Invoices);
    if (art::fits(words, appFont(15, QFont::Bold), area.width()) || layout.hasRetryLane() || layout.hasWatcher()) {
        paintHeading(painter, theme, area, words);
    } else { // A long noun takes the empty room beside it.
        paintHeading(painter, theme, area.adjusted(-110, 0, 0, 0), words,
                     layout.options.isList ? Qt::AlignLeft : Qt::AlignRight);
    }
}

void paintSecondList(QPainter& painter, const Theme& theme, const StageLayout& layout) {
    const QRectF& list = layout.retries;
    art::box(painter, list, 12, theme.sunken, QPen(theme.line, 1.2));
    paintHeading(painter, theme, layout.headingOf(StagePart::Retries),
                 layout.options.isList ? Text::tr("Processing list") : Text::tr("Unacknowledged"));
    const QFont font = appFont(13, QFont::DemiBold);
    art::text(painter, {list.left(), list.bottom() + 2, list.width(), 17}, Qt::AlignHCenter,
              layout.options.isList ? Text::tr("until %1").arg("LREM") : Text::tr("kept by the queue"), font,
              theme.accent.strong);
    if (layout.options.isList && !layout.hasWatcher()) {
        const QPointF from(layout.queue.right() + 5, list.top() + 14);
        const QPointF to(list.left() - 5, from.y());
        art::arrow(painter, from, from, to, QPen(theme.muted, 1.8));
        art::text(painter, {from - QPointF(0, 22), to - QPointF(0, 5)}, Qt::AlignHCenter, "BLMOVE", font,
                  theme.accent.strong);
    }
}

} // namespace

bool showsBin(const Snapshot& snapshot, const StageLayout& layout) {
    return layout.options.hasBin && (snapshot.time > Duration{} || !snapshot.hasClock || snapshot.totals.losses() > 0);
}

Scenery::Scenery(const Snapshot& snapshot, StageLayout stageLayout)
    : layout(std::move(stageLayout)), hasQueue(snapshot.scenario->queue.enabled),
      queue(layout.queueFor(hasQueue ? snapshot.scenario->queue.capacity : std::nullopt)), isHalted(snapshot.isHalted),
      isAppWaiting(snapshot.held > 0), hasBin(showsBin(snapshot, layout)) {}

void Scenery::paint(QPainter& painter, const Theme& theme) const {
    const StageOptions& options = layout.options;
    const auto title = [&](StagePart part, const QString& words) {
        paintHeading(painter, theme, layout.headingOf(part), words,
                     part == StagePart::Queue ? Qt::AlignLeft : Qt::AlignHCenter);
    };
    if (options.isAirport()) {
        paintAirport(painter, theme, layout);
    }
    if (const auto part = options.highlight) {
        art::box(painter, layout.areaOf(*part), 12, options.isAirport() ? Qt::transparent : theme.warning.soft,
                 QPen(theme.taxi, 2.5));
    }
    paintRoad(painter, theme, layout, isHalted);
    const Story& story = options.story;
    if (story.isAirport()) {
        title(StagePart::App, Text::tr("Planes"));
    } else {
        paintQueue(painter, theme, layout, queue, hasQueue);
        art::drawAt(painter, layout.phone, [&] {
            (story.isDelivery() ? art::phone : art::producer)(painter, theme,
                                                              isAppWaiting ? theme.warning : theme.accent);
        });
        title(StagePart::App, story.isDelivery() ? Text::tr("Delivery app") : Text::tr("Producer"));
    }
    const QString waiting = story.isDelivery() ? Text::tr("Queue") : story.nouns().messages;
    const QString direct = Text::tr("No queue: direct calls");
    const bool hasRoom = art::fits(direct, appFont(15, QFont::Bold), layout.headingOf(StagePart::Queue).width());
    const QString noQueue = hasRoom ? direct : Text::tr("No queue");
    title(StagePart::Queue, hasQueue ? waiting : noQueue);
    paintWayOut(painter, theme, layout);
    if (!options.isRacing) {
        paintDestination(painter, theme, layout);
    }
    if (hasBin) {
        art::drawAt(painter, layout.bin, [&] { art::bin(painter, theme); });
    }
    if (options.hasProcessingList) {
        paintSecondList(painter, theme, layout);
    }
    if (options.showsFailures) {
        art::box(painter, layout.retries, 12, theme.warning.soft, QPen(theme.warning.strong, 1));
        art::drawAt(painter, layout.deadLetters, [&] { art::tray(painter, theme); });
        title(StagePart::Retries, Text::tr("Trying again"));
        title(StagePart::DeadLetters, Text::tr("Dead letters"));
    }
}

} // namespace ql
