#pragma once

#include "core/files/scenario_file.h"

#include <toml++/toml.h>

namespace ql {

/// A scenario from a whole file, or from a table inside a lesson. There it starts from `base`, which
/// the key `base` names, and adds to its outages and actions.
Scenario scenarioFrom(const toml::table& root, Ending ending, Notices& notices,
                      const std::optional<Scenario>& base = std::nullopt);

/// What turns the one into the other, as lines of one table. Titles and descriptions aside.
std::vector<Problem::Change> changesBetween(const Scenario& from, const Scenario& to);

} // namespace ql
