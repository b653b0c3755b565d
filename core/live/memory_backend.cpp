#include "core/live/memory_backend.h"

#include "core/live/dispatcher_backend.h"

namespace ql {

class MemoryBackend::Gate final : public Handle<Claim> {
public:
    Gate(MemoryBackend& backend, HandleId gate) : Handle(backend.workers_), backend_(backend), gate_(gate) {}

    bool isReady() override {
        const Lock lock = backend_.state_.lock();
        return hasOrder();
    }

    std::optional<Claim> take(ThreadId thread) override {
        const Lock lock = backend_.state_.lock();
        if (!hasOrder()) {
            return std::nullopt;
        }
        const Moment moment = backend_.state_.moment();
        const std::optional<Claim> claim = backend_.pass(moment, thread, backend_.broker_.pop(moment, gate_), gate_);
        backend_.recheck();
        return claim;
    }

private:
    [[nodiscard]] bool hasOrder() const { return backend_.mayTake() && backend_.broker_.hasEvent(gate_); }

    MemoryBackend& backend_;
    HandleId gate_;
};

MemoryBackend::MemoryBackend(LiveState& state, Workers& workers, DeadLetters deadLetters)
    : state_(state), workers_(workers), broker_(state.scenario, deadLetters),
      pool_(handles_, state.scenario.pool.rank, &workers) {
    for (HandleId gate = 0; gate <= retryHandle(state.scenario); ++gate) {
        handles_.add(gates_.emplace_back(std::make_shared<Gate>(*this, gate)));
    }
}

std::optional<Claim> MemoryBackend::pass(const Moment& moment, WorkerId id, const Order& order, HandleId handle) {
    workers_.load(moment, id, order, handle);
    return Claim{id};
}

void MemoryBackend::settle(const Moment& moment, WorkerId id, const Order& order, Outcome outcome) {
    if (outcome == Outcome::Success) {
        broker_.acknowledge(moment, id, order);
    } else if (outcome == Outcome::Failure) {
        broker_.fail(moment, id, order);
    } else {
        broker_.abandon(moment, id, order);
    }
    noteBacklog(moment.now);
}

void MemoryBackend::offer(const Order& order, Lock& /*lock*/) {
    broker_.offer(state_.moment(), order);
    recheck();
}

void MemoryBackend::step(Phase phase, Lock& /*lock*/) {
    broker_.step(state_.moment(), phase);
    recheck();
}

void MemoryBackend::handleDeadLetters(const Command& command, Lock& /*lock*/) {
    const Moment moment = state_.moment();
    if (command.kind == Command::Kind::Resend) {
        broker_.resend(moment, command.letters, command.value);
    } else {
        broker_.discard(moment, command.letters);
    }
    noteBacklog(moment.now);
}

void MemoryBackend::recheck() {
    noteBacklog(state_.clock.now());
    for (const auto& gate : gates_) {
        if (broker_.hasEvent(static_cast<HandleId>(gate->id())) && mayTake()) {
            handles_.signal(*gate);
        }
    }
}

void MemoryBackend::noteBacklog(Duration now) {
    state_.statistics.notePeak();
    state_.journal.trace.record(now, state_.statistics.tally().backlog);
}

std::unique_ptr<MemoryBackend> makeMemoryBackend(LiveState& state, Workers& workers, DeadLetters deadLetters) {
    if (state.scenario.pool.kind == PoolKind::Dispatcher) {
        return std::make_unique<DispatcherBackend>(state, workers, deadLetters);
    }
    return std::make_unique<MemoryBackend>(state, workers, deadLetters);
}

} // namespace ql
