#pragma once

#include "core/engine/sweep.h"
#include "ui/chart/plot_data.h"

namespace ql {

/// One metric over the varied setting, with its confidence intervals.
PlotData sweepPlot(const Setting& setting, const std::vector<SweepRow>& rows, Metric metric);

/// The mean wait over the utilisation, from a sweep of the order rate, with the Erlang C curve.
PlotData loadCurvePlot(const Scenario& scenario, const std::vector<SweepRow>& rows);

} // namespace ql
