#include "core/live/live_clock.h"

#include <algorithm>

namespace ql {
namespace {

constexpr Duration noticeable = std::chrono::milliseconds{250};

} // namespace

Duration LiveClock::now() {
    const Agenda agenda = agenda_();
    Duration time = std::min(pace_.now(), agenda.limit);
    if (const Duration pending = std::min(agenda.nextDue, agenda.isAtRest ? never : lastAtRest_);
        waitsForThreads_ && pending != never) {
        // At real speed, the time that waking a thread takes shows in full. The faster the run, the less of it does.
        const Duration slack = pace_.isUnpaced() ? Duration{} : scaled(noticeable, 1 / std::max(pace_.speed(), 1.0));
        time = std::min(time, pending + slack);
    }
    now_ = std::max(now_, time);
    lastAtRest_ = agenda.isAtRest ? now_ : lastAtRest_;
    return now_;
}

bool LiveClock::lags() {
    return !pace_.isUnpaced() && !pace_.isPaused() && pace_.now() - now() > scaled(noticeable, pace_.speed());
}

void LiveClock::setPace(const Pace& pace) {
    pace_ = pace;
    wakeAll();
}

void LiveClock::sleep(Sleeper& sleeper, Duration until, Lock& lock, WallClock::time_point deadline) {
    const bool isHeldBack = until <= pace_.now();
    if (isHeldBack) {
        if (until <= now()) {
            return;
        }
        heldBack_.push_back(&sleeper);
    } else if (until != never && !pace_.isPaused() && !pace_.isUnpaced()) {
        deadline = std::min(deadline, pace_.wallTimeOf(until));
    }
    sleeper.until = until;
    sleepers_.push_back(&sleeper);
    if (deadline == WallClock::time_point::max()) {
        sleeper.wakeUp.wait(lock);
    } else {
        sleeper.wakeUp.wait_until(lock, deadline);
    }
    std::erase(sleepers_, &sleeper);
    std::erase(heldBack_, &sleeper);
}

void LiveClock::wakeWhoIsDue() {
    const Duration time = heldBack_.empty() ? Duration{} : now();
    for (Sleeper* sleeper : heldBack_) {
        if (sleeper->until <= time) {
            sleeper->wakeUp.notify_one();
        }
    }
}

void LiveClock::wakeAll() {
    for (Sleeper* sleeper : sleepers_) {
        sleeper->wakeUp.notify_one();
    }
}

} // namespace ql
