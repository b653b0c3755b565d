#pragma once

namespace ql::os {

/// Whether standard error goes to a terminal, and not to a file or a pipe.
[[nodiscard]] bool hasTerminalForMessages();

} // namespace ql::os
