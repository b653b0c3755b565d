#pragma once

#include "core/teaching/school_class.h"

namespace ql {

/// Beside the preferences and the progress files.
ClassStore storedClasses();

} // namespace ql
