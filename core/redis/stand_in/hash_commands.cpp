#include "core/redis/stand_in/data_command.h"

#include <QtNumeric>

#include <algorithm>
#include <array>

namespace ql::redis::stand_in {

namespace {

Value fieldValue(const Hash& hash, const std::string& field) {
    const std::string* text = hash.find(field);
    return text != nullptr ? Value::ofText(*text) : Value{};
}

Value getField(Store& store, Arguments words) {
    return fieldValue(store.read<Hash>(words[1]), words[2]);
}

Value getFields(Store& store, Arguments words) {
    const Hash& hash = store.read<Hash>(words[1]);
    Value texts{Value::Kind::List};
    std::size_t bytes = 0;
    for (const std::string& field : words.subspan(2)) { // One large field may be named many times.
        bytes += texts.items.emplace_back(fieldValue(hash, field)).text.size();
        if (bytes > withPassword.bytes) {
            throw CommandError::lacking("room for this reply");
        }
    }
    return texts;
}

Value hasField(Store& store, Arguments words) {
    return Value::ofNumber(store.read<Hash>(words[1]).find(words[2]) != nullptr ? 1 : 0);
}

Value setFields(Store& store, Arguments words) {
    if (words.size() % 2 != 0) {
        throw CommandError::arguments("hset");
    }
    return store.change<Hash>(words[1], [words](Hash& hash) {
        std::int64_t added = 0;
        for (std::size_t index = 2; index < words.size(); index += 2) {
            added += hash.set(words[index], words[index + 1]) ? 1 : 0;
        }
        return Value::ofNumber(added);
    });
}

Value removeFields(Store& store, Arguments words) {
    return store.takeFrom<Hash>(words[1], [words](Hash& hash) {
        return Value::ofNumber(
            std::ranges::count_if(words.subspan(2), [&hash](const std::string& field) { return hash.remove(field); }));
    });
}

Value addToField(Store& store, Arguments words) {
    const std::int64_t step = requireWhole(words[3]);
    const std::string* text = store.read<Hash>(words[1]).find(words[2]);
    const std::optional<std::int64_t> before = text != nullptr ? wholeIn(*text) : 0;
    std::int64_t sum = 0;
    if (!before) {
        throw CommandError{"ERR hash value is not an integer"};
    }
    if (qAddOverflow(*before, step, &sum)) {
        throw CommandError{"ERR increment or decrement would overflow"};
    }
    store.change<Hash>(words[1], [&](Hash& hash) { return hash.set(words[2], std::to_string(sum)); });
    return Value::ofNumber(sum);
}

Value fieldCount(Store& store, Arguments words) {
    return Value::ofSize(store.read<Hash>(words[1]).entries().size());
}

Value fieldNames(Store& store, Arguments words) {
    Value names{Value::Kind::List};
    for (const auto& [serial, entry] : store.read<Hash>(words[1]).entries()) {
        names.items.push_back(Value::ofText(entry.first));
    }
    return names;
}

/// Adds up to `most` entries from the cursor on. Returns the next cursor, which is 0 at the end.
std::size_t addEntries(Value& page, const Hash& hash, std::size_t cursor, std::size_t most) {
    auto entry = hash.entries().lower_bound(cursor);
    for (; entry != hash.entries().end() && most > 0; ++entry, --most) {
        page.items.push_back(Value::ofText(entry->second.first));
        page.items.push_back(Value::ofText(entry->second.second));
    }
    return entry == hash.entries().end() ? 0 : entry->first;
}

Value wholeHash(Store& store, Arguments words) {
    const Hash& hash = store.read<Hash>(words[1]);
    Value entries{Value::Kind::Map};
    addEntries(entries, hash, 0, hash.entries().size());
    return entries;
}

Value scanHash(Store& store, Arguments words) {
    constexpr std::int64_t smallestPage = 128;
    const std::size_t cursor = requireCount(words[2], "ERR invalid cursor");
    const Hash& hash = store.read<Hash>(words[1]);
    if (words.size() != 3 && (words.size() != 5 || lowered(words[3]) != "count")) {
        throw CommandError::lacking("options of HSCAN other than COUNT");
    }
    const std::int64_t most = std::max(smallestPage, words.size() == 5 ? requireWhole(words[4]) : 0);
    Value page{Value::Kind::List};
    const std::size_t next = addEntries(page, hash, cursor, static_cast<std::size_t>(most));
    return Value::ofList({Value::ofText(std::to_string(next)), std::move(page)});
}

} // namespace

std::span<const DataCommand> hashCommands() {
    using enum DataCommand::Effect;
    static constexpr auto commands = std::to_array<DataCommand>({
        {"hget", 3, Reads, getField},
        {"hmget", -3, Reads, getFields},
        {"hexists", 3, Reads, hasField},
        {"hset", -4, Grows, setFields},
        {"hdel", -3, Shrinks, removeFields},
        {"hincrby", 4, Grows, addToField},
        {"hlen", 2, Reads, fieldCount},
        {"hkeys", 2, Reads, fieldNames},
        {"hgetall", 2, Reads, wholeHash},
        {"hscan", -3, Reads, scanHash},
    });
    return commands;
}

} // namespace ql::redis::stand_in
