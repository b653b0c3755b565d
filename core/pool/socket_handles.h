#pragma once

#include "core/pool/handle_set.h"

#include <string>

namespace ql {

/// Bytes that have come over a connection, and the socket to answer on.
struct Received {
    std::string bytes;
    const os::Socket* socket = nullptr;
};

/// Listens on 127.0.0.1, and adds a handle for each client. A connection's events are processed one
/// after another, and it is closed when the client leaves or the handler fails an event.
/// With the port 0 the system chooses one. Returns the port. Throws `std::system_error`.
std::uint16_t listenOnLoopback(std::uint16_t port, HandleSet<Received>& handles, EventHandler<Received>& handler);

} // namespace ql
