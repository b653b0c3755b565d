#pragma once

#include "core/engine/sweep.h"
#include "ui/chart/plot_data.h"

namespace ql {

/// One metric over the varied setting, with its confidence intervals.
PlotData sweepPlot(const Setting& setting, const std::vector<SweepRow>& rows, Metric metric);

} // namespace ql
