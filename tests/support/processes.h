#pragma once

#include <QtGlobal>

namespace ql::test {

[[nodiscard]] bool isAlive(qint64 processId);

/// As in a crash.
void killProcess(qint64 processId);

} // namespace ql::test
