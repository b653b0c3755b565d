#pragma once

#include <system_error>

namespace ql::os {

/// Waits until an open file's contents are on its storage. A network folder may say only now that it is full.
[[nodiscard]] std::error_code syncToStorage(int descriptor);

} // namespace ql::os
