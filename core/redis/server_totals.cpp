#include "core/redis/server_totals.h"

namespace ql::redis {

void ServerTotals::update(const Counts& counts, Count rejected, Duration now, std::optional<Duration> lastLeftAt) {
    Counts before = std::exchange(last_, counts).value_or(counts);
    if (before.epoch != 0 && before.epoch != counts.epoch) { // The queue has been emptied, counters and all.
        before = {};
    }
    totals_.done += counts.done - before.done;
    totals_.dead = std::max<Count>(0, totals_.dead + counts.dead - before.dead);
    totals_.lost += counts.lost - before.lost;
    totals_.attempts += counts.done - before.done + counts.failed - before.failed;
    totals_.rejected = rejected;
    totals_.backlog = counts.backlog();
    // Any client may push, so the arrivals are known only by what has become of them.
    totals_.arrived = totals_.done + totals_.dead + totals_.lost + totals_.rejected + totals_.backlog;
    if (totals_.backlog == 0 && (lastLeftAt || before.backlog() > 0 || counts.done > before.done)) {
        totals_.lastEmptyAt = lastLeftAt.value_or(now);
    }
    notePeak(totals_.backlog);
    trace_.record(now, totals_.backlog);
}

void ServerTotals::closeMinute() {
    closed_.push(openMinute());
    atMinuteStart_ = totals_;
}

MinuteRow ServerTotals::openMinute() const {
    // What a plain client takes away is left out, even if it came in an earlier minute.
    return {std::max<Count>(0, totals_.arrived - atMinuteStart_.arrived),
            totals_.done - atMinuteStart_.done,
            totals_.backlog,
            {}};
}

void ServerTotals::describe(Snapshot& snapshot) const {
    Totals& shown = snapshot.totals;
    for (const auto count : {&Tally::arrived, &Tally::done, &Tally::dead, &Tally::lost, &Tally::rejected,
                             &Tally::attempts, &Tally::backlog, &Tally::peakBacklog}) {
        shown.*count = totals_.*count;
    }
    shown.lastEmptyAt = totals_.lastEmptyAt;
    const MinuteRow open = openMinute();
    const bool hasBegun = snapshot.minutes.size() > closed_.size() || open.arrived != 0 || open.done != 0;
    snapshot.minutes = closed_;
    if (hasBegun && !snapshot.isOutOfTime) {
        snapshot.minutes.push(open);
    }
    snapshot.journal.trace = trace_;
}

} // namespace ql::redis
