#include "core/os/child_process.h"

#include "core/os/job_object.h"
#include "core/os/native_windows.h"

#include <QProcess>

#include <utility>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace ql::os {

namespace {

#ifdef Q_OS_WIN

class ProcessGroup : public QObject {
public:
    ProcessGroup(QProcess& process, std::uint64_t mostBytes) : QObject(&process), job_(mostBytes) {
        process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
            // A console of its own, and unseen, so that it cannot send Ctrl+C to the user's.
            arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
            created_ = arguments->processInformation;
        });
        connect(&process, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
            if (state == QProcess::Running) {
                job_.adopt(created_->hProcess, created_->hThread);
            }
        });
    }

    void kill() { job_.killAll(); }

private:
    JobObject job_;
    const PROCESS_INFORMATION* created_ = nullptr;
};

#else

class ProcessGroup : public QObject {
public:
    ProcessGroup(QProcess& process, std::uint64_t mostBytes) : QObject(&process) {
        process.setChildProcessModifier([mostBytes] {
            setpgid(0, 0);
            const rlimit memory{mostBytes, mostBytes};
            setrlimit(RLIMIT_DATA, &memory);
#ifdef Q_OS_LINUX
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        });
        connect(&process, &QProcess::started, this, [this, &process] { leader_ = process.processId(); });
    }

    /// Once, since the system may then give the number to another group.
    void kill() {
        const qint64 running = static_cast<QProcess*>(parent())->processId();
        if (const qint64 remembered = std::exchange(leader_, 0); running > 1 || remembered > 1) {
            killpg(static_cast<pid_t>(running > 1 ? running : remembered), SIGKILL);
        }
    }

private:
    /// `QProcess` forgets it when the process ends, which its children may outlive.
    qint64 leader_ = 0;
};

#endif

} // namespace

void confine(QProcess& process, std::uint64_t mostBytes) {
    new ProcessGroup(process, mostBytes);
}

void killWithDescendants(QProcess& process) {
    process.kill();
    for (QObject* child : process.children()) {
        if (auto* group = dynamic_cast<ProcessGroup*>(child)) {
            group->kill();
        }
    }
}

} // namespace ql::os
