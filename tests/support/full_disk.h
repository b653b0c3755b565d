#pragma once

#include <QtGlobal>

namespace ql::test {

/// While it lives, writing any file past a size really fails, in this process and in those that it starts.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    quint64 before_ = 0;
};

} // namespace ql::test
