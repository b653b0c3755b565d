#pragma once

#include "core/os/sockets.h"

#include <chrono>
#include <cstddef>
#include <memory>
#include <vector>

namespace ql::os {

/// Blocks until some of many sockets can be read: with `epoll` on Linux, and `poll` elsewhere.
/// One thread waits at a time; any thread may call the rest. Throws `std::system_error`.
class Poller {
public:
    using Clock = std::chrono::steady_clock;

    Poller();
    ~Poller();
    Poller(const Poller&) = delete;
    Poller& operator=(const Poller&) = delete;

    void watch(SocketId socket, std::size_t key);
    void forget(SocketId socket);

    /// Adds the keys of the readable sockets to `ready`. It may return early with none.
    void wait(Clock::time_point deadline, std::vector<std::size_t>& ready);
    /// Ends the wait that is going on, or else the next one.
    void interrupt();

private:
    struct System;
    std::unique_ptr<System> system_;
};

} // namespace ql::os
