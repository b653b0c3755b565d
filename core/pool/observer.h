#pragma once

#include "core/pool/leadership.h"

#include <cstddef>

namespace ql {

/// The three states of the Leader/Followers pattern.
enum class Role : std::uint8_t { Leader, Follower, Processing };

/// The line of `ThreadPool::join` that a thread runs next. Only a faulty pool has `Doze`: see `Safeguards`.
enum class Line : std::uint8_t { Outside, Join, Doze, Sleep, Select, Promote, Take, Resume, Process };

constexpr Role roleAt(Line line) {
    if (line == Line::Select || line == Line::Promote) {
        return Role::Leader;
    }
    return line == Line::Sleep ? Role::Follower : Role::Processing;
}

struct Transition {
    ThreadId thread = 0;
    Line to = Line::Outside;
    /// The thread that made this happen: the same one, unless it is being promoted or woken.
    ThreadId by = 0;
    /// From `Line::Promote` to `Line::Process`, the `id` of the handle that it has selected.
    std::size_t handle = 0;
    /// At `Line::Promote`: it had to be woken, as no handle was ready when it began to wait.
    bool hasBlocked = false;
};

/// Hears of every transition, in an order in which they could have happened one by one. It is
/// called from all the threads, at times with the pool's mutex held, so it must not call the pool.
class PoolObserver {
public:
    virtual ~PoolObserver() = default;
    virtual void observe(const Transition& transition) = 0;
};

} // namespace ql
