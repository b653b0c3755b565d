#pragma once

#include <span>
#include <string>

namespace ql::redis {

struct LuaScript {
    std::size_t keyCount;
    std::string text;
    std::string hash;
};

/// The claim, and then the one for every other operation.
std::span<const LuaScript> luaScripts();

} // namespace ql::redis
