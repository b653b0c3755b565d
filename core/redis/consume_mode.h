#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ql::redis {

/// How the threads of one process wait for orders.
enum class ConsumeMode : std::uint8_t {
    Polling,
    Blocking,
    /// Only those that hold a permit block.
    Semaphore,
    /// The connection is a handle, and only the leader blocks on it.
    LeaderFollowers,
    /// Plain `BLPOP`: a crash loses the order. It is there to show that.
    Unacknowledged,
};

inline constexpr auto consumeModeNames =
    std::to_array<std::string_view>({"polling", "blocking", "semaphore", "leader-followers", "blpop"});

} // namespace ql::redis
