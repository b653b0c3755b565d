#pragma once

#include "core/engine/snapshot.h"
#include "core/redis/queue.h"
#include "core/redis/roster.h"

#include <map>

namespace ql::redis {

/// Turns one look at the server after another into what a stage shows. The server keeps no
/// history, so the events are what has changed in between.
class StageFeed {
public:
    explicit StageFeed(const Scenario& scenario);

    /// `own` is this process's roster, which is fresher than the server's copy of it.
    void advance(View view, Duration time, const std::string& ownProcess, const Roster& own, Count rejected);
    /// What is there now was waiting at the start, and is not new in the first minute.
    void countAsStock(const View& view, Count rejected);
    void closeMinute();

    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] const View& view() const { return view_; }

private:
    void count(const View& view, Count rejected);
    void showQueue(const View& view);
    void showTaxis(const View& view, const std::string& ownProcess, const Roster& own);
    void addTaxis(const View& view, const std::string& process, const Roster& roster, bool isOwn);
    void noteEndings(const View& view);
    void noteLosses(const View& view);
    void noteTakes();
    void note(EventKind kind, WorkerId worker, const Order& order = {}, Cause cause = Cause::None,
              std::int64_t value = 0);

    Snapshot snapshot_;
    View view_;
    std::vector<TaxiView> before_;
    /// The counters when the run began, as others may have used the queue before.
    std::optional<View> baseline_;
    ChunkedList<MinuteRow> closed_;
    Totals atMinuteStart_;
    std::map<OrderId, Duration> firstSeen_;
    std::map<std::chrono::milliseconds, Duration> buriedAt_;
};

} // namespace ql::redis
