#pragma once

#include "core/live/live_run.h"
#include "core/redis/redis_backend.h"

namespace ql::redis {

/// A live run whose queue is on a server. Whatever else uses the same queue is counted too.
class RedisRun {
public:
    /// Throws `Error` if the scenario sets a key that a queue on Redis does not have.
    RedisRun(LiveSetup live, Setup setup);

    [[nodiscard]] LiveRun& run() { return run_; }
    [[nodiscard]] RedisBackend& server() { return *backend_; }

private:
    LiveSetup onServer(LiveSetup live, Setup setup);

    RedisBackend* backend_ = nullptr;
    LiveRun run_;
};

} // namespace ql::redis
