#pragma once

#include "core/redis/connection.h"
#include "core/run/pace.h"

#include <optional>

namespace ql::redis {

/// By the server's own counters.
struct ServerLoad {
    /// Sent by producers and consumers, of any process. What scripts call inside is not counted.
    double commandsPerSecond = 0;
    Count blockedClients = 0;
};

class LoadMeter {
public:
    /// Since the call before. `ownScripts` is how many scripts the caller has run in between, only to
    /// watch. Empty the first time, and if the server's ACL forbids `INFO`. Throws `Error`.
    std::optional<ServerLoad> measure(Connection& connection, Count ownScripts);

private:
    std::optional<Count> commands_;
    WallClock::time_point at_;
};

} // namespace ql::redis
