#pragma once

#include "core/run/pace.h"
#include "core/run/run.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace ql {

/// The `lockstep` engine: the producer and each taxi are threads, which take the model's turns in its
/// fixed order. So its events are those of `inline`, while each taxi makes its invoices on its own thread.
class LockstepEngine {
public:
    struct State {
        Run run;
        Pace pace;
        /// While paused, the threads go on until the run has this many instants.
        Count instantTarget = 0;
        /// Or, if this is set, until it has this many steps, even in the middle of an instant.
        std::optional<Count> stepTarget = std::nullopt;

        /// Whether a paused run may not take this turn.
        [[nodiscard]] bool holdsBack(const Turn& turn) const {
            return stepTarget ? run.steps() >= *stepTarget
                              : turn.phase != Phase::Move && run.journal().instants >= instantTarget;
        }
    };

    /// `handler` does the real work of each invoice. `listener` hears every event, under the lock.
    /// Either may be null; otherwise it must outlive the engine.
    LockstepEngine(State state, EventHandler<Delivery>* handler, EventSink* listener);
    /// Waits only for the invoices that are being made.
    ~LockstepEngine() { stop(); }
    LockstepEngine(const LockstepEngine&) = delete;
    LockstepEngine& operator=(const LockstepEngine&) = delete;

    /// Returns whether the run has ended or failed within that time.
    bool waitForEnd(Duration patience);

    /// Both run between two turns. Threads hold the lock for turns only, so neither waits for work.
    /// `inspect` rethrows what ended a thread.
    void inspect(const std::function<void(const State&)>& reader);
    void change(const std::function<void(State&)>& writer);

    /// The system's number for an actor's thread, or 0 if it has none.
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor);

private:
    struct Actor {
        std::thread thread;
        std::condition_variable wakeUp;
        bool isRunning = false;
        bool isAsleep = false;
        Duration sleepsUntil = never;
        std::uint64_t osId = 0;
    };
    using Guard = std::unique_lock<std::mutex>;

    void threadMain(WorkerId me);
    /// For any thread but the engine's own.
    Guard lockAheadOfActors();
    void stop();

    // All of these expect the lock.
    void takeTurns(WorkerId me, Guard& lock);
    void sleep(Actor& actor, Duration until, Guard& lock) const;
    void yieldToCallers(Guard& lock);
    [[nodiscard]] Turn turnOf(WorkerId id) const;
    [[nodiscard]] bool isNeeded(WorkerId id) const;
    void wakeIfItCanMove(WorkerId id);
    /// Starts a thread for each new taxi, and has each thread look at its turn again.
    void reviewActors();
    void wakeAll();

    EventHandler<Delivery>* handler_;
    EventSink* listener_;

    std::mutex mutex_;
    State state_;
    /// By id.
    std::vector<Actor> actors_{dispatcherId + 1};
    bool stopping_ = false;
    std::exception_ptr failure_;
    std::condition_variable ended_;
    /// Callers that want the lock. A mutex is not fair, so a busy thread makes way for them.
    std::atomic<int> callersWaiting_ = 0;
};

} // namespace ql
