#pragma once

#include "core/model/problem.h"

#include <QString>

namespace ql {

inline constexpr int scenarioFormat = 1;

/// Whether a run that could never end is a fault.
enum class Ending : std::uint8_t { Optional, Required };

/// Both throw `InputError` with the line and the key.
Scenario parseScenario(const QString& toml, Ending ending = Ending::Optional);
/// Whoever opens a user's file must show the notices.
Scenario readScenario(const QString& path, Ending ending = Ending::Optional, Notices* notices = nullptr);

/// Leaves out what has its default value. Reading it back gives an equal scenario.
QString formatScenario(const Scenario& scenario);
/// Throws `WriteError`, or `InputError` if the file would be too large to open again.
void writeScenario(const QString& path, const Scenario& scenario);

} // namespace ql
