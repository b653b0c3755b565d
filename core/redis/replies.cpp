#include "core/redis/replies.h"

#include <algorithm>
#include <charconv>

namespace ql::redis {
namespace {

constexpr Count triesForEachResend = 256;

Count wholeIn(std::string_view text) {
    Count value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::string_view takeWord(std::string_view& rest) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    return word;
}

Order orderFrom(std::string_view id, Count tries, std::string_view text) {
    return {.number = numberIn(text),
            .id = static_cast<OrderId>(wholeIn(id)),
            .attempts = static_cast<std::uint8_t>(tries % triesForEachResend),
            .resends = static_cast<std::uint8_t>(tries / triesForEachResend),
            .wasTaken = tries > 0};
}

Cause causeNamed(std::string_view name) {
    for (const Cause cause : {Cause::MissingNumber, Cause::ServiceFailed, Cause::Crashed, Cause::TooLarge}) {
        if (name.starts_with(nameOf(cause))) {
            return cause;
        }
    }
    return Cause::None;
}

/// See `brief` in common.lua. The note of a failure ends in ":" and the delay.
Message messageFrom(std::string_view brief, Duration* retryIn = nullptr) {
    const std::string_view id = takeWord(brief);
    const Count tries = wholeIn(takeWord(brief));
    const std::string_view note = takeWord(brief);
    const std::chrono::milliseconds at{wholeIn(takeWord(brief))};
    const Order order = orderFrom(id, tries, takeWord(brief));
    if (retryIn != nullptr) {
        *retryIn = std::chrono::milliseconds{std::clamp<Count>(wholeIn(note.substr(note.find(':') + 1)), 0, 1LL << 40)};
    }
    return {.order = order, .text = std::string(brief), .cause = causeNamed(note), .at = at};
}

std::vector<Message> claimsFrom(const Reply& list) {
    std::vector<Message> claims;
    for (std::size_t index = 0; index + 1 < list.items.size(); index += 2) {
        claims.emplace_back(messageFrom(list.items[index + 1].text)).token = list.items[index].text;
    }
    return claims;
}

std::vector<LogEntry> logFrom(const Reply& list) {
    std::vector<LogEntry> log;
    for (const Reply& item : list.items) {
        std::string_view rest = item.text;
        const std::string_view name = takeWord(rest);
        for (const EventKind kind : {EventKind::Take, EventKind::Done, EventKind::Fail, EventKind::Return,
                                     EventKind::Dead, EventKind::Lose, EventKind::Resend, EventKind::Discard}) {
            if (nameOf(kind) == name) {
                LogEntry& entry = log.emplace_back(LogEntry{kind, std::string(takeWord(rest)), {}});
                entry.message = messageFrom(rest, &entry.retryIn);
            }
        }
    }
    return log;
}

} // namespace

OrderNumber numberIn(std::string_view text) {
    OrderNumber number = missingNumber; // Too long a one leaves it so.
    if (const std::size_t first = text.find_first_of("0123456789"); first != std::string_view::npos) {
        std::from_chars(text.data() + first, text.data() + text.size(), number);
    }
    return number;
}

std::string_view Message::owner() const {
    std::string_view rest = token;
    takeWord(rest);
    return rest.substr(0, rest.find_first_of(" !"));
}

std::string replies::triesOf(const Order& order) {
    return std::to_string(order.resends * triesForEachResend + order.attempts);
}

void replies::addClaimed(Claimed& claimed, Reply reply, const std::string& owner) {
    std::vector<Reply>& items = reply.items;
    claimed.epoch = items.empty() ? claimed.epoch : static_cast<std::uint64_t>(wholeIn(items.front().text));
    for (std::size_t index = 1; index + 2 < items.size(); index += 3) {
        const std::string& tries = items[index + 1].text;
        const Order order = orderFrom(items[index].text, wholeIn(tries), items[index + 2].text);
        claimed.messages.push_back(
            {order, std::move(items[index + 2].text), items[index].text.append(" " + owner).append(" " + tries)});
    }
}

std::vector<Message> replies::messages(const Reply& list, std::size_t first) {
    std::vector<Message> found;
    for (std::size_t index = first; index < list.items.size(); ++index) {
        found.push_back(messageFrom(list.items[index].text));
    }
    return found;
}

Tended replies::tended(const Reply& reply) {
    const std::vector<Reply>& items = reply.items;
    const std::chrono::milliseconds wait{items.at(0).number};
    return {wait.count() < 0 ? std::nullopt : std::optional<Duration>(wait),
            items.at(1).number,
            items.at(2).number,
            {static_cast<std::uint64_t>(wholeIn(items.at(3).text)), claimsFrom(items.at(4))}};
}

Counts replies::counts(const Reply& reply) {
    Counts result{.time = std::chrono::milliseconds{reply.items.at(0).number}};
    std::size_t index = 0;
    for (Count* count : {&result.waiting, &result.claimed, &result.delayed, &result.permitsTaken, &result.deadLetters,
                         &result.done, &result.dead, &result.lost, &result.failed, &result.nextId, &result.logged}) {
        *count = reply.items.at(++index).number;
    }
    result.epoch = static_cast<std::uint64_t>(wholeIn(reply.items.at(++index).text));
    return result;
}

View replies::view(const Reply& reply) {
    const std::vector<Reply>& parts = reply.items;
    View result{counts(parts.at(0)), messages(parts.at(1)), claimsFrom(parts.at(2)), messages(parts.at(3))};
    const std::vector<Reply>& present = parts.at(4).items;
    for (std::size_t index = 0; index + 1 < present.size(); index += 2) {
        result.workers.push_back({present[index].text, present[index + 1].text});
    }
    std::ranges::sort(result.workers, {}, &Presence::process);
    result.log = logFrom(parts.at(5));
    return result;
}

} // namespace ql::redis
