#pragma once

#include "core/redis/queue.h"
#include "core/run/snapshot.h"

namespace ql::redis {

/// A run's totals and its table, from the server's counters. Those include what other programs do.
class ServerTotals {
public:
    /// The first counts are the baseline, as others may have used the queue before.
    /// `rejected` is how many orders this process could not push, and `lastLeftAt` when it last finished one.
    void update(const Counts& counts, Count rejected, Duration now, std::optional<Duration> lastLeftAt);
    /// What is there now was waiting at the start, and is not new in the first minute.
    void countAsStock() { atMinuteStart_ = totals_; }
    void closeMinute();
    /// Between two looks.
    void notePeak(Count backlog) { totals_.peakBacklog = std::max(totals_.peakBacklog, backlog); }

    void describe(Snapshot& snapshot) const;

private:
    [[nodiscard]] MinuteRow openMinute() const;

    std::optional<Counts> last_;
    Tally totals_;
    Tally atMinuteStart_;
    ChunkedList<MinuteRow> closed_;
    BacklogTrace trace_;
};

} // namespace ql::redis
