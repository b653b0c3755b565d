#pragma once

#include "core/live/workers.h"
#include "core/pool/thread_pool.h"

namespace ql {

/// The queue in memory. Each gate, and the retry timer, is a wake-up handle of one Leader/Followers pool.
class MemoryBackend : public Backend {
public:
    MemoryBackend(LiveState& state, Workers& workers, DeadLetters deadLetters);

    void serve(WorkerId id) override { pool_.join(id); }
    void settle(const Moment& moment, WorkerId id, const Order& order, Outcome outcome) override;

    void offer(const Order& order, Lock& lock) override;
    [[nodiscard]] Turn nextTurn(Duration now) const override { return broker_.nextTurn(state_.scenario, now); }
    void step(Phase phase, Lock& lock) override;
    void handleDeadLetters(const Command& command, Lock& lock) override;

    void dismiss(WorkerId id) override { pool_.leave(id); }
    void stop() override { pool_.stop(); }
    void recheck() override;

    [[nodiscard]] bool isAtRest(bool isATaxiFree) const override {
        return !isATaxiFree || !state_.isOpen() || broker_.waiting() == 0;
    }
    [[nodiscard]] bool isEmpty() const override { return broker_.isEmpty(); }
    [[nodiscard]] Duration oldestArrival() const override {
        return std::min(broker_.oldestArrival(), oldestArrivalIn(handedOver()));
    }
    [[nodiscard]] bool isOverfull() const override { return broker_.isOverfull(); }
    void describe(Snapshot& snapshot) const override { snapshot.showQueue(broker_); }

    [[nodiscard]] const Broker& broker() const { return broker_; }

    [[nodiscard]] virtual HandOverQueue handedOver() const { return {}; }

protected:
    /// Whether the thread that watches the handles has room for an order.
    [[nodiscard]] virtual bool mayTake() const { return state_.isOpen(); }
    /// What that thread does with the order that it has taken.
    virtual std::optional<Claim> pass(const Moment& moment, WorkerId id, const Order& order, HandleId handle);

    [[nodiscard]] LiveState& state() const { return state_; }
    [[nodiscard]] Workers& workers() const { return workers_; }

private:
    class Gate;

    void noteBacklog(Duration now);

    LiveState& state_;
    Workers& workers_;
    Broker broker_;
    HandleSet<Claim> handles_;
    std::vector<std::shared_ptr<Handle<Claim>>> gates_;
    ThreadPool<Claim> pool_;
};

/// The back end for a scenario's kind of pool.
std::unique_ptr<MemoryBackend> makeMemoryBackend(LiveState& state, Workers& workers, DeadLetters deadLetters);

} // namespace ql
