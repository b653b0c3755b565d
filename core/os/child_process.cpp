#include "core/os/child_process.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace ql::os {

void confine([[maybe_unused]] QProcess& process, [[maybe_unused]] std::uint64_t mostBytes) {
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([mostBytes] {
        setpgid(0, 0);
        const rlimit memory{mostBytes, mostBytes};
        setrlimit(RLIMIT_DATA, &memory);
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
#endif
}

void killDescendants([[maybe_unused]] qint64 processId) {
#ifdef Q_OS_UNIX
    if (processId > 1) {
        killpg(static_cast<pid_t>(processId), SIGKILL);
    }
#endif
}

} // namespace ql::os
