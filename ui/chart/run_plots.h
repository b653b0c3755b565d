#pragma once

#include "core/engine/player.h"
#include "ui/chart/plot_data.h"
#include "ui/text/story.h"

namespace ql {

/// Another run to draw beside the present one.
struct Companion {
    QString name;
    QColor color;
    Curve::Style style = Curve::Style::Line;
    BacklogTrace trace;
    Duration end{};
};

/// The stretch of time that the charts and the timeline show, and the width they have for it.
struct TimeSpan {
    Duration end{};
    int pixels = 1;
};

PlotData backlogPlot(const std::shared_ptr<const Snapshot>& snapshot, const QList<Companion>& companions,
                     const std::vector<std::pair<Duration, double>>& prediction, TimeSpan span, const Story& story);
PlotData flowPlot(const std::shared_ptr<const Snapshot>& snapshot, TimeSpan span, const Story& story);
PlotData waitPlot(const std::shared_ptr<const Snapshot>& snapshot, TimeSpan span);

/// Up to `end`, with the lowest and the highest value of every few pixels.
QList<QPointF> backlogPoints(const BacklogTrace& trace, Duration end, TimeSpan span);

} // namespace ql
