#pragma once

#include "core/model/broker.h"
#include "core/model/delivery.h"
#include "core/model/dispatcher_model.h"
#include "core/model/taxi.h"

#include <optional>
#include <vector>

namespace ql {

/// The workers: a pool whose handles are the gates and the retry timer.
class Fleet {
public:
    explicit Fleet(const Scenario& scenario, HandOverQueue handedOver = {});

    /// Calls `use` with whichever kind of pool this is.
    [[nodiscard]] auto withPool(auto use) const { return dispatcher_ ? use(*dispatcher_) : use(pool_); }

    /// Moves one taxi on. Returns the number of transitions.
    Count step(const Moment& moment, Broker& broker, WorkerId id, Stride stride);

    /// The invoice that a taxi is processing, if its attempt is set to make one.
    [[nodiscard]] std::optional<Delivery> deliveryOf(const Scenario& scenario, WorkerId id) const;
    /// The handler has failed it.
    void failAttempt(WorkerId id) { taxis_[id].outcome = Outcome::Failure; }

    /// A taxi between two waits, or 0.
    [[nodiscard]] WorkerId moving() const { return moving_.empty() ? WorkerId{0} : moving_.front(); }
    [[nodiscard]] const std::vector<WorkerId>& allMoving() const { return moving_; }
    [[nodiscard]] bool isMoving(WorkerId id) const;
    /// The taxi whose attempt or repair ends first, or 0.
    [[nodiscard]] WorkerId firstDue() const { return agenda_.empty() ? WorkerId{0} : agenda_.back(); }
    [[nodiscard]] Duration dueAt(WorkerId id) const { return clock_.runTimeOf(taxis_[id].dueAt); }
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
    void setHalted(const Moment& moment, bool isHalted);

    [[nodiscard]] bool isHalted() const { return clock_.isHalted(); }
    [[nodiscard]] Duration workClock(Duration now) const { return clock_.at(now); }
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
    [[nodiscard]] const PoolModel& pool() const { return pool_; }
    [[nodiscard]] bool hasDispatcher() const { return dispatcher_.has_value(); }
    [[nodiscard]] const HandOverQueue& handOverQueue() const { return handOverQueue_; }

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
    Order unload(const Moment& moment, WorkerId id);

    PoolModel pool_;
    std::optional<DispatcherModel> dispatcher_;
    HandOverQueue handOverQueue_;
    /// The thread that watches the handles has found nothing to do, so the next event has to wake it.
    bool isWatcherBlocked_ = true;
    std::vector<Taxi> taxis_{1};
    std::vector<WorkerId> moving_;
    /// The taxis with a due time, the earliest last.
    std::vector<WorkerId> agenda_;
    Rate rate_;
    Duration meanServiceTime_{};
    WorkClock clock_;
};

} // namespace ql
