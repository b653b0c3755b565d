#include "tests/support/full_disk.h"

#include <csignal>
#include <utility>

#ifdef Q_OS_WIN
#include <stdexcept>
#else
#include <sys/resource.h>
#endif

namespace ql::test {

namespace {

quint64 exchangeFileLimit([[maybe_unused]] quint64 bytes) {
#ifdef Q_OS_WIN
    throw std::logic_error("Windows cannot limit the size of files. List this test in windows_skips.txt.");
#else
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t before = std::exchange(limit.rlim_cur, bytes);
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) {
        qFatal("The size of files cannot be limited.");
    }
    return before;
#endif
}

} // namespace

FullDisk::FullDisk(qint64 bytes) : before_(exchangeFileLimit(static_cast<quint64>(bytes))) {}

FullDisk::~FullDisk() {
    exchangeFileLimit(before_);
}

} // namespace ql::test
