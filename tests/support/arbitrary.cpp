#include "tests/support/arbitrary.h"

#include "core/files/scenario_file.h"

#include <rapidcheck.h>

#include <algorithm>

namespace ql::test {

namespace {

Duration anySeconds(Count low, Count high) {
    // Mostly whole, so that many things fall on one instant.
    return std::chrono::seconds{between(low, high)} +
           std::chrono::milliseconds{between(0, 3) == 0 ? between(0, 999) : 0};
}

double anyShare() {
    return coinFlip() ? 0 : static_cast<double>(between(1, 40)) / 100;
}

Rate anyRate(Count low, Count high) {
    return {between(low, high) * Rate::scale + (between(0, 4) == 0 ? between(0, 999) : 0)};
}

template <class Enum>
Enum anyUpTo(Enum last) {
    return static_cast<Enum>(between(0, static_cast<Count>(last)));
}

Scenario::Queue anyQueue(Count waiting) {
    return {.enabled = between(0, 5) != 0,
            .timeout = anySeconds(1, 20),
            .capacity = coinFlip() ? std::optional(waiting + between(1, 10)) : std::nullopt,
            .whenFull = anyUpTo(WhenFull::DropOldest),
            .attempts = between(1, 4),
            .retryAfter = anySeconds(0, 8),
            .backoff = anyUpTo(Backoff::Fixed),
            .jitter = coinFlip(),
            .acknowledgements = coinFlip(),
            .lease = anySeconds(0, 30),
            .duplicates = anyShare(),
            .reorder = anyShare(),
            .retention = coinFlip() ? std::optional(anySeconds(1, 60)) : std::nullopt};
}

} // namespace

bool forAll(const std::function<void()>& property) {
    return rc::check([&property] { property(); });
}

void require(bool condition, const std::string& what) {
    if (!condition) {
        RC_FAIL(what);
    }
}

Count between(Count low, Count high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

bool coinFlip() {
    return between(0, 1) == 1;
}

Command anyCommand() {
    using Kind = Command::Kind;
    const Kind kind = anyUpTo(Kind::Discard);
    switch (kind) {
    case Kind::SetWorkers:
        return {kind, between(0, 6)};
    case Kind::SetOrderRate:
        return {kind, anyRate(0, 60).thousandths};
    case Kind::SetWorkerRate:
        return {kind, anyRate(1, 40).thousandths};
    case Kind::SetOutage:
        return {kind, between(0, 1)};
    case Kind::Resend:
    case Kind::Discard:
        return {kind, kind == Kind::Resend ? between(0, 1) * 42 : 0,
                coinFlip() ? std::vector<OrderId>{} : std::vector<OrderId>{1, 2, 3, 5, 8, 13}};
    default:
        return {kind, between(1, 5)};
    }
}

Scenario anyScenario() {
    Scenario scenario;
    scenario.seed = static_cast<std::uint64_t>(between(0, 1'000'000));
    scenario.minutes = between(1, 5);
    for (Count minute = between(0, 4); minute > 0; --minute) {
        scenario.orders.schedule.push_back(anyRate(0, 60));
    }
    scenario.orders.steadyRate = scenario.orders.schedule.empty() ? anyRate(0, 60) : Rate{};
    scenario.orders.spacing = anyUpTo(Spacing::Random);
    scenario.orders.waiting = coinFlip() ? 0 : between(0, 20);
    scenario.orders.broken = anyShare();
    scenario.workers = {between(0, 5),     anyRate(5, 30), anyUpTo(Timing::Random), anyShare(), anyShare() / 2,
                        anySeconds(0, 15), coinFlip()};
    scenario.orders.gates = coinFlip() ? 1 : between(2, 3);
    scenario.orders.firstGate = coinFlip() ? std::optional(anyShare()) : std::nullopt;
    scenario.pool.kind = between(0, 2) == 0 ? PoolKind::Dispatcher : PoolKind::LeaderFollowers;
    scenario.pool.rank = anyUpTo(Rank::LastInFirstOut);
    scenario.queue = anyQueue(scenario.orders.waiting);
    for (Count count = between(0, 2); count > 0; --count) {
        scenario.outages.push_back({anySeconds(0, 200), anySeconds(1, 40)});
    }
    for (Count count = between(0, 10); count > 0; --count) {
        scenario.actions.push_back({anySeconds(0, 240), anyCommand()});
    }
    std::ranges::stable_sort(scenario.outages, {}, &Outage::at);
    std::ranges::stable_sort(scenario.actions, {}, &Action::at);
    RC_LOG(formatScenario(scenario).toStdString());
    return scenario;
}

} // namespace ql::test
