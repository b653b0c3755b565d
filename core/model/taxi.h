#pragma once

#include "core/model/attempt_policy.h"

#include <optional>
#include <utility>
#include <vector>

namespace ql {

/// The thread that a dispatcher pool has besides its taxis.
inline constexpr auto dispatcherId = static_cast<WorkerId>(limits::workers + 1);

enum class Duty : std::uint8_t { Absent, OnDuty, Leaving, Crashed };

/// The workers' time, which stands still during an outage.
class WorkClock {
public:
    void halt(Duration now) { haltedAt_ = now; }
    void resume(Duration now) { haltedFor_ += now - std::exchange(haltedAt_, never); }

    [[nodiscard]] bool isHalted() const { return haltedAt_ != never; }
    [[nodiscard]] Duration at(Duration now) const { return std::min(haltedAt_, now) - haltedFor_; }
    /// The run's time at which it will show `time`, as far as is known.
    [[nodiscard]] Duration runTimeOf(Duration time) const {
        return time == never || isHalted() ? never : time + haltedFor_;
    }

    bool operator==(const WorkClock&) const = default;

private:
    Duration haltedAt_ = never;
    Duration haltedFor_{};
};

/// Its times are on the work clock.
struct Taxi {
    Duty duty = Duty::Absent;
    /// How the attempt in hand is going to end.
    Outcome outcome = Outcome::Success;
    HandleId handle = 0;
    std::optional<Order> order = std::nullopt;
    /// The event that it selected, if another taxi that had selected the same has taken it first.
    std::optional<Order> sharedEvent = std::nullopt;
    /// Done, but the queue hears of it only when the taxi rejoins the pool.
    std::optional<Order> unacknowledged = std::nullopt;
    Duration startedAt{};
    Duration serviceTime{};
    /// When the attempt ends, or the crashed taxi starts again.
    Duration dueAt = never;
    Duration joinedAt{};
    Duration busyFor{};
    Count invoices = 0;

    [[nodiscard]] bool counts() const { return duty == Duty::OnDuty || duty == Duty::Crashed; }

    void load(const Order& taken, HandleId from, Duration now) {
        order = taken;
        order->wasTaken = true;
        handle = from;
        startedAt = now;
    }

    /// Returns when the attempt ends.
    Duration start(const AttemptPlan& plan) {
        outcome = plan.outcome;
        serviceTime = plan.serviceTime;
        return startedAt + plan.length;
    }

    Order unload(Duration now) {
        busyFor += now - startedAt;
        const Order carried = order.value();
        order.reset();
        return carried;
    }

    bool operator==(const Taxi&) const = default;
};

/// What a dispatcher has taken and no taxi has collected yet, with the handle of each.
using HandOverQueue = std::vector<std::pair<Order, HandleId>>;

/// Of those that no taxi has taken yet, or `never`.
inline Duration oldestArrivalIn(const HandOverQueue& queue) {
    Duration oldest = never;
    for (const auto& [order, handle] : queue) {
        oldest = std::min(oldest, order.wasTaken ? never : order.arrivedAt);
    }
    return oldest;
}

/// Makes the number of taxis `wanted`: it adds the lowest free numbers, or sends the highest away.
void resizeFleet(Count wanted, WorkerId highestId, auto counts, auto add, auto remove) {
    Count missing = wanted;
    for (WorkerId id = 1; id <= highestId; ++id) {
        missing -= counts(id) ? 1 : 0;
    }
    for (WorkerId id = 1; missing > 0; ++id) {
        if (id > highestId || !counts(id)) {
            add(id);
            --missing;
        }
    }
    for (WorkerId id = highestId; missing < 0; --id) {
        if (counts(id)) {
            remove(id);
            ++missing;
        }
    }
}

} // namespace ql
