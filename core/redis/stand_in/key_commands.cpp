#include "core/redis/stand_in/data_command.h"

#include <algorithm>
#include <array>

namespace ql::redis::stand_in {

namespace {

/// With `*` and `?`. Only the latest star ever has to take more, so no pattern takes exponential time.
bool fitsPattern(std::string_view key, std::string_view pattern) {
    std::optional<std::pair<std::string_view, std::string_view>> afterStar;
    while (!key.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            afterStar = {key, pattern};
        } else if (pattern.starts_with('?') || pattern.starts_with(key.front())) {
            pattern.remove_prefix(1);
            key.remove_prefix(1);
        } else if (afterStar) {
            afterStar->first.remove_prefix(1);
            std::tie(key, pattern) = *afterStar;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

Value matchingKeys(Store& store, Arguments words) {
    constexpr std::size_t longestPattern = 200;
    if (words[1].size() > longestPattern || words[1].find_first_of("[\\") != std::string::npos) {
        throw CommandError::lacking("patterns other than short ones with * and ?");
    }
    Value keys{Value::Kind::List};
    for (const auto& [key, collection] : store.keys()) {
        if (fitsPattern(key, words[1])) {
            keys.items.push_back(Value::ofText(key));
        }
    }
    return keys;
}

Value removeKeys(Store& store, Arguments words) {
    return Value::ofNumber(
        std::ranges::count_if(words.subspan(1), [&store](const std::string& key) { return store.remove(key); }));
}

Value countKeys(Store& store, Arguments words) {
    return Value::ofNumber(std::ranges::count_if(
        words.subspan(1), [&store](const std::string& key) { return store.keys().contains(key); }));
}

Value typeOfKey(Store& store, Arguments words) {
    constexpr std::array names{"list", "hash", "zset"};
    const auto found = store.keys().find(words[1]);
    return Value::ofStatus(found == store.keys().end() ? "none" : names.at(found->second.index()));
}

Value removeAllKeys(Store& store, Arguments words) {
    if (const std::string how = words.size() == 2 ? lowered(words[1]) : "";
        words.size() > 1 && how != "sync" && how != "async") {
        throw CommandError::syntax();
    }
    while (!store.keys().empty()) {
        store.remove(std::string(store.keys().begin()->first));
    }
    return Value::ok();
}

Value keyCount(Store& store, Arguments /*words*/) {
    return Value::ofSize(store.keys().size());
}

Value timeOfDay(Store& /*store*/, Arguments /*words*/) {
    const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds{1};
    return Value::ofList(
        {Value::ofText(std::to_string(now / 1'000'000)), Value::ofText(std::to_string(now % 1'000'000))});
}

Value answerPing(Store& /*store*/, Arguments words) {
    if (words.size() > 2) {
        throw CommandError::arguments("ping");
    }
    return words.size() == 2 ? Value::ofText(words[1]) : Value::ofStatus("PONG");
}

} // namespace

std::span<const DataCommand> keyCommands() {
    using enum DataCommand::Effect;
    static constexpr auto commands = std::to_array<DataCommand>({
        {"keys", 2, Reads, matchingKeys},
        {"del", -2, Shrinks, removeKeys},
        {"exists", -2, Reads, countKeys},
        {"type", 2, Reads, typeOfKey},
        {"flushall", -1, Shrinks, removeAllKeys},
        {"flushdb", -1, Shrinks, removeAllKeys},
        {"dbsize", 1, Reads, keyCount},
        {"time", 1, Reads, timeOfDay},
        {"ping", -1, Reads, answerPing},
    });
    return commands;
}

} // namespace ql::redis::stand_in
