#include "core/engine/computation.h"

namespace ql {

namespace {

class BrokenOff : public std::exception {};

} // namespace

Refused Computation::start(const Work& work) {
    // Counted and not timed, so that what is brief is the same on every computer.
    constexpr Count stepsInHalfAFrame = 160'000;
    cancel();
    try {
        Count steps = 0;
        return work([&](Duration time) {
            reached_ = time;
            steps += stepsBetweenReports;
            if (steps > stepsInHalfAFrame) {
                throw BrokenOff();
            }
        })();
    } catch (const BrokenOff&) {
        isCancelled_ = false;
        pending_ = std::async(std::launch::async, work, [this](Duration time) {
            reached_ = std::max(reached(), time);
            if (isCancelled_) {
                throw BrokenOff();
            }
        });
        return {};
    }
}

Refused Computation::poll() {
    return isRunning() && pending_.wait_for(Duration{}) == std::future_status::ready ? pending_.get()() : std::nullopt;
}

void Computation::cancel() {
    isCancelled_ = true;
    pending_ = {}; // It waits for the thread.
}

} // namespace ql
