#pragma once

#include "core/files/scenario_file.h"

#include <toml++/toml.h>

namespace ql {

/// A scenario from a whole file, or from a table inside another kind of file.
Scenario scenarioFrom(const toml::table& root, Ending ending);

} // namespace ql
