#pragma once

#include "core/course/exercise.h"

namespace ql::test {

/// Empty if the attempt asks for none.
inline Table tableOf(const Attempt& attempt) {
    const auto* table = std::get_if<Table>(&attempt.question());
    return table != nullptr ? *table : Table{};
}

} // namespace ql::test
