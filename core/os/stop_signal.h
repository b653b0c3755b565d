#pragma once

namespace ql::os {

/// From now on, Ctrl+C and a request to terminate do not end the process. They only raise a flag.
void catchStopSignals();
[[nodiscard]] bool isAskedToStop();

} // namespace ql::os
