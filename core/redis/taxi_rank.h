#pragma once

#include "core/live/workers.h"
#include "core/pool/thread_pool.h"
#include "core/redis/order_handle.h"
#include "core/redis/roster.h"

#include <map>

namespace ql::redis {

/// Where this process's taxis wait for orders. With Leader/Followers they share one pool and one
/// connection. In every other mode each has a pool and a connection to itself.
///
/// All but `serve`, `dismiss` and `stop` expect the run's lock.
class TaxiRank final : public OrderHandle::Owner {
public:
    using Receiver = std::function<Claim(WorkerId, Claimed)>;

    TaxiRank(Session& session, Workers& workers, Receiver receiver)
        : session_(session), workers_(workers), receiver_(std::move(receiver)) {}

    void serve(WorkerId id);
    void dismiss(WorkerId id);
    void stop();

    /// Has every handle look at what it should be doing.
    void signalAll();
    void noteOrdersSince(std::optional<WallClock::time_point> time);
    void offerPermit() override;
    Claim receive(WorkerId id, Claimed claimed) override { return receiver_(id, std::move(claimed)); }

    [[nodiscard]] Count freeTaxisOf(const OrderHandle& handle) const override;
    /// That of a taxi which is being served.
    [[nodiscard]] OrderHandle& handleOf(WorkerId id) const { return *serving_.at(id)->handle; }
    [[nodiscard]] bool hasUnfinishedBusiness() const;
    /// A blocked call is about to be given up.
    [[nodiscard]] bool isHangingUp() const;
    /// False while every free taxi has been refused a permit.
    [[nodiscard]] bool mayClaim() const;
    [[nodiscard]] Words permits() const;
    [[nodiscard]] bool isWaitingForPermit(WorkerId id) const;
    [[nodiscard]] Roster roster() const;

private:
    struct Pool final : PoolObserver {
        explicit Pool(TaxiRank& owner);
        void observe(const Transition& transition) override;

        TaxiRank& rank;
        ConsumeMode mode = ConsumeMode::LeaderFollowers;
        Count members = 0;
        bool hasDismissal = false;
        /// Its last member is putting the handle to rest.
        bool isResting = false;
        HandleSet<Claim> handles;
        std::shared_ptr<OrderHandle> handle;
        ThreadPool<Claim> threads;
    };

    Session& session_;
    Workers& workers_;
    Receiver receiver_;
    /// By taxi. The shared one is that of 0.
    std::map<WorkerId, Pool> pools_;
    std::map<WorkerId, Pool*> serving_;
    std::vector<WorkerId> dismissedEarly_;
};

} // namespace ql::redis
