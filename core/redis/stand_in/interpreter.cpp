#include "core/redis/stand_in/interpreter.h"

#include "core/redis/lua_script.h"

extern "C" {
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
}

#include <algorithm>
#include <cmath>

namespace ql::redis::stand_in {

namespace {

std::string luaText(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER) { // Lua's own conversion drops digits, and follows the locale.
        return decimalText(lua_tonumber(lua, index));
    }
    std::size_t length = 0;
    const char* bytes = lua_tolstring(lua, index, &length);
    return bytes != nullptr ? std::string(bytes, length) : std::string();
}

void pushToLua(lua_State* lua, const Value& value) { // NOLINT(misc-no-recursion): replies nest two deep
    using Kind = Value::Kind;
    if (value.isNil()) {
        lua_pushboolean(lua, 0);
    } else if (value.kind == Kind::Number) {
        lua_pushnumber(lua, static_cast<lua_Number>(value.number));
    } else if (value.kind == Kind::Text || value.kind == Kind::Score) {
        lua_pushlstring(lua, value.text.data(), value.text.size());
    } else if (value.kind == Kind::Status || value.kind == Kind::Error) {
        lua_newtable(lua);
        lua_pushlstring(lua, value.text.data(), value.text.size());
        lua_setfield(lua, -2, value.kind == Kind::Status ? "ok" : "err");
    } else {
        lua_createtable(lua, static_cast<int>(value.items.size()), 0);
        for (int place = 0; const Value& item : value.items) {
            pushToLua(lua, item);
            lua_rawseti(lua, -2, ++place);
        }
    }
}

/// Takes it off the stack.
Value popFromLua(lua_State* lua) { // NOLINT(misc-no-recursion): our scripts' results nest three deep
    Value value;
    if (lua_type(lua, -1) == LUA_TNUMBER) {
        value = Value::ofNumber(std::llround(std::trunc(lua_tonumber(lua, -1))));
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        value = Value::ofText(luaText(lua, -1));
    } else if (lua_type(lua, -1) == LUA_TTABLE) {
        lua_getfield(lua, -1, "err");
        value = lua_isnil(lua, -1) ? Value::ofList({}) : Value::ofError(luaText(lua, -1));
        lua_pop(lua, 1);
        for (int place = 1; lua_rawgeti(lua, -1, place), !lua_isnil(lua, -1); ++place) {
            value.items.push_back(popFromLua(lua));
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return value;
}

void setLuaList(lua_State* lua, const char* name, Arguments words) {
    lua_createtable(lua, static_cast<int>(words.size()), 0);
    for (int place = 0; const std::string& word : words) {
        lua_pushlstring(lua, word.data(), word.size());
        lua_rawseti(lua, -2, ++place);
    }
    lua_setglobal(lua, name);
}

int errorReplyInLua(lua_State* lua) {
    pushToLua(lua, Value::ofError(luaText(lua, 1)));
    return 1;
}

} // namespace

template <bool raises>
int Interpreter::callFromLua(lua_State* lua) {
    // An error jumps out of here, past any destructor. So nothing in this function has one.
    const bool hasFailed = static_cast<Interpreter*>(lua_touserdata(lua, lua_upvalueindex(1)))->pushReply();
    return hasFailed && raises ? lua_error(lua) : 1;
}

Interpreter::Interpreter(Store& store) : store_(store), lua_(luaL_newstate(), lua_close) {
    lua_State* lua = lua_.get();
    if (lua == nullptr) {
        throw std::bad_alloc();
    }
    for (const lua_CFunction open : {luaopen_base, luaopen_string, luaopen_table, luaopen_math}) {
        lua_cpcall(lua, open, nullptr);
    }
    for (const char* name : {"dofile", "load", "loadfile", "loadstring", "print"}) {
        lua_pushnil(lua);
        lua_setglobal(lua, name);
    }
    lua_newtable(lua);
    const auto offer = [this, lua](const char* name, lua_CFunction function) {
        lua_pushlightuserdata(lua, this);
        lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, name);
    };
    offer("call", callFromLua<true>);
    offer("pcall", callFromLua<false>);
    offer("error_reply", errorReplyInLua);
    lua_setglobal(lua, "redis");
    for (const LuaScript& script : luaScripts()) {
        luaL_loadbuffer(lua, script.text.data(), script.text.size(), "=script");
        lua_setfield(lua, LUA_REGISTRYINDEX, script.hash.c_str());
    }
}

Value Interpreter::load(Arguments words) {
    const auto script = std::ranges::find(luaScripts(), words.back(), &LuaScript::text);
    if (words.size() != 3 || lowered(words[1]) != "load" || script == luaScripts().end()) {
        throw CommandError::lacking("scripts other than QueueLab's own");
    }
    return Value::ofText(script->hash);
}

Value Interpreter::run(Arguments words) {
    const auto script = std::ranges::find(luaScripts(), lowered(words[1]), &LuaScript::hash);
    if (script == luaScripts().end()) {
        throw CommandError{"NOSCRIPT No matching script."};
    }
    const std::size_t keys = requireCount(words[2], "ERR Number of keys can't be negative");
    if (keys > words.size() - 3) {
        throw CommandError{"ERR Number of keys can't be greater than number of args"};
    }
    lua_State* lua = lua_.get();
    lua_settop(lua, 0);
    setLuaList(lua, "KEYS", words.subspan(3, keys));
    setLuaList(lua, "ARGV", words.subspan(3 + keys));
    lua_getfield(lua, LUA_REGISTRYINDEX, script->hash.c_str());
    hasWritten_ = false;
    const bool hasFailed = lua_pcall(lua, 0, 1, 0) != 0;
    Value result = popFromLua(lua);
    return hasFailed && result.kind != Value::Kind::Error ? Value::ofError("ERR " + result.text) : std::move(result);
}

bool Interpreter::pushReply() {
    lua_State* lua = lua_.get();
    Value reply;
    try {
        std::vector<std::string> words;
        for (int index = 1; index <= lua_gettop(lua); ++index) {
            if (lua_isstring(lua, index) == 0) {
                throw CommandError{"ERR Lua redis lib command arguments must be strings or integers"};
            }
            words.push_back(luaText(lua, index));
        }
        reply = perform(words);
    } catch (const CommandError& error) {
        reply = Value::ofError(error.message);
    } catch (const std::bad_alloc&) { // It must not pass through Lua's C.
        reply = Value::ofError("OOM command");
    }
    lua_settop(lua, 0);
    pushToLua(lua, reply);
    return reply.kind == Value::Kind::Error;
}

Value Interpreter::perform(Arguments words) {
    const DataCommand& command = dataCommandFor(words);
    // As in Redis, a script that has written may finish, which is what lets a full queue drain.
    requireRoom(command, store_, store_.mostBytes() * (hasWritten_ ? 2 : 1));
    hasWritten_ = hasWritten_ || command.effect != DataCommand::Effect::Reads;
    return command.run(store_, words);
}

} // namespace ql::redis::stand_in
