#pragma once

#ifdef _WIN32

#include <cstdint>

namespace ql::os {

/// Windows' group of processes. They share a limit on memory, and end with this object or this process.
class JobObject {
public:
    explicit JobObject(std::uint64_t mostBytes);
    ~JobObject();
    JobObject(const JobObject&) = delete;
    JobObject& operator=(const JobObject&) = delete;

    /// Lets a process run that was created suspended, and so has started no other. If it cannot join, it ends.
    void adopt(void* process, void* mainThread) const;
    void killAll() const;

private:
    void* handle_;
};

} // namespace ql::os

#endif
