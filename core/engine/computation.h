#pragma once

#include "core/engine/run_source.h"

#include <atomic>
#include <future>

namespace ql {

/// Long work calls this every few thousand steps, with the time that it has reached. It may throw to end the work.
using ProgressReport = std::function<void(Duration reached)>;

/// One piece of work at a time, for a thread that must not stall. Work that is brief is done on the spot.
/// Any other is broken off and begun again on a thread of its own, so it must be safe to repeat.
class Computation {
public:
    static constexpr Count stepsBetweenReports = 4096;

    /// Puts the result to use, on the thread that started the work.
    using Finish = std::function<Refused()>;
    using Work = std::function<Finish(const ProgressReport&)>;

    Computation() = default;
    ~Computation() { cancel(); }
    Computation(const Computation&) = delete;
    Computation& operator=(const Computation&) = delete;

    /// Cancels the work before it.
    Refused start(const Work& work);
    /// Finishes the work if it has ended, or throws what it threw.
    Refused poll();
    /// Returns once the work has let go of everything.
    void cancel();

    [[nodiscard]] bool isRunning() const { return pending_.valid(); }
    [[nodiscard]] Duration reached() const { return reached_; }

private:
    std::atomic<Duration> reached_;
    std::atomic<bool> isCancelled_ = false;
    std::future<Finish> pending_;
};

} // namespace ql
