#pragma once

#include "core/pool/handle.h"

#include <concepts>
#include <vector>

namespace ql {

using ThreadId = std::uint16_t;

/// The three states of the Leader/Followers pattern.
enum class Role : std::uint8_t { Leader, Follower, Processing };

/// The line of its loop that a thread runs next.
enum class Line : std::uint8_t { Outside, Join, Doze, Sleep, Select, Promote, Take, Resume, Process };

/// Which sleeping thread is woken next. The last one in has the warmest cache; the first is fair.
enum class Rank : std::uint8_t { FirstInFirstOut, LastInFirstOut };

inline ThreadId takeNext(std::vector<ThreadId>& sleepers, Rank rank) {
    const auto next = rank == Rank::FirstInFirstOut ? sleepers.begin() : sleepers.end() - 1;
    const ThreadId id = *next;
    sleepers.erase(next);
    return id;
}

/// What a pool serves: it owns the events behind the handles, and hears of every transition.
template <class Host>
concept PoolHost = requires(Host& host, ThreadId thread, HandleId handle) {
    { host.hasEvent(handle) } -> std::same_as<bool>;
    { host.take(thread, handle) } -> std::same_as<bool>;
    host.leads(thread);
    host.follows(thread);
    host.selects(thread, handle);
    host.starts(thread);
    host.finishes(thread);
};

} // namespace ql
