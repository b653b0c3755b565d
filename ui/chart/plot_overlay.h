#pragma once

#include "ui/chart/plot_data.h"

#include <QPen>
#include <QRectF>

class QPainter;

/// What a plot draws under and over its lines.
namespace ql::overlay {

/// From values to pixels.
struct Scale {
    QRectF area;
    const PlotData& data;

    QPointF operator()(QPointF value) const {
        return {area.left() + area.width() * (value.x() - data.x.min) / (data.x.max - data.x.min),
                area.bottom() - area.height() * (value.y() - data.y.min) / (data.y.max - data.y.min)};
    }
};

QPen penOf(const Curve& curve);

void paintShading(QPainter& painter, const Scale& scale);
void paintAxes(QPainter& painter, const Scale& scale);
void paintMarkers(QPainter& painter, const Scale& scale);
/// With the titles of the axes.
void paintLegend(QPainter& painter, const Scale& scale);
void paintReadOut(QPainter& painter, const Scale& scale, double x, const QStringList& lines);

} // namespace ql::overlay
