#pragma once

#include "core/redis/stand_in/arguments.h"
#include "core/redis/stand_in/store.h"

#include <chrono>

namespace ql::redis::stand_in {

/// A command that needs nothing but the keys, so that a script can call it too.
struct DataCommand {
    enum class Effect : std::uint8_t { Reads, Shrinks, Grows };
    /// Where it has nothing to reply, its client waits for a list at these keys. The last argument is the timeout.
    enum class Awaits : std::uint8_t { Nothing, FirstKey, AnyKey };

    std::string_view name;
    /// With its name. A negative number is the least.
    int arity;
    Effect effect;
    /// Throws `CommandError`.
    Value (*run)(Store&, Arguments);
    Awaits awaits = Awaits::Nothing;
};

std::span<const DataCommand> listCommands();
std::span<const DataCommand> hashCommands();
std::span<const DataCommand> sortedSetCommands();
std::span<const DataCommand> keyCommands();

// All of these throw `CommandError`.

/// The one that `words` name, if they are as many as it takes.
const DataCommand& dataCommandFor(Arguments words);
void requireArity(std::string_view name, int arity, Arguments words);
/// Refuses a command that would add to a store of more than `mostBytes`.
void requireRoom(const DataCommand& command, const Store& store, std::size_t mostBytes);
/// Zero is for ever.
std::chrono::milliseconds timeoutIn(Arguments words);

} // namespace ql::redis::stand_in
