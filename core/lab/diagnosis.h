#pragma once

#include "core/lab/finding.h"

namespace ql::lab {

/// With the states of a replay, makes a finding precise: its line, what became of a missing order, and the classic
/// mistake behind it. It also cuts the trace off where the finding shows.
void diagnose(Finding& finding, Trace& trace, const QString& code);

} // namespace ql::lab
