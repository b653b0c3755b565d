#pragma once

#include "core/redis/connection.h"

#include <optional>

namespace ql::redis {

/// The name of a connection that the server's list of clients is not searched for: a worker's or a console's, which its
/// window tells of.
inline constexpr std::string_view hiddenName = "queuelab-hidden";

struct BlockedClient {
    std::string id;
    /// Its name, or else its command. Never empty.
    std::string label;
};

/// The clients that block on the queue, the oldest first. A server does not tell which key a client waits for. So on a
/// private one they are all that wait for a list, and on a shared one only those named "QUEUE:LABEL".
/// Empty if the server does not let this user list clients. Throws `Error`.
std::optional<std::vector<BlockedClient>> listBlockedClients(Connection& connection, Tenancy tenancy);

} // namespace ql::redis
