#pragma once

#include "core/redis/command_log.h"
#include "core/redis/consume_mode.h"

#include <QStringList>

namespace ql {

/// The commands that a reader has been taught: the pops alone, or also the moves to a processing list.
enum class TaughtCommands : std::uint8_t { Pops, Moves };

/// Marks a command that was sent in another form.
inline constexpr QChar otherFormMark = u'*';

/// Each command under the name that a plain client would send for it, with what it does. Bookkeeping is left out.
QStringList commandLines(std::span<const redis::LoggedCommand> commands, redis::ConsumeMode mode,
                         TaughtCommands taught);

} // namespace ql
