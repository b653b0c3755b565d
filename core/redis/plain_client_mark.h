#pragma once

#include <cstdint>

namespace ql::redis {

/// The `value` of a `Join`, `Take` or `Leave` whose taxi is a plain client, and not one of QueueLab's workers, and of a
/// `Discard` that stands for whatever such a client has taken out of the list.
inline constexpr std::int64_t plainClientMark = -1;

} // namespace ql::redis
