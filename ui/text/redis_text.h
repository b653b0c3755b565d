#pragma once

#include "core/redis/console_command.h"
#include "core/redis/consume_mode.h"
#include "core/redis/error.h"

#include <QString>

namespace ql {

/// What is wrong, and how to mend it.
QString troubleText(const redis::Trouble& trouble);
QString consoleRefusalText(const redis::ConsoleRefusal& refusal, redis::Tenancy tenancy);
/// That the server is no real one.
QString standInText();
QString modeText(redis::ConsumeMode mode);

} // namespace ql
