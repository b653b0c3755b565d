#pragma once

#include "core/engine/run.h"
#include "core/engine/turn_taking.h"
#include "core/pool/event_handler.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

namespace ql {

/// As process viewers show it.
std::string threadName(WorkerId actor);

/// The `lockstep` and `live` engines: the producer and each taxi are threads of the operating system.
class ThreadedEngine {
public:
    struct State {
        Run run;
        Pace pace;
        /// While paused, the threads go on in the fixed order until the run has this many instants.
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
    ThreadedEngine(TurnTaking rule, State state, EventHandler<Delivery>* handler, EventSink* listener);
    /// Waits only for the invoices that are being made.
    ~ThreadedEngine();
    ThreadedEngine(const ThreadedEngine&) = delete;
    ThreadedEngine& operator=(const ThreadedEngine&) = delete;

    /// Waits for the run's end and its last invoice. Rethrows what the handler or listener threw.
    Run finish();

    /// Returns whether the run has ended within that time.
    bool waitForEnd(Duration patience);

    /// Both run between two turns. Threads hold the lock for turns only, so neither waits for work.
    /// `inspect` rethrows what ended a thread.
    void inspect(const std::function<void(const State&)>& reader);
    void change(const std::function<void(State&)>& writer);

    /// The system's number for an actor's thread, or 0 if it has none.
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor);

private:
    struct Seat {
        std::thread thread;
        /// One for each thread, so that a promotion wakes that follower and nobody else.
        std::condition_variable wakeUp;
        bool isOccupied = false;
        bool isAsleep = false;
        Duration sleepsUntil = never;
        std::uint64_t osId = 0;
    };
    using Lock = std::unique_lock<std::mutex>;

    void threadMain(WorkerId me, Seat& seat);
    Lock lockAsVisitor();
    void stop();

    // All of these expect the lock.
    void threadLoop(WorkerId me, Seat& seat, Lock& lock);
    void sleep(Seat& seat, Duration until, Lock& lock) const;
    void letVisitorsIn(Lock& lock);
    [[nodiscard]] TurnTaking currentRule() const;
    [[nodiscard]] Turn permittedTurn(WorkerId actor) const;
    [[nodiscard]] bool isNeeded(WorkerId actor) const;
    void wakeSuccessors(WorkerId me, const Turn& taken);
    void wakeIfItCanMove(WorkerId actor);
    void staffSeats();
    void staffSeat(WorkerId actor);
    void wakeAll();

    TurnTaking rule_;
    EventHandler<Delivery>* handler_;
    EventSink* listener_;

    std::mutex mutex_;
    State state_;
    /// By actor, and which of them have ever been used.
    std::vector<Seat> seats_{dispatcherId + 1};
    std::vector<WorkerId> actors_;
    bool stopping_ = false;
    std::exception_ptr failure_;
    std::condition_variable ended_;
    /// Callers that want the lock. A mutex is not fair, so a busy thread makes way for them.
    std::atomic<int> visitors_ = 0;
};

} // namespace ql
