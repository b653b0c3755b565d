#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <memory>
#include <vector>

namespace ql {

/// A first-in-first-out list whose copies share nearly all their memory, so that snapshots and
/// checkpoints of a long queue stay cheap. Full chunks never change again, which also makes a copy
/// safe to read on another thread.
template <class T>
class ChunkedList {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    [[nodiscard]] const T& operator[](std::size_t index) const {
        const std::size_t position = popped_ + index;
        const Chunk& chunk = position / chunkSize < full_.size() ? *full_[position / chunkSize] : open_;
        return chunk[position % chunkSize];
    }
    [[nodiscard]] const T& front() const { return (full_.empty() ? open_ : *full_.front())[popped_]; }

    void push(const T& item) {
        open_.push_back(item);
        ++size_;
        if (open_.size() == chunkSize) {
            full_.push_back(std::make_shared<const Chunk>(open_));
            open_.clear();
        }
    }

    T pop() {
        const T item = front();
        --size_;
        if (++popped_ == chunkSize) {
            full_.pop_front();
            popped_ = 0;
        } else if (size_ == 0) {
            open_.clear();
            popped_ = 0;
        }
        return item;
    }

    /// Removes the items that match, and returns them in order.
    std::vector<T> extractIf(auto matches) {
        std::vector<T> extracted;
        ChunkedList kept;
        for (std::size_t index = 0; index < size_; ++index) {
            if (const T& item = (*this)[index]; matches(item)) {
                extracted.push_back(item);
            } else {
                kept.push(item);
            }
        }
        if (!extracted.empty()) {
            *this = std::move(kept);
        }
        return extracted;
    }

    /// The memory that a copy does not share.
    [[nodiscard]] std::size_t copyBytes() const {
        return full_.size() * sizeof(std::shared_ptr<const Chunk>) + open_.size() * sizeof(T);
    }

    bool operator==(const ChunkedList& other) const {
        bool same = size_ == other.size_;
        for (std::size_t index = 0; same && index < size_; ++index) {
            same = (*this)[index] == other[index];
        }
        return same;
    }

private:
    using Chunk = std::vector<T>;
    static constexpr std::size_t chunkSize = 256;

    std::deque<std::shared_ptr<const Chunk>> full_;
    Chunk open_;
    std::size_t popped_ = 0;
    std::size_t size_ = 0;
};

} // namespace ql
