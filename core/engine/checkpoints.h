#pragma once

#include "core/engine/run.h"

#include <algorithm>
#include <vector>

namespace ql {

/// Copies of a run at intervals, oldest first, in bounded memory: when they grow too large,
/// every other one goes and the interval doubles.
class Checkpoints {
public:
    Checkpoints(Run start, Count stepsApart) : stepsApart_(stepsApart) { add(std::move(start)); }

    [[nodiscard]] bool wants(const Run& run) const { return run.steps() >= nextStep(); }
    [[nodiscard]] Count nextStep() const { return runs_.back().steps() + stepsApart_; }

    void add(Run run) {
        bytes_ += run.copyBytes();
        runs_.push_back(std::move(run));
        if (bytes_ > byteBudget && runs_.size() > 2) {
            stepsApart_ *= 2;
            std::size_t index = 0;
            keepIf([&index](const Run&) { return index++ % 2 == 0; });
        }
    }

    /// Forgets those that come after `run`.
    void truncateAfter(const Run& run) {
        keepIf([&run](const Run& kept) { return kept.steps() <= run.steps(); });
    }

    /// The last one for which `isEarlyEnough` holds, or else the first. It must hold for a prefix.
    [[nodiscard]] const Run& last(auto isEarlyEnough) const {
        return *std::prev(std::partition_point(std::next(runs_.begin()), runs_.end(), isEarlyEnough));
    }
    /// The first one for which it does not hold, or else the last.
    [[nodiscard]] const Run& firstPast(auto isEarlyEnough) const {
        return *std::partition_point(runs_.begin(), std::prev(runs_.end()), isEarlyEnough);
    }

private:
    static constexpr std::size_t byteBudget = std::size_t{6} << 20U;

    void keepIf(auto keeps) {
        std::vector<Run> kept;
        bytes_ = 0;
        for (Run& run : runs_) {
            if (keeps(run)) {
                bytes_ += run.copyBytes();
                kept.push_back(std::move(run));
            }
        }
        runs_ = std::move(kept);
    }

    std::vector<Run> runs_;
    Count stepsApart_;
    std::size_t bytes_ = 0;
};

} // namespace ql
