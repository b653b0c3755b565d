#include "ui/chart/sweep_plot.h"

#include "core/course/formulas.h"
#include "ui/text/formats.h"
#include "ui/text/setting_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

namespace ql {

PlotData sweepPlot(const Setting& setting, const std::vector<SweepRow>& rows, Metric metric) {
    const bool isShare = setting.domain.kind == ValueKind::Share;
    const double factor = isShare ? 100 : 1;
    const QColor accent = Theme::current().accent.strong;
    Curve line{{}, Curve::Style::Line, accent};
    const bool hasMargins =
        std::ranges::any_of(rows, [metric](const SweepRow& row) { return row[metric].margin.has_value(); });
    Curve dots{hasMargins ? Text::tr("mean with 95% confidence interval") : QString(), Curve::Style::Dots, accent};
    constexpr std::size_t mostPoints = 200;
    for (std::size_t index = 0; index < rows.size(); index += rows.size() / mostPoints + 1) {
        if (const Estimate& estimate = rows[index][metric]; estimate.mean) {
            line.points << QPointF(rows[index].value * factor, *estimate.mean);
            dots.margins << estimate.margin.value_or(0);
        }
    }
    dots.points = line.points;

    const auto withUnit = [](const QString& label, bool inSeconds) {
        return inSeconds ? Text::tr("%1 (s)").arg(label) : label;
    };
    const QString label = settingText(setting).label;
    const bool hasLowerBounds =
        std::ranges::any_of(rows, [metric](const SweepRow& row) { return row.isLowerBound(metric); });
    const QString figure = hasLowerBounds ? Text::tr("%1, at least").arg(metricLabel(metric)) : metricLabel(metric);
    const double first = rows.empty() ? 0 : rows.front().value * factor;
    const double last = rows.empty() ? 1 : rows.back().value * factor;
    PlotData data{numberAxis(first, last, 8, setting.domain.kind == ValueKind::Whole ? 1 : 0.001,
                             isShare ? label + " (%)" : withUnit(label, setting.domain.kind == ValueKind::Seconds)),
                  valueAxis({dots}, isTime(metric) ? 0.1 : 1, withUnit(figure, isTime(metric))),
                  {line, dots}};
    data.readOut = [rows, metric, factor, label](double x) {
        if (rows.empty()) {
            return QStringList{};
        }
        const SweepRow& row = *std::ranges::min_element(
            rows, {}, [&](const SweepRow& other) { return std::abs(other.value * factor - x); });
        const QString margin = row[metric].margin ? " ± " + metricText(metric, row[metric].margin) : QString();
        return QStringList{
            Text::tr("%1: %2").arg(label, numberText(row.value * factor)),
            Text::tr("%1: %2").arg(metricLabel(metric),
                                   atLeastIf(row.isLowerBound(metric), metricText(metric, row[metric].mean) + margin))};
    };
    return data;
}

PlotData loadCurvePlot(const Scenario& scenario, const std::vector<SweepRow>& rows) {
    PlotData data = sweepPlot(*findSetting(orderRateKey), rows, Metric::MeanWait);
    const double percentPerOrder = 100 / formulas::capacity(scenario);
    Curve& measured = data.curves.back();
    measured.name = Text::tr("measured");
    for (QPointF& point : measured.points) {
        point.rx() *= percentPerOrder;
    }
    Curve formula{Text::tr("formula (Erlang C)"), Curve::Style::Line, Theme::current().warning.strong};
    for (int tenths = 0; tenths < 1000; tenths += 2) {
        const double percent = tenths / 10.0;
        const double wait = formulas::meanWaitSeconds(scenario.workers.count, scenario.workers.rate.perMinute(),
                                                      percent / percentPerOrder);
        if (wait <= data.y.max) {
            formula.points << QPointF(percent, wait);
        }
    }
    data.curves.front() = formula;
    data.x = numberAxis(0, 100, 10, 1, Text::tr("Utilisation (%)"));
    data.readOut = [byRate = data.readOut, percentPerOrder](double percent) {
        return byRate(percent / percentPerOrder);
    };
    return data;
}

} // namespace ql
