#pragma once

#include <QtGlobal>

#include <cstdint>

class QProcess;

namespace ql::os {

/// As far as the system allows, the process gets a group of its own and a limit on its memory, and
/// ends with this one even if this one is killed. Call it before the start.
void confine(QProcess& process, std::uint64_t mostBytes);

/// Ends whatever a confined process has started.
void killDescendants(qint64 processId);

} // namespace ql::os
