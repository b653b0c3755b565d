#include "core/os/storage.h"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ql::os {

std::error_code syncToStorage(int descriptor) {
#ifdef _WIN32
    const int result = _commit(descriptor);
#else
    const int result = fsync(descriptor);
#endif
    // Some file systems cannot do it at all.
    return {result == 0 || errno == EINVAL || errno == ENOTSUP ? 0 : errno, std::generic_category()};
}

} // namespace ql::os
