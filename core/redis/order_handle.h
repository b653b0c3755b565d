#pragma once

#include "core/live/backend.h"
#include "core/pool/handle_set.h"
#include "core/redis/session.h"

namespace ql::redis {

/// A connection as a handle: it is ready once it has claimed an order. While the list is empty, a blocking
/// command is under way on it, and its socket is what the leader waits on.
class OrderHandle final : public Handle<Claim> {
public:
    /// What its owner does with a claim, and for its permits. They are called under the run's lock.
    class Owner {
    public:
        virtual ~Owner() = default;
        virtual Claim receive(WorkerId id, Claimed claimed) = 0;
        /// The taxis that wait on this handle and have no order.
        [[nodiscard]] virtual Count freeTaxisOf(const OrderHandle& handle) const = 0;
        /// A permit has been taken or given up, so that another may be free.
        virtual void offerPermit() = 0;
    };

    OrderHandle(Session& session, HandleSet<Claim>& handles, EventHandler<Claim>& workers, Owner& owner);

    bool isReady() override;
    std::optional<Claim> take(ThreadId thread) override;

    // All of these expect the run's lock.

    /// Whose name its claims are made in, and how it waits from now on.
    void setLeader(WorkerId id, ConsumeMode mode);
    /// Has them acknowledged along with the next claim, which saves a round trip. False if none is about to be made.
    [[nodiscard]] bool acknowledgeWithNextClaim(const Words& tokens);
    /// While orders are done quickly, it claims ahead for the free taxis, and more for each.
    void notePace(bool wasQuick);
    /// Orders have been in the list since then, so a call that is still blocked is on a dead connection.
    void noteOrdersSince(std::optional<WallClock::time_point> time) { ordersSince_ = time; }
    /// Leaves nothing under way, unsent or held. No thread may be in `isReady` meanwhile.
    void rest(Lock& lock);

    void askForPermitAgain();

    /// It is talking to the server, or holds claims that no taxi has taken or acknowledgements that the server has not
    /// had.
    [[nodiscard]] bool hasUnfinishedBusiness() const;
    /// A blocking command is under way, or about to be.
    [[nodiscard]] bool mayBeBlocked() const { return blockedSince_ || isAdvancing_; }
    /// It has been refused one.
    [[nodiscard]] bool wantsPermit() const { return wantsPermit_; }
    [[nodiscard]] const std::optional<std::string>& permit() const { return permit_; }

private:
    struct ClaimsAhead {
        std::string owner;
        Count times = 0;
        std::size_t acknowledged = 0;
    };

    [[nodiscard]] bool isStillBlocked() const;
    /// Returns false if the server gave trouble.
    bool advance(Lock& lock);
    bool endWait(Lock& lock);
    bool acquirePermit(Lock& lock);
    void releasePermit(Lock& lock);
    bool claim(Count most, Lock& lock);
    /// Keeps claims for half of the free taxis on their way while the other half work.
    bool claimAhead(Count freeTaxis, Lock& lock);
    bool receiveClaimsAhead(Lock& lock);
    void dropClaimsAhead();
    /// `acknowledged` are the first of `unacknowledged_`.
    void accept(Claimed claimed, std::size_t acknowledged);
    void releaseClaims(Lock& lock);
    void comeBackIn(Duration pause);

    Session& session_;
    HandleSet<Claim>& handles_;
    Owner& owner_;
    Queue& queue_;

    ConsumeMode mode_ = ConsumeMode::LeaderFollowers;
    ClaimRequest request_;
    Count batch_ = 1;
    bool isAdvancing_ = false;
    bool isQuick_ = false;
    /// What it has claimed and no taxi has taken yet.
    Claimed claimed_;
    Words unacknowledged_;
    std::deque<ClaimsAhead> ahead_;
    /// The last claim found nothing, and nothing has come since.
    bool isListEmpty_ = false;
    std::optional<WallClock::time_point> blockedSince_;
    std::optional<WallClock::time_point> ordersSince_;
    WallClock::time_point pausedUntil_;
    bool wantsPermit_ = false;
    std::optional<std::string> permit_;
};

} // namespace ql::redis
