#pragma once

#include "core/model/units.h"

#include <algorithm>
#include <vector>

namespace ql {

/// States of a run at intervals, oldest first, in bounded memory: when they grow too large,
/// every other one goes and the interval doubles. There is always at least one.
template <class State>
class Checkpoints {
public:
    struct Entry {
        State state;
        Count steps = 0;
        /// The memory that it shares with no other.
        std::size_t bytes = 0;
    };

    Checkpoints(Entry first, Count stepsApart) : stepsApart_(stepsApart) { entries_.push_back(std::move(first)); }

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// When the next one is due.
    [[nodiscard]] Count nextStep() const { return entries_.back().steps + stepsApart_; }

    void add(Entry entry) {
        constexpr std::size_t mostBytes = std::size_t{6} << 20U;
        entries_.push_back(std::move(entry));
        std::size_t bytes = 0;
        for (const Entry& kept : entries_) {
            bytes += kept.bytes;
        }
        if (bytes > mostBytes) {
            thin();
        }
    }

    void thin() {
        if (entries_.size() > 2) {
            stepsApart_ *= 2;
            std::erase_if(entries_, [first = entries_.data()](const Entry& kept) { return (&kept - first) % 2 != 0; });
        }
    }

    void dropAfter(Count steps) {
        std::erase_if(entries_, [steps](const Entry& kept) { return kept.steps > steps; });
    }

    /// The last one for which `isEarlyEnough` holds, or else the first. It must hold for a prefix.
    [[nodiscard]] const State& last(auto isEarlyEnough) const {
        return std::prev(std::partition_point(std::next(entries_.begin()), entries_.end(),
                                              [&](const Entry& kept) { return isEarlyEnough(kept.state); }))
            ->state;
    }

private:
    std::vector<Entry> entries_;
    Count stepsApart_;
};

} // namespace ql
