#pragma once

#include "core/redis/taxi_rank.h"

namespace ql::redis {

/// The thread that renews this process's leases, and reclaims the orders of workers that have died.
class Heartbeat {
public:
    /// Expects the run's lock.
    Heartbeat(Session& session, TaxiRank& rank);

    /// Has the next beat come now. Expects the run's lock.
    void hasten();
    /// Without the lock, once the taxis have ended. It gives back every claim, in their order, and signs off.
    void close();

private:
    void threadMain();
    /// Returns the time until the next one.
    Duration beat(Lock& lock);
    [[nodiscard]] std::vector<Settlement> reclaim(const Claimed& expired) const;

    Session& session_;
    TaxiRank& rank_;
    Queue& queue_;
    std::optional<WallClock::time_point> ordersSince_;
    bool isHastened_ = false;
    bool isClosed_ = false;
    std::condition_variable wakeUp_;
    std::thread thread_;
};

} // namespace ql::redis
