#include "core/os/job_object.h"

#include "core/os/native_windows.h"

#ifdef _WIN32

namespace ql::os {

JobObject::JobObject(std::uint64_t mostBytes) : handle_(CreateJobObjectW(nullptr, nullptr)) {
    constexpr DWORD mostProcesses = 64;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // Without the last flag, a crashed process would wait for somebody to close a dialog.
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_JOB_MEMORY |
                                              JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.BasicLimitInformation.ActiveProcessLimit = mostProcesses;
    limits.JobMemoryLimit = mostBytes;
    if (SetInformationJobObject(handle_, JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0) {
        CloseHandle(handle_);
        handle_ = nullptr;
    }
}

JobObject::~JobObject() {
    CloseHandle(handle_);
}

void JobObject::adopt(void* process, void* mainThread) const {
    if (AssignProcessToJobObject(handle_, process) != 0) {
        ResumeThread(mainThread);
    } else {
        TerminateProcess(process, 1);
    }
}

void JobObject::killAll() const {
    TerminateJobObject(handle_, 1);
}

} // namespace ql::os

#endif
