#include "ui/chart/plot_data.h"

#include "ui/text/formats.h"

#include <cmath>

namespace ql {

bool Curve::isJagged() const {
    double highest = 0;
    double travel = 0;
    for (qsizetype index = 1; index < points.size(); ++index) {
        highest = std::max(highest, points[index].y());
        travel += std::abs(points[index].y() - points[index - 1].y());
    }
    return points.size() > 60 && travel > 20 * highest;
}

Axis numberAxis(double min, double highest, int mostMarks, double smallestStep, const QString& title) {
    const double rough = std::max((highest - min) / mostMarks, smallestStep);
    const double magnitude = std::pow(10.0, std::floor(std::log10(rough)));
    double step = magnitude;
    for (const double factor : {2.0, 5.0, 10.0}) {
        step = step < rough * (1 - 1e-9) ? magnitude * factor : step;
    }
    const auto first = static_cast<Count>(std::floor(min / step + 1e-9));
    const Count last = std::max(static_cast<Count>(std::ceil(highest / step - 1e-9)), first + 1);

    Axis axis{static_cast<double>(first) * step, static_cast<double>(last) * step, {}, title};
    for (Count index = first; index <= last; ++index) {
        const double value = static_cast<double>(index) * step;
        axis.marks.append({value, numberText(value, 6)});
    }
    return axis;
}

Axis valueAxis(const QList<Curve>& curves, double smallestStep, const QString& title) {
    double highest = smallestStep * 4;
    for (const Curve& curve : curves) {
        for (qsizetype index = 0; index < curve.points.size(); ++index) {
            highest = std::max(highest, curve.points[index].y() + curve.margins.value(index));
        }
    }
    return numberAxis(0, highest, 4, smallestStep, title);
}

} // namespace ql
