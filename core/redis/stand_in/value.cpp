#include "core/redis/stand_in/value.h"

#include <algorithm>

namespace ql::redis::stand_in {

namespace {

void appendLine(std::string& output, char mark, std::string_view line) {
    output += mark;
    // An error may quote what a client has sent.
    std::ranges::replace_copy_if(
        line, std::back_inserter(output), [](char letter) { return letter == '\r' || letter == '\n'; }, ' ');
    output += "\r\n";
}

void appendItems(std::string& output, const Value& value, Protocol protocol) { // NOLINT(misc-no-recursion)
    const bool isPaired = protocol == Protocol::Resp3 && value.kind != Value::Kind::List;
    appendLine(output, isPaired && value.kind == Value::Kind::Map ? '%' : '*',
               std::to_string(value.items.size() / (isPaired ? 2 : 1)));
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        if (isPaired && value.kind == Value::Kind::Pairs && index % 2 == 0) {
            appendLine(output, '*', "2");
        }
        value.items[index].appendTo(output, protocol);
    }
}

} // namespace

void Value::appendTo(std::string& output, Protocol protocol) const { // NOLINT(misc-no-recursion)
    if (protocol == Protocol::Resp3 && (isNil() || kind == Kind::Score)) {
        appendLine(output, isNil() ? '_' : ',', text);
        return;
    }
    switch (kind) {
    case Kind::Nil:
    case Kind::NilList:
        appendLine(output, kind == Kind::Nil ? '$' : '*', "-1");
        break;
    case Kind::Text:
    case Kind::Score:
        appendLine(output, '$', std::to_string(text.size()));
        output.append(text).append("\r\n");
        break;
    case Kind::Number:
        appendLine(output, ':', std::to_string(number));
        break;
    case Kind::Status:
    case Kind::Error:
        appendLine(output, kind == Kind::Status ? '+' : '-', text);
        break;
    case Kind::List:
    case Kind::Map:
    case Kind::Pairs:
        appendItems(output, *this, protocol);
        break;
    }
}

CommandError CommandError::arguments(std::string_view command) {
    return {"ERR wrong number of arguments for '" + std::string(command) + "' command"};
}

CommandError CommandError::lacking(std::string_view what) {
    return {"ERR QueueLab's stand-in for Redis does not have " + std::string(what.substr(0, 80))};
}

} // namespace ql::redis::stand_in
