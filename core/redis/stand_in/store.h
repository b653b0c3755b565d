#pragma once

#include "core/redis/stand_in/allowance.h"
#include "core/redis/stand_in/collections.h"
#include "core/redis/stand_in/value.h"

#include <utility>
#include <variant>

namespace ql::redis::stand_in {

/// The keys. As in Redis, one that is absent reads as empty, and one that becomes empty is gone.
class Store {
public:
    using Collection = std::variant<List, Hash, SortedSet>;
    using Keys = std::map<std::string, Collection>;

    explicit Store(std::size_t mostBytes = usualMemory) : mostBytes_(mostBytes) {}

    /// Throws `CommandError` if the key holds another type.
    template <class Type>
    [[nodiscard]] const Type& read(const std::string& key) const {
        static const Type nothing;
        const auto found = keys_.find(key);
        if (found != keys_.end() && !std::holds_alternative<Type>(found->second)) {
            throw CommandError{"WRONGTYPE Operation against a key holding the wrong kind of value"};
        }
        return found == keys_.end() ? nothing : std::get<Type>(found->second);
    }

    /// Returns what `edit` does, which must not throw.
    template <class Type>
    auto change(const std::string& key, auto edit) {
        const std::size_t before = read<Type>(key).bytes();
        const auto entry = keys_.try_emplace(key, std::in_place_type<Type>).first;
        auto result = edit(std::get<Type>(entry->second));
        account(entry, before, std::get<Type>(entry->second).bytes());
        return result;
    }

    /// Likewise, but it counts as a change for WATCH only if it takes something.
    template <class Type>
    auto takeFrom(const std::string& key, auto edit) {
        const bool wasChanged = changed_.contains(key);
        const std::size_t before = bytes_;
        auto result = change<Type>(key, edit);
        if (!wasChanged && bytes_ == before) {
            changed_.erase(key);
        }
        return result;
    }

    bool remove(const std::string& key);

    [[nodiscard]] const Keys& keys() const { return keys_; }
    [[nodiscard]] bool holdsList(const std::string& key) const;
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t mostBytes() const { return mostBytes_; }
    /// Those that may have changed since the last call.
    std::set<std::string> takeChangedKeys() { return std::exchange(changed_, {}); }

private:
    void account(Keys::iterator entry, std::size_t before, std::size_t after);

    Keys keys_;
    std::set<std::string> changed_;
    std::size_t bytes_ = 0;
    std::size_t mostBytes_;
};

} // namespace ql::redis::stand_in
