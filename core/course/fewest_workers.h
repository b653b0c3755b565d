#pragma once

#include "core/course/lesson.h"

namespace ql {

/// The lowest `workers.count` whose run meets all the goals, if there is one.
std::optional<Count> findFewestWorkers(const std::vector<Goal>& goals, const Scenario& scenario,
                                       const JobReport& report = ignoreProgress);

} // namespace ql
