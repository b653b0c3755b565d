#pragma once

#include "core/live/workers.h"

#include <deque>

namespace ql {

using BackendFactory = std::function<std::unique_ptr<Backend>(LiveState&, Workers&)>;

/// The queue in memory.
BackendFactory inMemory(DeadLetters deadLetters);

struct LiveSetup {
    Scenario scenario;
    /// From time 0. Unpaced, orders pour in and nothing takes modelled time.
    Pace pace = Pace::paused({});
    /// Does the real work of each invoice. Like the listener, it may be null, and otherwise must outlive the run.
    EventHandler<Delivery>* handler = nullptr;
    /// Hears every event, under the run's lock.
    EventSink* listener = nullptr;
    /// If not, an attempt takes only as long as the handler does.
    bool takesModelledTime = true;
    /// It does not end when no work is left, as other programs may bring more.
    bool isEndless = false;
    BackendFactory backend = inMemory(DeadLetters::Keep);
};

/// A scenario on racing threads: one plays the script, and each taxi is a thread of a real pool.
/// Any thread may call it. No call but the last three waits for a worker or a server.
class LiveRun {
public:
    explicit LiveRun(LiveSetup setup);
    /// Waits only for the invoices that are being made.
    ~LiveRun() { stop(); }
    LiveRun(const LiveRun&) = delete;
    LiveRun& operator=(const LiveRun&) = delete;

    /// Rethrows what has made the run fail.
    [[nodiscard]] Snapshot snapshot();
    /// Nothing, while its threads are in the middle of an instant.
    [[nodiscard]] std::optional<Snapshot> settledSnapshot();
    /// The next snapshot may differ, even if it is paused.
    [[nodiscard]] bool isBusy();
    /// The system's number for an actor's thread, or 0 if it has none.
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor);

    void play(double speed);
    void pause();
    /// The clock and the taxis go on, but the orders that the scenario would send are left out, until `play`.
    void playWithoutOrders();
    /// Stops only the clock, so that the threads finish what is due.
    void pauseOnceSettled();
    /// Pauses at the next instant at which something is due.
    void step();
    /// Has it carried out now, and adds it to the scenario that the snapshots show.
    void act(const Command& command);

    /// Calls `reader` under the run's lock. Rethrows what has made the run fail.
    void inspect(const std::function<void(const Script&, LiveState&)>& reader);

    /// Until the taxis have lined up and every command has been passed on, or the run has failed.
    void waitForCommands();
    /// Returns whether the run has ended or failed within that time.
    bool waitForEnd(Duration patience);
    /// Ends the threads. What a taxi has not finished goes back to a queue on a server.
    void stop();

private:
    class Target;

    void scriptMain();
    // All of these expect the lock.
    void open(Lock& lock);
    void playScript(Lock& lock);
    void rest(Lock& lock);
    void playTurn(const Turn& turn, Lock& lock);
    void carryOutRequest(Lock& lock);
    [[nodiscard]] Turn nextTurn() const;
    [[nodiscard]] Duration playableAt(const Turn& turn) const;
    [[nodiscard]] bool isFinished() const;
    [[nodiscard]] bool isAtRest(const Workers::Overview& taxis) const;
    [[nodiscard]] LiveClock::Agenda agenda() const;
    [[nodiscard]] Snapshot describe();
    void noteChange();
    void setPace(const Pace& pace, bool mayRun);
    /// From the clock's time on.
    void keepPace();

    LiveState state_;
    Workers workers_;
    std::unique_ptr<Backend> backend_;
    Script script_;
    bool isEndless_;
    /// With the user's actions.
    std::shared_ptr<const Scenario> recorded_;
    std::deque<Command> requests_;

    /// The clock gets it once the run has opened.
    Pace pace_;
    bool mayRun_;
    bool sendsOrders_ = true;
    bool hasOpened_ = false;
    /// The script's thread is in the middle of a turn.
    bool isActing_ = false;
    bool isOver_ = false;
    bool hasStopped_ = false;
    bool wasAtRest_ = false;
    LiveClock::Sleeper scriptSleeper_;
    std::condition_variable changed_;
    std::uint64_t scriptOsId_ = 0;
    std::thread scriptThread_;
};

} // namespace ql
