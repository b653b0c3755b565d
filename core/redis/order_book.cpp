#include "core/redis/order_book.h"

#include <algorithm>

namespace ql::redis {

void OrderBook::notePushed(const Order& order, Duration now) {
    entriesFor(order).push_back({order.number, now});
    ongoing_.begin(now);
}

void OrderBook::noteRefused(const Order& order) {
    Entries& entries = entriesFor(order);
    if (const auto equal = std::ranges::equal_range(entries, order.number, {}, &Entry::number); !equal.empty()) {
        erase(entries, equal.end() - 1);
    }
}

void OrderBook::noteTaken(const Order& order, Duration now) {
    constexpr std::size_t mostLatencies = 15;
    Entries& entries = entriesFor(order);
    const auto entry = std::ranges::lower_bound(entries, order.number, {}, &Entry::number);
    if (!order.wasTaken && entry != entries.end() && entry->number == order.number) {
        ended_.add(now - entry->pushedAt);
        latest_.push_front(now - entry->pushedAt);
        latest_.resize(std::min(latest_.size(), mostLatencies));
        erase(entries, entry);
    }
}

void OrderBook::keepAtMost(Count waiting) {
    while (std::ssize(sound_) + std::ssize(broken_) > waiting) {
        const bool isSoundOlder =
            broken_.empty() || (!sound_.empty() && sound_.front().pushedAt <= broken_.front().pushedAt);
        Entries& entries = isSoundOlder ? sound_ : broken_;
        erase(entries, entries.begin());
    }
}

Duration OrderBook::oldestArrival() const {
    return std::min(sound_.empty() ? never : sound_.front().pushedAt,
                    broken_.empty() ? never : broken_.front().pushedAt);
}

Waits OrderBook::waits(Duration now) const {
    return ongoing_.at(now, oldestArrival()) += ended_;
}

std::optional<Duration> OrderBook::latency() const {
    std::vector<Duration> sorted(latest_.begin(), latest_.end());
    std::ranges::sort(sorted);
    return sorted.empty() ? std::nullopt : std::optional(sorted[sorted.size() / 2]);
}

void OrderBook::erase(Entries& entries, const Entries::iterator& entry) {
    ongoing_.end(entry->pushedAt);
    entries.erase(entry);
}

} // namespace ql::redis
