#include "core/redis/stand_in/collections.h"

namespace ql::redis::stand_in {

namespace {

std::size_t itemBytes(const std::string& text) {
    return sizeof(std::string) + text.size();
}

/// A name is kept twice: in a tree, and in a table.
std::size_t indexedBytes(const std::string& name) {
    constexpr std::size_t eachNode = 48;
    return 2 * (eachNode + itemBytes(name));
}

} // namespace

void List::push(End end, std::string text) {
    bytes_ += itemBytes(text);
    end == End::Left ? items_.push_front(std::move(text)) : items_.push_back(std::move(text));
}

std::string List::pop(End end) {
    std::string text = std::move(end == End::Left ? items_.front() : items_.back());
    end == End::Left ? items_.pop_front() : items_.pop_back();
    bytes_ -= itemBytes(text);
    return text;
}

void List::insert(std::ptrdiff_t place, std::string text) {
    bytes_ += itemBytes(text);
    items_.insert(items_.begin() + place, std::move(text));
}

void List::replace(std::size_t place, std::string text) {
    bytes_ = bytes_ - itemBytes(items_[place]) + itemBytes(text);
    items_[place] = std::move(text);
}

std::size_t List::remove(const std::string& text, End end, std::size_t most) {
    std::size_t removed = 0;
    std::deque<std::string> passed; // So that it takes time only for the part that it searches.
    while (removed < most && !items_.empty()) {
        if (std::string item = pop(end); item == text) {
            ++removed;
        } else {
            passed.push_front(std::move(item));
        }
    }
    for (std::string& item : passed) {
        push(end, std::move(item));
    }
    return removed;
}

bool Hash::set(const std::string& field, std::string text) {
    const auto [serial, isNew] = serials_.try_emplace(field, ++lastSerial_);
    auto& entry = entries_[serial->second];
    bytes_ += itemBytes(text) + (isNew ? indexedBytes(field) : 0);
    bytes_ -= isNew ? 0 : itemBytes(entry.second);
    entry = {field, std::move(text)};
    return isNew;
}

bool Hash::remove(const std::string& field) {
    const auto serial = serials_.extract(field);
    if (serial) {
        bytes_ -= indexedBytes(field) + itemBytes(entries_.extract(serial.mapped()).mapped().second);
    }
    return !serial.empty();
}

const std::string* Hash::find(const std::string& field) const {
    const auto serial = serials_.find(field);
    return serial == serials_.end() ? nullptr : &entries_.at(serial->second).second;
}

bool SortedSet::set(const std::string& member, double score) {
    const bool isNew = !remove(member);
    scores_.emplace(member, score);
    ranking_.emplace(score, member);
    bytes_ += indexedBytes(member);
    return isNew;
}

bool SortedSet::remove(const std::string& member) {
    const auto score = scores_.extract(member);
    if (score) {
        bytes_ -= indexedBytes(member);
        ranking_.erase({score.mapped(), member});
    }
    return !score.empty();
}

std::optional<double> SortedSet::scoreOf(const std::string& member) const {
    const auto score = scores_.find(member);
    return score == scores_.end() ? std::nullopt : std::optional(score->second);
}

} // namespace ql::redis::stand_in
