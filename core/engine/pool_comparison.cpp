#include "core/engine/pool_comparison.h"

#include "core/engine/inline_engine.h"
#include "core/live/live_run.h"

#include <map>
#include <set>

namespace ql {

namespace {

/// Cut at the same minute for both pools.
Scenario sampleOf(Scenario scenario, PoolKind kind) {
    constexpr Count enoughSteps = 20'000;
    scenario.pool.kind = PoolKind::LeaderFollowers;
    Model model(scenario, DeadLetters::IfResent);
    runInlineFor(enoughSteps, model);
    scenario.minutes = std::max<Count>(1, std::chrono::ceil<std::chrono::minutes>(model.now()).count());
    scenario.pool.kind = kind;
    return scenario;
}

class LatencyMeter final : public EventSink {
public:
    void record(const Event& event) override {
        const auto isOneOf = [&event](auto... kinds) { return ((event.kind == kinds) || ...); };
        if (isOneOf(EventKind::Lead, EventKind::Follow)) {
            free_.insert(event.worker);
        } else if (isOneOf(EventKind::Take, EventKind::Leave, EventKind::Crash)) {
            free_.erase(event.worker);
        } else if (isOneOf(EventKind::OutageStart, EventKind::OutageEnd)) {
            isHalted_ = event.kind == EventKind::OutageStart;
            awaited_.clear();
        } else if (event.kind == EventKind::Arrive && !isHalted_ && awaited_.size() < free_.size()) {
            awaited_[event.order.id] = WallClock::now();
        } else if (event.kind == EventKind::Start && awaited_.contains(event.order.id)) {
            waits.push_back(WallClock::now() - awaited_.extract(event.order.id).mapped());
        } else if (isOneOf(EventKind::Reject, EventKind::Expire)) {
            awaited_.erase(event.order.id);
        }
    }

    std::vector<Duration> waits;

private:
    std::set<WorkerId> free_;
    std::map<OrderId, WallClock::time_point> awaited_;
    bool isHalted_ = false;
};

} // namespace

Totals countWith(PoolKind kind, Scenario scenario) {
    Model model(sampleOf(std::move(scenario), kind), DeadLetters::IfResent);
    constexpr Count mostSteps = 2'000'000; // For a single minute of millions of orders.
    runInlineFor(mostSteps, model);
    return model.totals();
}

Latency measureWith(PoolKind kind, Scenario scenario, const std::atomic<bool>& isCancelled) {
    const Scenario sample = sampleOf(std::move(scenario), kind);
    const double speed = toSeconds(oneMinute * sample.minutes.value());
    LatencyMeter meter;
    {
        LiveRun run({.scenario = sample,
                     .pace = Pace::playing({}, speed),
                     .listener = &meter,
                     .backend = inMemory(DeadLetters::IfResent)});
        const auto deadline = WallClock::now() + std::chrono::seconds{2};
        while (!isCancelled && WallClock::now() < deadline && !run.waitForEnd(std::chrono::milliseconds{50})) {
        }
    }
    return latencyOf(std::move(meter.waits));
}

Latency latencyOf(std::vector<Duration> waits) {
    std::ranges::sort(waits);
    return waits.empty() ? Latency{}
                         : Latency{std::ssize(waits), waits[waits.size() / 2], waits[(waits.size() * 99 - 1) / 100]};
}

} // namespace ql
