#pragma once

#include "core/files/strings.h"
#include "core/redis/queue.h"
#include "core/redis/servers/private_server.h"

#include <functional>

namespace ql::test {

inline constexpr const char* needsARealServer = "It needs a real server, and this run is on the stand-in.";

/// What `action` throws.
std::optional<redis::Trouble> troubleOf(const std::function<void()>& action);

/// Stops a process as if it hung, for as long as it lives.
class Freeze {
public:
    explicit Freeze(qint64 processId);
    ~Freeze();
    Freeze(const Freeze&) = delete;
    Freeze& operator=(const Freeze&) = delete;

private:
    qint64 processId_;
};

/// A port on loopback whose queue of connections is full, so that the system ignores a new client's packets.
class CrowdedPort {
public:
    CrowdedPort();

    [[nodiscard]] int number() const { return listener_.port(); }
    /// Makes room, and sends this to the first client that asks for anything.
    [[nodiscard]] bool answerNext(std::string_view reply) const;

private:
    os::Socket listener_ = os::Socket::listenOnLoopback(0);
    std::optional<os::Socket> crowd_;
};

/// For a class's server: this process's own, and below those that the system hands out.
std::vector<int> classPorts();

/// As a client sends it.
std::string requestBytes(const redis::Words& command);

Count blockedClients(const redis::Address& address);
/// "order 7001", and so on.
redis::Words numberedOrders(Count count);

} // namespace ql::test
