#pragma once

#include "core/redis/stand_in/data_command.h"

#include <memory>

struct lua_State; // NOLINT(readability-identifier-naming)

namespace ql::redis::stand_in {

/// Runs QueueLab's own scripts, as a server does. It takes no other, so nothing has to stop one that never ends.
class Interpreter {
public:
    explicit Interpreter(Store& store);
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;

    /// `SCRIPT LOAD`. Throws `CommandError`.
    static Value load(Arguments words);
    /// `EVALSHA`. Throws `CommandError`.
    Value run(Arguments words);

private:
    /// `redis.call` and `redis.pcall`.
    template <bool raises>
    static int callFromLua(lua_State* lua);
    /// Leaves the reply on the stack, and returns whether it is an error.
    bool pushReply();
    Value perform(Arguments words);

    Store& store_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> lua_;
    bool hasWritten_ = false;
};

} // namespace ql::redis::stand_in
