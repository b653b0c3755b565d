#include "tests/support/processes.h"

#include "core/os/native_windows.h"

#include <QFile>

#include <csignal>

namespace ql::test {

#ifdef Q_OS_WIN

bool isAlive(qint64 processId) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(processId));
    const bool runs = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return runs;
}

void killProcess(qint64 processId) {
    HANDLE process = OpenProcess(PROCESS_TERMINATE, FALSE, static_cast<DWORD>(processId));
    TerminateProcess(process, 1);
    CloseHandle(process);
}

#else

bool isAlive(qint64 processId) {
    QFile status(QString("/proc/%1/stat").arg(processId));
    const bool isZombie = status.open(QIODevice::ReadOnly) && status.readAll().contains(") Z ");
    return !isZombie && ::kill(static_cast<pid_t>(processId), 0) == 0;
}

void killProcess(qint64 processId) {
    ::kill(static_cast<pid_t>(processId), SIGKILL);
}

#endif

} // namespace ql::test
