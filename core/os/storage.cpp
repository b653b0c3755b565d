#include "core/os/storage.h"

#include "core/os/native_windows.h"

#include <cerrno>

#ifdef _WIN32
#include <array>
#include <io.h>
#include <string>
#else
#include <unistd.h>
#endif

namespace ql::os {

namespace {

std::error_code causeOfSync(int result) {
    // Some file systems cannot do it at all.
    return {result == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno, std::generic_category()};
}

} // namespace

#ifdef _WIN32

namespace {

DWORD errorOfOpening(const std::filesystem::path& file, DWORD access, DWORD disposition, DWORD flags) {
    constexpr DWORD sharesAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE opened = CreateFileW(file.c_str(), access, sharesAll, nullptr, disposition, flags, nullptr);
    if (opened == INVALID_HANDLE_VALUE) {
        return GetLastError();
    }
    CloseHandle(opened);
    return ERROR_SUCCESS;
}

} // namespace

std::error_code syncToStorage(int descriptor) {
    return causeOfSync(_commit(descriptor));
}

/// A folder's attributes say nothing of its access lists, its share or its disk, so this tries.
bool mayWriteIn(const std::filesystem::path& folder) {
    constexpr DWORD quotaExceeded = 1295; // MinGW lacks ERROR_DISK_QUOTA_EXCEEDED.
    const DWORD error = errorOfOpening(folder / (".queuelab-" + std::to_string(GetCurrentProcessId())), GENERIC_WRITE,
                                       OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
    return error == ERROR_SUCCESS || error == ERROR_DISK_FULL || error == quotaExceeded;
}

bool isHeldOpen(const std::filesystem::path& file) {
    return errorOfOpening(file, DELETE, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL) == ERROR_SHARING_VIOLATION;
}

std::optional<std::filesystem::path> deviceNamedBy(const std::filesystem::path& file) {
    std::array<wchar_t, MAX_PATH> whole{};
    GetFullPathNameW(file.c_str(), MAX_PATH, whole.data(), nullptr);
    const std::wstring_view name(whole.data());
    return name.starts_with(LR"(\\.\)") ? std::optional<std::filesystem::path>(name) : std::nullopt;
}

#else

std::error_code syncToStorage(int descriptor) {
    return causeOfSync(fsync(descriptor));
}

bool mayWriteIn(const std::filesystem::path& folder) {
    return access(folder.c_str(), W_OK) == 0;
}

bool isHeldOpen(const std::filesystem::path& /*file*/) {
    return false;
}

std::optional<std::filesystem::path> deviceNamedBy(const std::filesystem::path& /*file*/) {
    return std::nullopt;
}

#endif

} // namespace ql::os
