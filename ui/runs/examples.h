#pragma once

#include "core/model/scenario.h"

namespace ql {

/// The scenarios that come with the application, in the gallery's order.
std::vector<Scenario> exampleScenarios();
/// The first of them.
Scenario lunchRush();

} // namespace ql
