#pragma once

#include "core/run/pace.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace ql {

using Lock = std::unique_lock<std::mutex>;

/// Releases a lock for as long as it lives.
class Unlocked {
public:
    explicit Unlocked(Lock& lock) : lock_(lock) { lock_.unlock(); }
    ~Unlocked() { lock_.lock(); }
    Unlocked(const Unlocked&) = delete;
    Unlocked& operator=(const Unlocked&) = delete;

private:
    Lock& lock_;
};

/// The time of a live run. It follows the pace, but waits for threads that have fallen behind, so a
/// run that is asked to go faster than its threads can goes slower and still counts rightly.
/// Everything here expects the run's lock.
class LiveClock {
public:
    /// What the threads have yet to do.
    struct Agenda {
        /// Every thread is waiting for the clock, or for an order that has not come.
        bool isAtRest = false;
        Duration nextDue = never;
        /// The clock stops here in any case.
        Duration limit = never;
    };

    struct Sleeper {
        std::condition_variable wakeUp;
        Duration until = never;
    };

    /// Work that takes only its real time has no modelled time to fall behind, so `waitsForThreads` is false for it.
    LiveClock(std::function<Agenda()> agenda, bool waitsForThreads)
        : agenda_(std::move(agenda)), waitsForThreads_(waitsForThreads) {}

    [[nodiscard]] Duration now();
    /// What `now` returned last.
    [[nodiscard]] Duration latest() const { return now_; }
    /// Whether it has been held back by a noticeable wall time.
    [[nodiscard]] bool lags();
    [[nodiscard]] const Pace& pace() const { return pace_; }
    void setPace(const Pace& pace);
    /// Without waiting for anybody.
    void jumpTo(Duration time) { now_ = std::max(now_, time); }

    /// Until the clock may have reached `until`, or the wall clock `deadline`, or somebody wakes it.
    void sleep(Sleeper& sleeper, Duration until, Lock& lock,
               WallClock::time_point deadline = WallClock::time_point::max());
    /// Call it after each change that may let the clock go on.
    void wakeWhoIsDue();
    void wakeAll();

private:
    std::function<Agenda()> agenda_;
    bool waitsForThreads_;
    Pace pace_ = Pace::paused({});
    Duration now_{};
    Duration lastAtRest_{};
    std::vector<Sleeper*> sleepers_;
    /// Those of them whose time the pace has reached, and the clock has not.
    std::vector<Sleeper*> heldBack_;
};

} // namespace ql
