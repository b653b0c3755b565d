#pragma once

#include <cstdint>

class QProcess;

namespace ql::os {

/// As far as the system allows, the process gets a group of its own and a limit on its memory, and
/// ends with this one even if this one is killed. Call it once, before the first start.
void confine(QProcess& process, std::uint64_t mostBytes);

/// Ends a confined process, if it still runs, and whatever it has started. It does not wait for them.
void killWithDescendants(QProcess& process);

} // namespace ql::os
