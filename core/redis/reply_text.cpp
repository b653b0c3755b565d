#include "core/redis/reply_text.h"

#include "core/files/strings.h"

#include <QStringList>

#include <algorithm>
#include <bit>

namespace ql::redis {

namespace {

/// Unlike `redis-cli`, it leaves the letters of every language readable.
std::string quotedValue(std::string_view bytes) {
    constexpr std::string_view special = "\\\"\n\r\t\a\b";
    constexpr std::string_view escapes = "\\\"nrtab";
    std::string text = "\"";
    std::size_t index = 0;
    while (index < std::min(bytes.size(), ReplyText::longestValue)) {
        const auto first = static_cast<unsigned char>(bytes[index]);
        const std::string_view letter =
            bytes.substr(index, static_cast<std::size_t>(std::max(1, std::countl_one(first))));
        const bool isPrintable =
            QByteArrayView(letter).isValidUtf8() && QChar::isPrint(toQString(letter).toUcs4().value(0));
        if (const std::size_t found = special.find(bytes[index]); found != std::string_view::npos) {
            text += {'\\', escapes[found]};
        } else {
            text += isPrintable ? std::string(letter) : QString::asprintf("\\x%02x", first).toStdString();
        }
        index += isPrintable ? letter.size() : 1;
    }
    return text + (index < bytes.size() ? "\"…" : "\"");
}

std::string lineOfValue(const Reply& reply) {
    switch (reply.type) {
    case Reply::Type::Number:
        return "(integer) " + std::to_string(reply.number);
    case Reply::Type::Status:
        return excerptOf(reply.text, ReplyText::longestValue);
    case Reply::Type::Error:
        return "(error) " + excerptOf(reply.text, ReplyText::longestValue);
    case Reply::Type::List:
        return "(empty array)";
    case Reply::Type::Text:
        break;
    }
    return reply.isNil ? "(nil)" : quotedValue(reply.text);
}

// NOLINTNEXTLINE(misc-no-recursion): hiredis limits the depth
void addReplyLines(ReplyText& text, const Reply& reply, const std::string& margin) {
    if (reply.items.empty() && text.lines.size() < ReplyText::mostLines) {
        text.lines.push_back(margin + lineOfValue(reply));
    } else if (reply.items.empty()) {
        ++text.linesLeftOut;
    }
    const std::size_t width = std::to_string(reply.items.size()).size();
    for (std::size_t index = 0; index < reply.items.size(); ++index) {
        const std::string number = std::to_string(index + 1);
        std::string inner = index == 0 ? margin : std::string(margin.size(), ' ');
        addReplyLines(text, reply.items[index], inner.append(width - number.size(), ' ').append(number).append(") "));
    }
}

} // namespace

ReplyText::ReplyText(const Reply& reply, Style style) {
    if (style == Style::Quoted || reply.type != Reply::Type::Text) {
        addReplyLines(*this, reply, {});
        return;
    }
    for (const QString& line : toQString(reply.text).trimmed().split("\r\n")) {
        addReplyLines(*this, {.text = line.toStdString(), .type = Reply::Type::Status}, {});
    }
}

} // namespace ql::redis
