#pragma once

#include "core/live/memory_backend.h"

namespace ql {

/// The classic pool, to compare with Leader/Followers: one thread does nothing but watch the handles,
/// and passes each order to the taxis through a hand-over queue.
class DispatcherBackend final : public MemoryBackend {
public:
    DispatcherBackend(LiveState& liveState, Workers& taxis, DeadLetters deadLetters);

    void serve(WorkerId id) override;
    void dismiss(WorkerId id) override;
    void stop() override;
    void close() override { dispatcher_.join(); }
    void recheck() override;

    [[nodiscard]] bool isAtRest(bool isATaxiFree) const override;
    [[nodiscard]] bool isEmpty() const override { return MemoryBackend::isEmpty() && handedOver_.empty(); }
    void describe(Snapshot& snapshot) const override;

    [[nodiscard]] HandOverQueue handedOver() const override { return handedOver_; }

private:
    struct Waiter {
        std::condition_variable wakeUp;
        bool mustLeave = false;
    };

    [[nodiscard]] bool mayTake() const override;
    std::optional<Claim> pass(const Moment& moment, WorkerId id, const Order& order, HandleId handle) override;

    /// It holds one order for each taxi.
    HandOverQueue handedOver_;
    std::vector<Waiter> waiters_{limits::workers + 1};
    std::vector<ThreadId> sleepers_;
    /// Taxis that have been woken, and have yet to look into the hand-over queue.
    std::size_t waking_ = 0;
    std::thread dispatcher_;
};

} // namespace ql
