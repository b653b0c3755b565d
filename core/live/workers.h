#pragma once

#include "core/live/backend.h"

#include <thread>

namespace ql {

/// The taxis of a live run, each a thread, whatever the back end. They are the pool's event handler:
/// `handleEvent` is the one worker loop.
///
/// All but `handleEvent`, `observe` and `joinThreads` expect the run's lock.
class Workers final : public EventHandler<Claim>, public PoolObserver {
public:
    /// `handler` may be null. Without `takesModelledTime`, an attempt takes only as long as the handler does.
    Workers(LiveState& state, EventHandler<Delivery>* handler, bool takesModelledTime);

    /// Before any other call.
    void connect(Backend& backend) { backend_ = &backend; }

    /// Once the run is stopping, and the back end has been stopped.
    void joinThreads();

    // For the back end.
    void handleEvent(const Claim& claim) override;
    void observe(const Transition& transition) override;
    /// Reports the transition.
    void noteTransition(const Transition& transition);
    /// The same with no event, for a taxi that is alone in its pool.
    void noteLine(WorkerId id, Line line);
    void load(const Moment& moment, WorkerId id, const Order& order, HandleId handle);

    /// One that concerns the workers. A taxi that it concerns carries it out itself, a moment later.
    void carryOut(const Command& command, Lock& lock);

    struct Overview {
        bool isAtRest = true;
        bool isOneFree = false;
        bool hasOrders = false;
        /// One is in the handler.
        bool isOneWorking = false;
        Duration nextDue = never;
    };
    [[nodiscard]] Overview overview() const;
    /// Those that are in the pool, or about to be.
    [[nodiscard]] Count present() const;
    [[nodiscard]] WorkerId highestPresentId() const;
    [[nodiscard]] const Taxi& taxi(WorkerId id) const { return workers_[id].taxi; }
    [[nodiscard]] Line line(WorkerId id) const { return workers_[id].line; }
    /// The mean, on the wall clock.
    [[nodiscard]] Duration wallServiceTime() const {
        return takesModelledTime_ ? scaled(rate_.interval(), 1 / state_.clock.pace().speed()) : Duration{};
    }
    [[nodiscard]] std::uint64_t osThreadId(WorkerId id) const { return id <= highestId_ ? workers_[id].osId : 0; }
    void describe(Snapshot& snapshot) const;

private:
    struct Worker {
        Taxi taxi;
        Line line = Line::Outside;
        bool mustCrash = false;
        bool hasJoined = false;
        /// For the clock: the end of its attempt, or its restart.
        bool isWaiting = false;
        bool isInHandler = false;
        LiveClock::Sleeper sleeper;
        std::thread thread;
        std::uint64_t osId = 0;
    };

    void threadMain(WorkerId id);
    /// Empty if the run stops first.
    std::optional<Outcome> attempt(const Claim& claim, Lock& lock);
    /// Returns false if something else ends the wait.
    bool waitUntilDue(Worker& worker, Lock& lock);
    void crash(const Moment& moment, WorkerId id);
    void add(WorkerId id, Lock& lock);
    void remove(WorkerId id, Lock& lock);
    void dismiss(WorkerId id, Lock& lock);

    LiveState& state_;
    Backend* backend_ = nullptr;
    EventHandler<Delivery>* handler_;
    bool takesModelledTime_;
    Rate rate_;
    /// By id. The first is no taxi.
    std::vector<Worker> workers_{limits::workers + 1};
    WorkerId highestId_ = 0;
    /// In the order in which they went to sleep.
    std::vector<ThreadId> followers_;
    LiveClock::Sleeper starter_;
};

} // namespace ql
