#include "ui/stage/art.h"
#include "ui/stage/stage_view.h"
#include "ui/text/event_text.h"
#include "ui/text/text.h"

#include <QMouseEvent>
#include <QPainter>

namespace ql {

void StageView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(targetAt(event->position()).index() == 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void StageView::mousePressEvent(QMouseEvent* event) {
    activate(targetAt(event->position()), event->globalPosition().toPoint());
}

void StageView::keyPressEvent(QKeyEvent* event) {
    const auto all = targets();
    const int step = (event->key() == Qt::Key_Down ? 1 : 0) - (event->key() == Qt::Key_Up ? 1 : 0);
    chosen_ = (chosen_ % all.size() + step + all.size()) % all.size();
    const auto& [target, area] = all[chosen_];
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activate(target, mapToGlobal(toWidget(area.center())));
    } else if (step == 0) {
        event->ignore();
    } else if (const auto* taxi = std::get_if<WorkerId>(&target)) {
        setAccessibleName(Text::tr("Taxi %1").arg(*taxi));
    } else if (const auto* order = std::get_if<Order>(&target)) {
        setAccessibleName(
            (options_.story.isDelivery() ? Text::tr("Order %1") : Text::tr("No. %1")).arg(orderName(*order)));
    } else {
        setAccessibleName(std::get<StagePart>(target) == StagePart::Invoices ? options_.story.nouns().results
                                                                             : Text::tr("Dead letters"));
    }
    update();
}

void StageView::activate(const Target& target, QPoint globalPoint) {
    if (const auto* taxi = std::get_if<WorkerId>(&target)) {
        emit taxiClicked(*taxi, globalPoint);
    } else if (const auto* order = std::get_if<Order>(&target)) {
        emit orderClicked(*order, globalPoint);
    } else if (const auto* part = std::get_if<StagePart>(&target)) {
        emit partClicked(*part);
    }
}

QList<std::pair<StageView::Target, QRectF>> StageView::targets() const {
    const StageLayout layout = stageLayout();
    const auto placed = [](const QRectF& shape, const auto& sprite) {
        return QRectF(sprite.point + shape.topLeft() * sprite.scale, shape.size() * sprite.scale);
    };
    QList<std::pair<Target, QRectF>> all{{StagePart::Invoices, layout.areaOf(StagePart::Invoices)}};
    std::vector<TaxiSprite> taxis = scene_.taxis;
    std::ranges::sort(taxis, {}, [](const TaxiSprite& sprite) { return sprite.taxi.id; });
    for (const TaxiSprite& sprite : taxis) {
        all.append({sprite.taxi.id, placed(art::taxiBounds, sprite)});
    }
    for (const CardSprite& sprite : scene_.cards) {
        all.append(
            {sprite.order, placed({{-art::cardSize.width() / 2, -art::cardSize.height() / 2}, art::cardSize}, sprite)});
    }
    if (options_.showsFailures) {
        all.append({StagePart::DeadLetters, layout.areaOf(StagePart::DeadLetters)});
    }
    return all;
}

StageView::Target StageView::targetAt(QPointF widgetPoint) const {
    const QPointF point = stageLayout().toPixels().inverted().map(widgetPoint);
    Target found;
    for (const auto& [target, area] : targets()) { // The invoices come first, and a card lies on top of a taxi.
        const bool isCovered =
            found.index() != 0 && (std::holds_alternative<StagePart>(found) || !std::holds_alternative<Order>(target));
        found = area.contains(point) && !isCovered ? target : found;
    }
    const auto* part = std::get_if<StagePart>(&found);
    const bool hasInvoices = options_.story.isDelivery() && !options_.isRacing;
    return part != nullptr && *part == StagePart::Invoices && !hasInvoices ? Target() : found;
}

void StageView::paintFocus(QPainter& painter, const StageLayout& layout) const {
    const auto all = targets();
    const QRectF ring =
        all[chosen_ % all.size()].second.adjusted(-3, -3, 3, 3) & QRectF({1, 1}, layout.size - QSizeF(2, 2));
    art::box(painter, ring, 8, Qt::transparent, QPen(Theme::current().card, 7)); // Or it would be lost on the road.
    art::box(painter, ring, 8, Qt::transparent, QPen(Theme::current().accent.strong, 3));
}

} // namespace ql
