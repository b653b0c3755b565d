#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <mutex>
#include <optional>
#include <utility>

namespace ql {

/// The results of a costly function for the keys that were used last. Any thread may use it.
template <class Key, class Value>
class Memo {
public:
    explicit Memo(std::size_t capacity) : capacity_(capacity) {}

    std::optional<Value> find(const Key& key) {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(entries_, key, &Entry::first);
        if (found == entries_.end()) {
            return std::nullopt;
        }
        entries_.splice(entries_.begin(), entries_, found);
        return found->second;
    }

    /// `compute` runs with no lock held, so that nobody waits for a result that is not theirs.
    Value get(Key key, auto compute) {
        if (std::optional<Value> known = find(key)) {
            return *std::move(known);
        }
        Value value = compute();
        const std::scoped_lock lock(mutex_);
        entries_.emplace_front(std::move(key), value);
        if (entries_.size() > capacity_) {
            entries_.pop_back();
        }
        return value;
    }

private:
    using Entry = std::pair<Key, Value>;

    std::size_t capacity_;
    std::mutex mutex_;
    std::list<Entry> entries_;
};

} // namespace ql
