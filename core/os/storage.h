#pragma once

#include <filesystem>
#include <optional>
#include <system_error>

namespace ql::os {

/// Waits until an open file's contents are on its storage. A network folder may say only now that it is full.
[[nodiscard]] std::error_code syncToStorage(int descriptor);

/// Whether this user may make files in the folder, if there is room for them.
[[nodiscard]] bool mayWriteIn(const std::filesystem::path& folder);

/// Whether another program keeps the file from being replaced, as Excel does on Windows.
[[nodiscard]] bool isHeldOpen(const std::filesystem::path& file);

/// The device that Windows takes the name for, whatever folder it stands in: `\\.\NUL` for `NUL`.
[[nodiscard]] std::optional<std::filesystem::path> deviceNamedBy(const std::filesystem::path& file);

} // namespace ql::os
