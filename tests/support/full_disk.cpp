#include "tests/support/full_disk.h"

#include <csignal>
#include <sys/resource.h>
#include <utility>

namespace ql::test {

namespace {

quint64 exchangeFileLimit(quint64 bytes) {
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlim_t before = std::exchange(limit.rlim_cur, bytes);
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) {
        qFatal("The size of files cannot be limited.");
    }
    return before;
}

} // namespace

FullDisk::FullDisk(qint64 bytes) : before_(exchangeFileLimit(static_cast<quint64>(bytes))) {}

FullDisk::~FullDisk() {
    exchangeFileLimit(before_);
}

} // namespace ql::test
