#include "core/engine/threaded_engine.h"

#include "core/live/live_run.h"
#include "core/live/memory_backend.h"

#include <stdexcept>

namespace ql {

ThreadedEngine::ThreadedEngine(TurnTaking rule, State state, EventHandler<Delivery>* handler, EventSink* listener) {
    if (rule == TurnTaking::Lockstep) {
        lockstep_ = std::make_unique<LockstepEngine>(LockstepEngine::State{std::move(state.run), state.pace}, handler,
                                                     listener);
        return;
    }
    if (state.run.steps() > 0) {
        throw std::invalid_argument("A live run begins at its start.");
    }
    const Model& start = state.run.model();
    const auto backend = [&](LiveState& shared, Workers& workers) {
        auto made = makeMemoryBackend(shared, workers,
                                      start.broker().keepsDeadLetters() ? DeadLetters::Keep : DeadLetters::IfResent);
        queue_ = made.get();
        return made;
    };
    live_ = std::make_unique<LiveRun>(LiveSetup{.scenario = start.scenario(),
                                                .pace = state.pace,
                                                .handler = handler,
                                                .listener = listener,
                                                .backend = backend});
}

ThreadedEngine::~ThreadedEngine() = default;

bool ThreadedEngine::waitForEnd(Duration patience) {
    return live_ ? live_->waitForEnd(patience) : lockstep_->waitForEnd(patience);
}

std::pair<Duration, Tally> ThreadedEngine::progress() {
    std::pair<Duration, Tally> sofar;
    if (live_) {
        live_->inspect([&](const Script&, LiveState& state) { sofar = {state.clock.now(), state.statistics.tally()}; });
    } else {
        lockstep_->inspect(
            [&](const LockstepEngine::State& state) { sofar = {state.run.model().now(), state.run.model().tally()}; });
    }
    return sofar;
}

Run ThreadedEngine::finish() {
    while (!waitForEnd(std::chrono::hours{1})) {
    }
    std::optional<Run> end;
    if (live_) {
        live_->stop();
        live_->inspect([&](const Script& script, LiveState& state) {
            end.emplace(Model(state.scenario, state.clock.latest(), script, queue_->broker(), state.statistics,
                              queue_->handedOver()));
        });
    } else {
        lockstep_->inspect([&end](const LockstepEngine::State& state) { end = state.run; });
    }
    return std::move(end.value());
}

} // namespace ql
