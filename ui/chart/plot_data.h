#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>

#include <functional>
#include <optional>

namespace ql {

struct Curve {
    enum class Style : std::uint8_t { Area, Line, Dashed, Dots, Diamonds };

    /// Empty to leave it out of the legend.
    QString name;
    Style style = Style::Line;
    QColor color;
    QList<QPointF> points = {};
    /// Half the height of each point's error bar.
    QList<double> margins = {};

    [[nodiscard]] bool isJoined() const { return style <= Style::Dashed; }
    /// It goes up and down over its whole height many times.
    [[nodiscard]] bool isJagged() const;
};

struct Axis {
    struct Mark {
        double value = 0;
        QString label;
    };

    double min = 0;
    double max = 1;
    QList<Mark> marks = {};
    /// With its unit.
    QString title = {};
};

/// Everything that a plot shows. It knows nothing of the library that draws it.
struct PlotData {
    Axis x;
    Axis y;
    QList<Curve> curves = {};
    /// Stretches of the x axis to shade, such as outages.
    QList<std::pair<double, double>> bands = {};
    std::optional<double> cursor = std::nullopt;
    /// The lines to show when the mouse is at this x.
    std::function<QStringList(double)> readOut = {};
};

/// From `min` up to a round number at or above `highest`.
Axis numberAxis(double min, double highest, int mostMarks, double smallestStep, const QString& title);
/// From 0 to the top of the curves.
Axis valueAxis(const QList<Curve>& curves, double smallestStep, const QString& title);

} // namespace ql
