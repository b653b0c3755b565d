#pragma once

#include "core/model/broker.h"
#include "core/model/limits.h"
#include "core/pool/dispatcher_pool.h"
#include "core/pool/thread_pool.h"

#include <optional>
#include <vector>

namespace ql {

/// The thread that a dispatcher pool has besides its taxis.
inline constexpr auto dispatcherId = static_cast<WorkerId>(limits::workers + 1);

enum class Duty : std::uint8_t { Absent, OnDuty, Leaving, Crashed };
enum class Outcome : std::uint8_t { Success, Failure, Crash };

/// Its times are on the fleet's work clock, which stands still during an outage.
struct Taxi {
    Duty duty = Duty::Absent;
    /// How the attempt in hand is going to end.
    Outcome outcome = Outcome::Success;
    HandleId handle = 0;
    std::optional<Order> order;
    /// The event that it selected, if another taxi that had selected the same has taken it first.
    std::optional<Order> sharedEvent;
    /// Done, but the queue hears of it only when the taxi rejoins the pool.
    std::optional<Order> unacknowledged;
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
    HandleId handle = 0;
};

/// The workers: a pool whose handles are the gates and the retry timer.
class Fleet {
public:
    explicit Fleet(const Scenario& scenario);

    /// Calls `use` with whichever kind of pool this is.
    [[nodiscard]] auto withPool(auto use) const { return dispatcher_ ? use(*dispatcher_) : use(pool_); }

    /// Moves one taxi on by one transition.
    std::optional<Delivery> step(const Moment& moment, Broker& broker, WorkerId id);

    /// A taxi between two waits, or 0.
    [[nodiscard]] WorkerId moving() const { return moving_.empty() ? WorkerId{0} : moving_.front(); }
    [[nodiscard]] const std::vector<WorkerId>& allMoving() const { return moving_; }
    [[nodiscard]] bool isMoving(WorkerId id) const;
    /// The taxi whose attempt or repair ends first, or 0.
    [[nodiscard]] WorkerId firstDue() const { return agenda_.empty() ? WorkerId{0} : agenda_.back(); }
    [[nodiscard]] Duration dueAt(WorkerId id) const {
        const Duration due = taxis_[id].dueAt;
        return due == never || haltedAt_ ? never : due + haltedFor_;
    }
    /// The leader or the dispatcher, if it has something to do, or 0.
    [[nodiscard]] WorkerId readyWatcher(const Broker& broker) const {
        if (isHalted() || (broker.waiting() == 0 && handOverQueue_.empty())) {
            return 0;
        }
        return withPool([&](const auto& pool) { return pool.readyWatcher(Orders{*this, broker}).value_or(0); });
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
    [[nodiscard]] Line line(WorkerId id) const {
        return withPool([id](const auto& pool) { return pool.line(id); });
    }
    [[nodiscard]] Role role(WorkerId id) const {
        return withPool([id](const auto& pool) { return pool.role(id); });
    }
    /// It stays empty if there is a dispatcher.
    [[nodiscard]] const ThreadPool& pool() const { return pool_; }
    [[nodiscard]] bool hasDispatcher() const { return dispatcher_.has_value(); }
    [[nodiscard]] const std::vector<std::pair<Order, HandleId>>& handOverQueue() const { return handOverQueue_; }

    bool operator==(const Fleet&) const = default;

private:
    struct Orders {
        const Fleet& fleet;
        const Broker& broker;
        [[nodiscard]] bool hasEvent(HandleId handle) const { return !fleet.isHalted() && broker.hasEvent(handle); }
        [[nodiscard]] std::size_t handedOver() const { return fleet.handOverQueue_.size(); }
    };
    class Host;

    void changePool(auto change) { dispatcher_ ? change(*dispatcher_) : change(pool_); }
    void add(const Moment& moment, WorkerId id);
    void enterPool(WorkerId id);
    void leavePool(const Moment& moment, Broker& broker, WorkerId id);
    void depart(const Moment& moment, Broker& broker, WorkerId id);
    void schedule(WorkerId id, Duration at);
    void unschedule(WorkerId id);
    Order unload(const Moment& moment, WorkerId id, Order order);

    ThreadPool pool_;
    std::optional<DispatcherPool> dispatcher_;
    std::vector<std::pair<Order, HandleId>> handOverQueue_;
    /// The thread that watches the handles has found nothing to do, so the next event has to wake it.
    bool isWatcherBlocked_ = true;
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
