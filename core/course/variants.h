#pragma once

#include "core/course/lesson.h"
#include "core/course/variant_code.h"

namespace ql {

/// The scenario with other numbers of like difficulty, for which paper and run still agree.
/// Printed codes depend on this: the same variant must give the same numbers in every release.
Scenario varied(const NumberTable& table, const Scenario& scenario, Variant variant,
                const JobReport& report = ignoreProgress);

/// Whether the run gives the numbers of the table's key.
bool agreesWithItsRun(const NumberTable& table, const Scenario& scenario);

} // namespace ql
