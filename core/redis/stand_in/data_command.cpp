#include "core/redis/stand_in/data_command.h"

#include <algorithm>
#include <cmath>

namespace ql::redis::stand_in {

const DataCommand& dataCommandFor(Arguments words) {
    static const auto byName = [] {
        std::unordered_map<std::string_view, const DataCommand*> all;
        for (const auto family : {listCommands(), hashCommands(), sortedSetCommands(), keyCommands()}) {
            for (const DataCommand& command : family) {
                all.emplace(command.name, &command);
            }
        }
        return all;
    }();
    const auto found = byName.find(lowered(words.front()));
    if (found == byName.end()) {
        throw CommandError::lacking("the command " + words.front());
    }
    requireArity(found->first, found->second->arity, words);
    return *found->second;
}

void requireArity(std::string_view name, int arity, Arguments words) {
    if (arity < 0 ? std::ssize(words) < -arity : std::ssize(words) != arity) {
        throw CommandError::arguments(name);
    }
}

void requireRoom(const DataCommand& command, const Store& store, std::size_t mostBytes) {
    if (command.effect == DataCommand::Effect::Grows && store.bytes() > mostBytes) {
        throw CommandError{"OOM command not allowed when QueueLab's stand-in has no memory left"};
    }
}

std::chrono::milliseconds timeoutIn(Arguments words) {
    constexpr double longestSeconds = 1e9; // The clock can still add that.
    const std::optional<double> seconds = decimalIn(words.back());
    if (!seconds) {
        throw CommandError{"ERR timeout is not a float or out of range"};
    }
    if (*seconds < 0) {
        throw CommandError{"ERR timeout is negative"};
    }
    return std::chrono::milliseconds{std::llround(std::ceil(std::min(*seconds, longestSeconds) * 1000))};
}

} // namespace ql::redis::stand_in
