#pragma once

#include "core/engine/job.h"
#include "core/lab/finding.h"
#include "core/lab/picture.h"
#include "core/lab/recording.h"
#include "core/lab/task.h"

#include <atomic>
#include <mutex>

namespace ql::lab {

inline constexpr Count mostRushOrders = 2000;
inline constexpr Count mostRushTaxis = 12;

/// When each order of a scenario comes. Empty if it has no orders or no workers, or too many of either.
std::optional<std::vector<Duration>> planRush(const Scenario& scenario);

struct RushResult {
    /// Why it broke off, if it did.
    std::optional<Finding> finding;
    /// The task's Redis was the stand-in, for want of the server or of the `redis` package.
    bool usedStandIn = false;
    Count orders = 0;
    Tally tally = {};

    [[nodiscard]] bool isFlawless() const {
        return !finding && tally.billedTwice == 0 && tally.done + tally.rejected == orders;
    }
};

/// A student's program serves the orders of a scenario on real threads. One thread plays it, and another may watch.
class Rush final : public Recording {
public:
    /// The scenario must have a plan. `speed` is its seconds to a real second.
    Rush(const Scenario& scenario, double speed);

    /// Blocks until all is served, or nothing moves any more. It throws only what `report` does.
    RushResult play(const Task& task, const QString& code, const JobReport& report = ignoreProgress);

    [[nodiscard]] Snapshot at(Duration time) override;
    [[nodiscard]] Duration length() const override;
    [[nodiscard]] bool isComplete() const override;
    [[nodiscard]] bool hasLeader() const override;
    /// Known once it has begun to play.
    [[nodiscard]] bool isOnStandIn() const { return isOnStandIn_; }
    /// All that the program has printed so far, as notes.
    [[nodiscard]] QList<Note> output() const;

private:
    void follow(const Task& task, const QString& code, const JobReport& report, RushResult& result);
    void keep(Note note);
    [[nodiscard]] Picture opening() const;
    [[nodiscard]] Duration timeOf(const Note& note) const;

    std::shared_ptr<const Scenario> scenario_;
    double speed_;
    /// The watcher's: it has heard so many notes.
    Picture picture_;
    qsizetype heard_ = 0;

    std::atomic<bool> isOnStandIn_ = false;

    mutable std::mutex mutex_;
    QList<Note> notes_;
    QList<Note> output_;
    std::optional<std::chrono::steady_clock::time_point> began_;
    std::optional<Duration> end_;
    bool hasLeader_ = false;
};

} // namespace ql::lab
