#pragma once

#include "core/files/scenario_file.h"

#include <toml++/toml.h>

namespace ql {

/// A scenario from a whole file, or from a table inside a lesson. There it starts from `base`, which
/// the key `base` names, and adds to its outages and actions.
Scenario scenarioFrom(const toml::table& root, Ending ending, Notices& notices,
                      const std::optional<Scenario>& base = std::nullopt);

} // namespace ql
