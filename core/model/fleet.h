#pragma once

#include "core/model/broker.h"
#include "core/pool/thread_pool.h"

#include <optional>
#include <vector>

namespace ql {

enum class Duty : std::uint8_t { Absent, OnDuty, Leaving, Crashed };
enum class Outcome : std::uint8_t { Success, Failure, Crash };

/// Its times are on the fleet's work clock, which stands still during an outage.
struct Taxi {
    Duty duty = Duty::Absent;
    /// How the attempt in hand is going to end.
    Outcome outcome = Outcome::Success;
    std::optional<Order> order;
    Duration startedAt{};
    Duration serviceTime{};
    /// When the attempt ends, or the crashed taxi starts again.
    Duration dueAt = never;

    Duration joinedAt{};
    Duration busyFor{};
    Count invoices = 0;

    [[nodiscard]] bool counts() const { return duty == Duty::OnDuty || duty == Duty::Crashed; }
    bool operator==(const Taxi&) const = default;
};

/// An invoice to make: the real work that a taxi's thread does for an order.
struct Delivery {
    Order order;
    WorkerId worker = 0;
    Duration at{};
    bool operator==(const Delivery&) const = default;
};

/// The workers: a Leader/Followers pool whose one handle is the queue.
class Fleet {
public:
    explicit Fleet(const Scenario& scenario) { setRate(scenario.workers.rate); }

    /// Moves one taxi on by one transition.
    std::optional<Delivery> step(const Moment& moment, Broker& broker, WorkerId id);

    /// A taxi between two waits, or 0.
    [[nodiscard]] WorkerId moving() const { return moving_.empty() ? WorkerId{0} : moving_.front(); }
    [[nodiscard]] bool isMoving(WorkerId id) const;
    /// The taxi whose attempt or repair ends first, or 0.
    [[nodiscard]] WorkerId firstDue() const { return agenda_.empty() ? WorkerId{0} : agenda_.back(); }
    [[nodiscard]] Duration dueAt(WorkerId id) const {
        const Duration due = taxis_[id].dueAt;
        return due == never || haltedAt_ ? never : due + haltedFor_;
    }
    /// The leader, if it has something to select, or 0.
    [[nodiscard]] WorkerId readyLeader(const Broker& broker) const {
        const WorkerId leader = pool_.leader().value_or(0);
        return leader != 0 && pool_.readyHandle(Orders{*this, broker}) ? leader : WorkerId{0};
    }

    /// Adds the lowest free numbers, or sends the highest away.
    void resize(const Moment& moment, Broker& broker, Count count);
    /// A taxi with an order finishes that attempt first.
    void remove(const Moment& moment, Broker& broker, WorkerId id);
    void crash(const Moment& moment, Broker& broker, WorkerId id);
    /// Work in hand keeps its pace.
    void setRate(Rate rate);
    void halt(const Moment& moment);
    void resume(const Moment& moment);

    [[nodiscard]] bool isHalted() const { return haltedAt_.has_value(); }
    [[nodiscard]] Duration workClock(Duration now) const { return haltedAt_.value_or(now) - haltedFor_; }
    [[nodiscard]] Count count() const;
    [[nodiscard]] bool hasOrders() const;
    [[nodiscard]] Rate rate() const { return rate_; }
    /// By id. The first entry is no taxi.
    [[nodiscard]] const std::vector<Taxi>& taxis() const { return taxis_; }
    [[nodiscard]] WorkerId highestId() const { return static_cast<WorkerId>(taxis_.size() - 1); }
    [[nodiscard]] Duty dutyOf(WorkerId id) const { return id < taxis_.size() ? taxis_[id].duty : Duty::Absent; }
    [[nodiscard]] const ThreadPool& pool() const { return pool_; }

    bool operator==(const Fleet&) const = default;

private:
    struct Orders {
        const Fleet& fleet;
        const Broker& broker;
        [[nodiscard]] bool hasEvent(HandleId /*queue*/) const { return !broker.queue().empty() && !fleet.isHalted(); }
    };
    class Host;

    void add(const Moment& moment, WorkerId id);
    void enterPool(WorkerId id);
    void leavePool(const Moment& moment, Broker& broker, WorkerId id);
    void depart(const Moment& moment, Broker& broker, WorkerId id);
    void schedule(WorkerId id, Duration at);
    void unschedule(WorkerId id);
    Order unload(const Moment& moment, WorkerId id, Order order);

    ThreadPool pool_{HandleSet{1}};
    std::vector<Taxi> taxis_{1};
    std::vector<WorkerId> moving_;
    /// The taxis with a due time, the earliest last.
    std::vector<WorkerId> agenda_;
    Rate rate_;
    Duration meanServiceTime_{};
    std::optional<Duration> haltedAt_;
    Duration haltedFor_{};
};

} // namespace ql
