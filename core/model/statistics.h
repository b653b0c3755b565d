#pragma once

#include "core/model/bill.h"
#include "core/model/chunked_list.h"
#include "core/model/event.h"
#include "core/model/waits.h"

#include <algorithm>
#include <optional>

namespace ql {

struct MinuteRow {
    Count arrived = 0;
    Count done = 0;
    Count backlog = 0;
    /// Those that ended in this minute. If none did, those that go on past its end.
    Waits waits;
    /// How long the oldest order that is still waiting has waited at the minute's end.
    Duration oldestWait{};

    [[nodiscard]] Duration longestWait() const { return std::max(waits.longest, oldestWait); }
    bool operator==(const MinuteRow&) const = default;
};

/// The figures of a run that change only with its events.
struct Tally {
    Count arrived = 0;
    Count done = 0;
    Count dead = 0;
    Count expired = 0;
    Count rejected = 0;
    Count lost = 0;
    Count backlog = 0;
    Count attempts = 0;
    Count duplicates = 0;
    Count billedTwice = 0;
    /// Orders passed from one thread to another, times that the lead was passed on, and times that
    /// a thread of the pool was woken, by another or by an event.
    Count handOvers = 0;
    Count promotions = 0;
    Count wakeUps = 0;
    Count peakBacklog = 0;
    /// The bills of the orders that were rejected, expired or lost.
    Cents lostRevenue = 0;
    Duration lastEmptyAt{};

    [[nodiscard]] std::optional<Duration> emptyAt() const {
        return backlog == 0 ? std::optional(lastEmptyAt) : std::nullopt;
    }
    [[nodiscard]] Count losses() const { return rejected + expired + lost; }
    bool operator==(const Tally&) const = default;
};

/// With the waits, which also grow as time passes.
struct Totals : Tally {
    Waits waits;
    bool operator==(const Totals&) const = default;
};

/// Counts events into totals and the per-minute table.
class Statistics {
public:
    /// The kind is a template argument so that each caller compiles to its one case.
    template <EventKind kind>
    void count(const Event& event) {
        const bool isPromotion = kind == EventKind::Lead && event.value != 0;
        tally_.handOvers += kind == EventKind::HandOver ? 1 : 0;
        tally_.promotions += isPromotion ? 1 : 0;
        tally_.wakeUps += isPromotion || kind == EventKind::Wake ? 1 : 0;
        if (event.order.isDuplicate) {
            tally_.duplicates += kind == EventKind::Take ? 1 : 0;
            tally_.billedTwice += kind == EventKind::BillTwice ? 1 : 0;
            return;
        }
        switch (kind) {
        case EventKind::Stock:
            tally_.arrived += event.value;
            tally_.backlog += event.value;
            ongoing_.begin({}, event.value);
            break;
        case EventKind::Arrive:
            ongoing_.begin(event.order.arrivedAt);
            ++open_.arrived;
            ++tally_.arrived;
            ++tally_.backlog;
            break;
        case EventKind::Resend:
            --tally_.dead;
            ++tally_.backlog;
            break;
        case EventKind::Take:
            if (!event.order.wasTaken) {
                endWait(event);
            }
            break;
        case EventKind::Done:
            ++open_.done;
            ++tally_.attempts;
            leave(tally_.done, event);
            break;
        case EventKind::Fail:
        case EventKind::Crash:
            tally_.attempts += event.order.id != 0 ? 1 : 0;
            break;
        case EventKind::Dead:
            leave(tally_.dead, event);
            break;
        case EventKind::Reject:
            forfeit(tally_.rejected, event);
            break;
        case EventKind::Expire:
            forfeit(tally_.expired, event);
            break;
        case EventKind::Lose:
            forfeit(tally_.lost, event);
            break;
        default:
            break;
        }
    }

    /// Apart from `count`, so that an order which a full queue turns away never makes a peak.
    void notePeak() { tally_.peakBacklog = std::max(tally_.peakBacklog, tally_.backlog); }

    /// The thread that watches the handles had been blocked.
    void noteWakeUp() { ++tally_.wakeUps; }

    /// `oldestArrival` is that of the orders that no taxi has taken yet: see `Broker::oldestArrival`.
    void closeMinute(Duration oldestArrival) {
        MinuteRow row = openMinute();
        const Waits ongoing = ongoing_.at(minuteEnd(), oldestArrival);
        row.waits = row.waits.count > 0 ? row.waits : ongoing;
        row.oldestWait = ongoing.longest;
        closed_.push(row);
        open_ = {};
    }

    [[nodiscard]] const Tally& tally() const { return tally_; }
    [[nodiscard]] Totals totals(Duration now, Duration oldestArrival) const {
        return {tally_, ongoing_.at(now, oldestArrival) += ended_};
    }
    [[nodiscard]] Count closedMinutes() const { return static_cast<Count>(closed_.size()); }
    [[nodiscard]] Duration minuteEnd() const { return oneMinute * (closedMinutes() + 1); }

    /// The closed minutes, and the open one if it has begun by `now`.
    [[nodiscard]] ChunkedList<MinuteRow> table(Duration now) const {
        ChunkedList<MinuteRow> rows = closed_;
        if (now > minuteEnd() - oneMinute || open_ != MinuteRow{}) {
            rows.push(openMinute());
        }
        return rows;
    }
    [[nodiscard]] std::size_t copyBytes() const { return closed_.copyBytes(); }

    bool operator==(const Statistics&) const = default;

private:
    [[nodiscard]] MinuteRow openMinute() const { return {open_.arrived, open_.done, tally_.backlog, open_.waits}; }
    void leave(Count& outcome, const Event& event) {
        ++outcome;
        if (--tally_.backlog == 0) {
            tally_.lastEmptyAt = event.time;
        }
    }
    void endWait(const Event& event) {
        ongoing_.end(event.order.arrivedAt);
        ended_.add(event.time - event.order.arrivedAt);
        open_.waits.add(event.time - event.order.arrivedAt);
    }
    void forfeit(Count& outcome, const Event& event) {
        const bool isTurnedAway = event.cause == Cause::QueueFull || event.time == event.order.arrivedAt;
        if (!event.order.wasTaken && isTurnedAway) { // As a wait of 0 s, it would only flatter the mean.
            ongoing_.end(event.order.arrivedAt);
        } else if (!event.order.wasTaken) {
            endWait(event);
        }
        tally_.lostRevenue += Bill(event.order.id).total();
        leave(outcome, event);
    }

    Tally tally_;
    Waits ended_;
    OngoingWaits ongoing_;
    MinuteRow open_;
    ChunkedList<MinuteRow> closed_;
};

} // namespace ql
