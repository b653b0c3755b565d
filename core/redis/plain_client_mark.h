#pragma once

#include <cstdint>

namespace ql::redis {

/// The `value` of a `Join`, `Take` or `Leave` whose taxi is a plain client, and not one of QueueLab's workers.
inline constexpr std::int64_t plainClientMark = -1;

} // namespace ql::redis
