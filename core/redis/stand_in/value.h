#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ql::redis::stand_in {

enum class Protocol : std::uint8_t { Resp2 = 2, Resp3 = 3 };

/// A reply, before it is written in a client's protocol.
struct Value { // NOLINT(misc-no-recursion): replies nest a few levels at most
    /// The items of a `Map` and of `Pairs` alternate between a name and its value.
    enum class Kind : std::uint8_t { Nil, NilList, Text, Number, Score, Status, Error, List, Map, Pairs };

    static Value ofText(std::string bytes) { return {Kind::Text, std::move(bytes)}; }
    static Value ofNumber(std::int64_t whole) { return {Kind::Number, {}, whole}; }
    static Value ofSize(std::size_t size) { return ofNumber(static_cast<std::int64_t>(size)); }
    static Value ofList(std::vector<Value> values) { return {Kind::List, {}, 0, std::move(values)}; }
    static Value ofStatus(std::string word) { return {Kind::Status, std::move(word)}; }
    static Value ofError(std::string message) { return {Kind::Error, std::move(message)}; }
    static Value ok() { return ofStatus("OK"); }

    [[nodiscard]] bool isNil() const { return kind == Kind::Nil || kind == Kind::NilList; }
    void appendTo(std::string& output, Protocol protocol) const;

    Kind kind = Kind::Nil;
    std::string text = {};
    std::int64_t number = 0;
    std::vector<Value> items = {};
};

/// Thrown by a command. Its client gets the message as an error, in English as from any server.
struct CommandError {
    std::string message;

    static CommandError syntax() { return {"ERR syntax error"}; }
    static CommandError arguments(std::string_view command);
    /// For what Redis may have, and the stand-in does not.
    static CommandError lacking(std::string_view what);
};

} // namespace ql::redis::stand_in
