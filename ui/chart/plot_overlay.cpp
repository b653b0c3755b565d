#include "ui/chart/plot_overlay.h"

#include "ui/theme/theme.h"

#include <QPainter>

#include <ranges>

namespace ql::overlay {

namespace {

void paintMarker(QPainter& painter, const Curve& curve, QPointF point) {
    painter.setPen(QPen(Theme::current().card, 1.2));
    painter.setBrush(curve.color);
    if (curve.style == Curve::Style::Diamonds) {
        painter.drawPolygon(QPolygonF({{-9, 0}, {0, -9}, {9, 0}, {0, 9}}).translated(point));
    } else {
        painter.drawEllipse(point, 4, 4);
    }
}

} // namespace

QPen penOf(const Curve& curve) {
    const bool isDashed = curve.style == Curve::Style::Dashed;
    const double width = isDashed ? 1.6 : 2.0;
    // A thin line suits a jagged curve, and Qt draws it ten times as fast.
    return {curve.color, curve.isJagged() ? 1 : width, isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
            Qt::BevelJoin};
}

void paintShading(QPainter& painter, const Scale& scale) {
    const Theme& theme = Theme::current();
    painter.save();
    // The line on top hides the edge, and a plain fill is far quicker than an area series.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const auto& [from, to] : scale.data.bands) {
        painter.fillRect(QRectF(scale({from, scale.data.y.max}), scale({to, scale.data.y.min})) & scale.area,
                         theme.bad.soft);
    }
    for (const Curve& curve : scale.data.curves) {
        if (curve.style == Curve::Style::Area && !curve.points.isEmpty() && !curve.isJagged()) {
            QPolygonF outline{scale({curve.points.back().x(), 0}), scale({curve.points.front().x(), 0})};
            for (const QPointF& point : curve.points) {
                outline << scale(point);
            }
            QColor tint = curve.color;
            tint.setAlphaF(0.14F);
            painter.setBrush(tint);
            painter.drawPolygon(outline);
        }
    }
    painter.restore();
}

void paintAxes(QPainter& painter, const Scale& scale) {
    const Theme& theme = Theme::current();
    const QRectF& area = scale.area;
    painter.setFont(appFont(12));
    painter.setPen(theme.muted);
    for (const auto& [value, label] : scale.data.y.marks) {
        const double y = std::round(scale({0, value}).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), value == 0 ? theme.outline : theme.line);
        painter.drawText(QRectF(0, y - 10, area.left() - 8, 20), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         label);
    }
    for (const auto& [value, label] : scale.data.x.marks) {
        const double x = std::round(scale({value, 0}).x());
        const double width = QFontMetricsF(painter.font()).horizontalAdvance(label);
        painter.fillRect(QRectF(x, area.bottom(), 1, 5), theme.outline);
        painter.drawText(QPointF(std::min(x - width / 2, area.right() + 26 - width), area.bottom() + 19), label);
    }
}

void paintMarkers(QPainter& painter, const Scale& scale) {
    if (const auto x = scale.data.cursor) {
        painter.setPen(QPen(Theme::current().accent.strong, 1));
        painter.drawLine(scale({*x, scale.data.y.min}), scale({*x, scale.data.y.max}));
    }
    for (const Curve& curve : scale.data.curves) {
        painter.setPen(QPen(curve.color, 1.4));
        for (qsizetype index = 0; index < curve.margins.size(); ++index) {
            const QPointF point = curve.points[index];
            const QPointF low = scale({point.x(), std::max(0.0, point.y() - curve.margins[index])});
            const QPointF high = scale({point.x(), point.y() + curve.margins[index]});
            const QPointF cap(4, 0);
            painter.drawLines(QList<QLineF>{{low, high}, {low - cap, low + cap}, {high - cap, high + cap}});
        }
        for (const QPointF& point : curve.isJoined() ? QList<QPointF>{} : curve.points) {
            paintMarker(painter, curve, scale(point));
        }
    }
}

void paintLegend(QPainter& painter, const Scale& scale) {
    const Theme& theme = Theme::current();
    constexpr double baseline = 16;
    painter.setPen(theme.muted);
    painter.setFont(appFont(12, QFont::DemiBold));
    painter.drawText(QPointF(4, baseline), scale.data.y.title);
    painter.drawText(QRectF(scale.area.left(), scale.area.bottom() + 22, scale.area.width(), 20), Qt::AlignCenter,
                     scale.data.x.title);
    const double titleEnd = 20 + QFontMetricsF(painter.font()).horizontalAdvance(scale.data.y.title);

    painter.setFont(appFont(12));
    const QFontMetricsF metrics(painter.font());
    const auto entries = static_cast<double>(
        std::ranges::count(scale.data.curves, false, [](const Curve& curve) { return curve.name.isEmpty(); }));
    double right = scale.area.right() + 20;
    const double widest = (right - titleEnd) / std::max(entries, 1.0) - 38;
    for (const Curve& curve : std::views::reverse(scale.data.curves)) {
        if (curve.name.isEmpty()) {
            continue;
        }
        const QString name = metrics.elidedText(curve.name, Qt::ElideRight, widest);
        const double left = right - metrics.horizontalAdvance(name);
        painter.setPen(theme.muted);
        painter.drawText(QPointF(left, baseline), name);
        if (curve.isJoined()) {
            painter.setPen(penOf(curve));
            painter.drawLine(QPointF(left - 25, baseline - 4), QPointF(left - 6, baseline - 4));
        } else {
            paintMarker(painter, curve, {left - 12, baseline - 4});
        }
        right = left - 38;
    }
}

void paintReadOut(QPainter& painter, const Scale& scale, double x, const QStringList& lines) {
    const Theme& theme = Theme::current();
    painter.setPen(QPen(theme.muted, 1, Qt::DotLine));
    painter.drawLine(QPointF(x, scale.area.top()), QPointF(x, scale.area.bottom()));

    painter.setFont(appFont(12, QFont::DemiBold));
    const QString text = lines.join(u'\n');
    QRectF box({x + 10, 4}, QFontMetricsF(painter.font()).size(0, text) + QSizeF(18, 10));
    if (box.right() > scale.area.right()) {
        box.moveRight(x - 10);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(box, 6, 6);
    painter.setPen(theme.card);
    painter.drawText(box.adjusted(9, 0, 0, 0), Qt::AlignVCenter, text);
}

} // namespace ql::overlay
