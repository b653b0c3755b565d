#include "ui/stage/art.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql {

namespace {

void drawAt(QPainter& painter, QPointF point, auto draw) {
    painter.translate(point);
    draw();
    painter.translate(-point);
}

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
    loop(width, isHalted ? theme.bad.soft : theme.card, Qt::NoPen);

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
            art::text(painter, lane.adjusted(8, 0, 0, 0), Qt::AlignLeft, QString::number(gate + 1),
                      appFont(13, QFont::Bold), theme.muted);
        }
    } else if (hasQueue) {
        art::box(painter, queue, 12, theme.sunken, QPen(theme.line, 1.2));
    } else {
        painter.setPen(QPen(theme.outline, 1.6, Qt::DashLine));
        painter.drawLine(QPointF(layout.queue.left(), y), QPointF(layout.queue.right(), y));
    }
    const QPointF gate(queue.left() - 7, y);
    art::arrow(painter, {layout.phone.x() + 34, y}, gate - QPointF(5, 0), gate, QPen(theme.muted, 1.8));
    if (layout.options.showsHandles) {
        art::box(painter, layout.handleSet, 8, theme.card, QPen(theme.outline, 1.4));
        art::arrow(painter, {layout.queue.right() + 3, y}, {layout.queue.right() + 5, y},
                   {layout.handleSet.left() - 3, y}, QPen(theme.muted, 1.8));
    } else {
        art::arrow(painter, {layout.queue.right() + 7, y}, {layout.pickUp, y}, {layout.pickUp, y + 42},
                   QPen(theme.accent.strong, 1.8, Qt::DashLine));
    }
}

bool canLoseOrders(const Snapshot& snapshot) {
    const Scenario::Queue& queue = snapshot.scenario->queue;
    return snapshot.totals.losses() > 0 || !queue.enabled || queue.retention || !queue.acknowledgements ||
           (queue.capacity && queue.whenFull != WhenFull::Wait);
}

} // namespace

Scenery::Scenery(const Snapshot& snapshot, const StageLayout& stageLayout)
    : layout(stageLayout), hasQueue(snapshot.scenario->queue.enabled),
      queue(layout.queueFor(hasQueue ? snapshot.scenario->queue.capacity : std::nullopt)),
      hasBin(canLoseOrders(snapshot)), isHalted(snapshot.isHalted), isAppWaiting(snapshot.held > 0),
      hasDispatcher(snapshot.scenario->pool.kind == PoolKind::Dispatcher) {}

void Scenery::paint(QPainter& painter, const Theme& theme) const {
    if (const auto part = layout.options.highlight) {
        art::box(painter, layout.areaOf(*part), 12, theme.warning.soft, QPen(theme.taxi, 2.5));
    }
    paintRoad(painter, theme, layout, isHalted);
    paintQueue(painter, theme, layout, queue, hasQueue);
    drawAt(painter, layout.phone, [&] { art::phone(painter, theme, isAppWaiting ? theme.warning : theme.accent); });
    drawAt(painter, layout.invoices, [&] { art::invoices(painter, theme); });
    if (hasBin) {
        drawAt(painter, layout.bin, [&] { art::bin(painter, theme); });
    }

    const auto title = [&](StagePart part, const QString& words, Qt::Alignment alignment = Qt::AlignHCenter) {
        const QRectF area = layout.areaOf(part);
        art::text(painter, {area.left() + 4, 4, area.width() - 8, 20}, alignment, words, appFont(15, QFont::Bold),
                  theme.text);
    };
    title(StagePart::App, Text::tr("Delivery app"));
    title(StagePart::Queue, hasQueue ? Text::tr("Queue") : Text::tr("No queue: direct calls"), Qt::AlignLeft);
    title(StagePart::Invoices, Text::tr("Invoices"));
    if (layout.options.showsHandles) {
        art::text(painter, {layout.handleSet.left() - 4, 4, layout.handleSet.width() + 8, 20}, Qt::AlignHCenter,
                  hasDispatcher ? Text::tr("Dispatcher") : Text::tr("Handle set"), appFont(15, QFont::Bold),
                  theme.text);
    }
    if (layout.options.showsFailures) {
        art::box(painter, layout.retries, 12, theme.warning.soft, Qt::NoPen);
        drawAt(painter, layout.deadLetters, [&] { art::tray(painter, theme); });
        title(StagePart::Retries, Text::tr("Trying again"));
        title(StagePart::DeadLetters, Text::tr("Dead letters"));
    }
}

} // namespace ql
