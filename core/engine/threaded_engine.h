#pragma once

#include "core/engine/lockstep_engine.h"

#include <memory>

namespace ql {

class LiveRun;
class MemoryBackend;

enum class TurnTaking : std::uint8_t {
    /// One fixed order on a virtual clock, with the model of the pool: see `LockstepEngine`.
    Lockstep,
    /// The threads race on the real pool: see `LiveRun`.
    Live,
};

/// Runs a scenario to its end with a thread for the producer and one for each taxi.
class ThreadedEngine {
public:
    struct State {
        /// For `TurnTaking::Live` it must be at its start.
        Run run;
        Pace pace;
    };

    /// `handler` does the real work of each invoice. `listener` hears every event, one at a time.
    /// Either may be null; otherwise it must outlive the engine.
    ThreadedEngine(TurnTaking rule, State state, EventHandler<Delivery>* handler, EventSink* listener);
    /// Waits only for the invoices that are being made.
    ~ThreadedEngine();
    ThreadedEngine(const ThreadedEngine&) = delete;
    ThreadedEngine& operator=(const ThreadedEngine&) = delete;

    /// Returns whether the run has ended or failed within that time.
    bool waitForEnd(Duration patience);
    /// How far it has come. Both rethrow what the handler or the listener threw.
    [[nodiscard]] std::pair<Duration, Tally> progress();
    /// Waits for the run's end. A live run's result has its totals, its table and its queue, and no taxis.
    Run finish();

private:
    std::unique_ptr<LockstepEngine> lockstep_;
    std::unique_ptr<LiveRun> live_;
    const MemoryBackend* queue_ = nullptr;
};

} // namespace ql
