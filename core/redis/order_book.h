#pragma once

#include "core/model/statistics.h"

#include <deque>

namespace ql::redis {

/// The waits of the orders that this process pushes. The server knows no time of arrival.
class OrderBook {
public:
    void notePushed(const Order& order, Duration now);
    void noteRefused(const Order& order);
    /// By this process.
    void noteTaken(const Order& order, Duration now);
    /// Any more than so many have been taken by other programs, at times unknown here.
    void keepAtMost(Count waiting);

    /// Of those that are still waiting, or `never`.
    [[nodiscard]] Duration oldestArrival() const;
    /// With those that are still waiting.
    [[nodiscard]] Waits waits(Duration now) const;

    /// The median of the latest waits.
    [[nodiscard]] std::optional<Duration> latency() const;
    void forgetLatencies() { latest_.clear(); }

private:
    struct Entry {
        OrderNumber number = missingNumber;
        Duration pushedAt{};
    };
    using Entries = std::deque<Entry>;

    [[nodiscard]] Entries& entriesFor(const Order& order) { return order.isBroken() ? broken_ : sound_; }
    void erase(Entries& entries, const Entries::iterator& entry);

    /// Both in the order of their arrival, which is also that of the numbers.
    Entries sound_;
    Entries broken_;
    OngoingWaits ongoing_;
    Waits ended_;
    std::deque<Duration> latest_;
};

} // namespace ql::redis
