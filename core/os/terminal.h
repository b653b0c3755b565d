#pragma once

namespace ql::os {

/// Whether standard error goes to a terminal, and not to a file or a pipe.
[[nodiscard]] bool hasTerminalForMessages();

/// From now on, the standard streams pass bytes as they are, and a terminal takes them for UTF-8.
void useUtf8Streams();

} // namespace ql::os
