#include "core/redis/stand_in/store.h"

namespace ql::redis::stand_in {

bool Store::remove(const std::string& key) {
    const auto entry = keys_.find(key);
    if (entry == keys_.end()) {
        return false;
    }
    account(entry, std::visit([](const auto& collection) { return collection.bytes(); }, entry->second), 0);
    return true;
}

bool Store::holdsList(const std::string& key) const {
    const auto entry = keys_.find(key);
    return entry != keys_.end() && std::holds_alternative<List>(entry->second);
}

void Store::account(Keys::iterator entry, std::size_t before, std::size_t after) {
    constexpr std::size_t eachKey = 800; // Even a short list has a whole block.
    const auto withKey = [&entry](std::size_t size) { return size == 0 ? 0 : size + eachKey + entry->first.size(); };
    bytes_ = bytes_ + withKey(after) - withKey(before);
    if (before > 0 || after > 0) {
        changed_.insert(entry->first);
    }
    if (after == 0) {
        keys_.erase(entry);
    }
}

} // namespace ql::redis::stand_in
