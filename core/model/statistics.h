#pragma once

#include "core/model/bill.h"
#include "core/model/chunked_list.h"
#include "core/model/event.h"

#include <algorithm>
#include <optional>

namespace ql {

/// From an order's arrival to the first time that a taxi takes it.
struct Waits {
    Count count = 0;
    double sumNanoseconds = 0;
    Duration longest{};

    void add(Duration wait) {
        ++count;
        sumNanoseconds += static_cast<double>(wait.count());
        longest = std::max(longest, wait);
    }
    [[nodiscard]] double meanSeconds() const {
        return count == 0 ? 0 : sumNanoseconds / static_cast<double>(count) / 1e9;
    }
    bool operator==(const Waits&) const = default;
};

struct MinuteRow {
    Count arrived = 0;
    Count done = 0;
    Count backlog = 0;
    Waits waits;
    bool operator==(const MinuteRow&) const = default;
};

struct Totals {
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
    Waits waits;
    Duration lastEmptyAt{};

    [[nodiscard]] std::optional<Duration> emptyAt() const {
        return backlog == 0 ? std::optional(lastEmptyAt) : std::nullopt;
    }
    [[nodiscard]] Count losses() const { return rejected + expired + lost; }
    bool operator==(const Totals&) const = default;
};

/// Counts events into totals and the per-minute table.
class Statistics {
public:
    /// The kind is a template argument so that each caller compiles to its one case.
    template <EventKind kind>
    void count(const Event& event) {
        const bool isPromotion = kind == EventKind::Lead && event.value != 0;
        totals_.handOvers += kind == EventKind::HandOver ? 1 : 0;
        totals_.promotions += isPromotion ? 1 : 0;
        totals_.wakeUps += isPromotion || kind == EventKind::Wake ? 1 : 0;
        if (event.order.isDuplicate) {
            totals_.duplicates += kind == EventKind::Take ? 1 : 0;
            totals_.billedTwice += kind == EventKind::BillTwice ? 1 : 0;
            return;
        }
        switch (kind) {
        case EventKind::Stock:
            totals_.arrived += event.value;
            totals_.backlog += event.value;
            break;
        case EventKind::Arrive:
            ++open_.arrived;
            ++totals_.arrived;
            ++totals_.backlog;
            break;
        case EventKind::Resend:
            --totals_.dead;
            ++totals_.backlog;
            break;
        case EventKind::Take:
            if (!event.order.wasTaken) {
                totals_.waits.add(event.time - event.order.arrivedAt);
                open_.waits.add(event.time - event.order.arrivedAt);
            }
            break;
        case EventKind::Done:
            ++open_.done;
            ++totals_.attempts;
            leave(totals_.done, event);
            break;
        case EventKind::Fail:
        case EventKind::Crash:
            totals_.attempts += event.order.id != 0 ? 1 : 0;
            break;
        case EventKind::Dead:
            leave(totals_.dead, event);
            break;
        case EventKind::Reject:
            forfeit(totals_.rejected, event);
            break;
        case EventKind::Expire:
            forfeit(totals_.expired, event);
            break;
        case EventKind::Lose:
            forfeit(totals_.lost, event);
            break;
        default:
            break;
        }
    }

    /// Apart from `count`, so that an order which a full queue turns away never makes a peak.
    void notePeak() { totals_.peakBacklog = std::max(totals_.peakBacklog, totals_.backlog); }

    /// The thread that watches the handles had been blocked.
    void noteWakeUp() { ++totals_.wakeUps; }

    void closeMinute() {
        closed_.push(openMinute());
        open_ = {};
    }

    [[nodiscard]] const Totals& totals() const { return totals_; }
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
    [[nodiscard]] MinuteRow openMinute() const { return {open_.arrived, open_.done, totals_.backlog, open_.waits}; }
    void leave(Count& outcome, const Event& event) {
        ++outcome;
        if (--totals_.backlog == 0) {
            totals_.lastEmptyAt = event.time;
        }
    }
    void forfeit(Count& outcome, const Event& event) {
        totals_.lostRevenue += Bill(event.order.id).total();
        leave(outcome, event);
    }

    Totals totals_;
    MinuteRow open_;
    ChunkedList<MinuteRow> closed_;
};

} // namespace ql
