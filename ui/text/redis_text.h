#pragma once

#include "core/redis/consume_mode.h"
#include "core/redis/error.h"

#include <QString>

namespace ql {

/// What is wrong, and how to mend it.
QString troubleText(const redis::Trouble& trouble);
QString modeText(redis::ConsumeMode mode);

} // namespace ql
