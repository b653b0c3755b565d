#include "core/redis/redis_run.h"

#include "core/model/settings.h"

namespace ql::redis {
namespace {

/// Any other key is refused unless it has its default, so a new one is refused until it has been thought through here.
/// `first_gate` and `timeout_s` do nothing without keys that are refused.
constexpr auto supportedKeys = std::to_array<std::string_view>({"seed",
                                                                "starts_at",
                                                                "minutes",
                                                                "orders.per_minute",
                                                                "orders.spacing",
                                                                "orders.waiting",
                                                                "orders.broken",
                                                                "orders.first_gate",
                                                                "workers.count",
                                                                "workers.per_minute",
                                                                "workers.timing",
                                                                "workers.failure",
                                                                "workers.crash",
                                                                "workers.restart_after_s",
                                                                "queue.timeout_s",
                                                                "queue.capacity",
                                                                "queue.attempts",
                                                                "queue.retry_after_s",
                                                                "queue.backoff",
                                                                "queue.jitter",
                                                                "queue.acknowledgements",
                                                                "queue.lease_s"});

} // namespace

RedisRun::RedisRun(LiveSetup live, Setup setup) : run_(onServer(std::move(live), std::move(setup))) {}

LiveSetup RedisRun::onServer(LiveSetup live, Setup setup) {
    const Scenario& scenario = live.scenario;
    if (const Setting* setting = firstSettingOutside(supportedKeys, scenario)) {
        throw Error({Trouble::Kind::Unsupported, {}, std::string(setting->key)});
    }
    if (!scenario.queue.acknowledgements) {
        setup.mode = ConsumeMode::Unacknowledged;
    }
    live.backend = [this, chosen = std::move(setup)](LiveState& state, Workers& workers) {
        auto backend = std::make_unique<RedisBackend>(state, workers, chosen);
        backend_ = backend.get();
        return backend;
    };
    return live;
}

} // namespace ql::redis
