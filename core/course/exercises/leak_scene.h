#pragma once

#include "core/course/table_play.h"

namespace ql {

/// One process after another acquires a permit and crashes, until the last finds none.
std::shared_ptr<TablePlay> leakScene();

} // namespace ql
