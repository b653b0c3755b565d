#pragma once

#include "core/live/live_clock.h"
#include "core/model/moment.h"
#include "core/run/journal.h"

#include <exception>

namespace ql {

/// What all the threads of a live run share, under one mutex. A pool's mutex is taken before this one, never after.
class LiveState final : public EventSink {
public:
    /// `onChange` follows each change of what a thread is waiting for. `listener` may be null.
    LiveState(Scenario rules, LiveClock runClock, std::function<void()> onChange, EventSink* listener)
        : scenario(std::move(rules)), clock(std::move(runClock)), noteChange(std::move(onChange)), listener_(listener) {
    }

    [[nodiscard]] Lock lock() { return Lock(mutex_); }

    // The rest expects the lock.

    [[nodiscard]] Moment moment() { return {scenario, clock.now(), statistics, this}; }
    /// Whether taxis may take orders.
    [[nodiscard]] bool isOpen() const { return isRunning && !workClock.isHalted() && !isStopping; }

    void record(const Event& event) override {
        journal.record(event);
        try {
            if (listener_ != nullptr && !failure_) {
                listener_->record(event);
            }
        } catch (...) { // Here it would leave a change half made.
            fail();
        }
    }

    /// Stops the run with the exception that is being handled.
    void fail() {
        failure_ = failure_ ? failure_ : std::current_exception();
        stop();
    }

    void rethrowFailure() const {
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

    void stop() {
        isStopping = true;
        clock.wakeAll();
    }

    const Scenario scenario;
    LiveClock clock;
    const std::function<void()> noteChange;
    WorkClock workClock;
    Statistics statistics;
    Journal journal;
    /// It has opened, and is neither paused nor out of time.
    bool isRunning = false;
    bool isStopping = false;

private:
    std::mutex mutex_;
    EventSink* listener_;
    std::exception_ptr failure_;
};

} // namespace ql
