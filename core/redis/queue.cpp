#include "core/redis/queue.h"

#include "core/model/attempt_policy.h"

#include <QCryptographicHash>
#include <QFile>

#include <charconv>

namespace ql::redis {

namespace {

const std::string& script() {
    static const std::string text = [] {
        QFile file(":/redis/queue.lua");
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }();
    return text;
}

const std::string& scriptHash() {
    static const std::string hash =
        QCryptographicHash::hash(QByteArrayView(script()), QCryptographicHash::Sha1).toHex().toStdString();
    return hash;
}

std::string millisecondsText(Duration length) {
    return std::to_string(std::chrono::ceil<std::chrono::milliseconds>(length).count());
}

/// With a decimal point in every locale. Redis takes 0 for no limit.
std::string secondsText(Duration length) {
    return QByteArray::number(std::max(toSeconds(length), 0.001), 'f', 3).toStdString();
}

Count wholeIn(std::string_view text) {
    Count value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

Order orderFrom(std::string_view id, std::string_view attempts, std::string_view text) {
    const auto used = static_cast<std::uint8_t>(wholeIn(attempts));
    return {.number = numberIn(text), .id = static_cast<OrderId>(wholeIn(id)), .attempts = used, .wasTaken = used > 0};
}

/// An id, a record, and perhaps the time until it is due.
Message messageFrom(const Reply& entry) {
    std::string_view rest = entry.items.at(1).text;
    const auto field = [&rest] {
        const std::string_view word = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(word.size() + 1, rest.size()));
        return word;
    };
    const std::string_view attempts = field();
    const std::string_view note = field();
    const std::chrono::milliseconds at{wholeIn(field())};
    return {orderFrom(entry.items.at(0).text, attempts, rest), std::string(rest), std::string(note), at,
            std::chrono::milliseconds{entry.items.size() > 2 ? entry.items[2].number : 0}};
}

std::vector<Message> messagesFrom(const Reply& list) {
    std::vector<Message> messages;
    std::ranges::transform(list.items, std::back_inserter(messages), messageFrom);
    return messages;
}

Words withIds(Words words, const std::vector<OrderId>& ids) {
    std::ranges::transform(ids, std::back_inserter(words), [](OrderId id) { return std::to_string(id); });
    return words;
}

} // namespace

OrderNumber numberIn(std::string_view text) {
    const std::size_t first = text.find_first_of("0123456789");
    OrderNumber number = missingNumber; // Too long a one leaves it so.
    if (first != std::string_view::npos) {
        std::from_chars(text.data() + first, text.data() + text.size(), number);
    }
    return number;
}

Settlement afterFailure(const Scenario& rules, const Order& order, Cause cause) {
    Order failed = order;
    if (isOutOfAttempts(rules, ++failed.attempts)) {
        return {order, Settlement::Verdict::Dead, cause};
    }
    // After a crash, the lease has been its delay.
    return {order, Settlement::Verdict::Retry, cause, cause == Cause::Crashed ? Duration{} : retryDelay(rules, failed)};
}

Count Queue::push(std::span<const std::string> texts, std::optional<Count> capacity) {
    if (!capacity && !texts.empty()) {
        Words command{"RPUSH", connection_.address().key("orders")};
        command.insert(command.end(), texts.begin(), texts.end());
        verifyKeys();
        return connection_.call(command).number;
    }
    Words arguments{"push", std::to_string(capacity.value_or(0))};
    arguments.insert(arguments.end(), texts.begin(), texts.end());
    const Count newSize = run(arguments).number;
    if (newSize < 0) {
        throw Error({Trouble::Kind::Full, connection_.address().shown(), std::to_string(capacity.value_or(0))});
    }
    return newSize;
}

std::optional<std::string> Queue::pop() {
    Reply reply = run({"pop"});
    return reply.isNil ? std::nullopt : std::optional(std::move(reply.text));
}

std::optional<std::string> Queue::blockingPop(Duration timeout) {
    verifyKeys();
    Reply reply = connection_.call({"BLPOP", connection_.address().key("orders"), secondsText(timeout)}, timeout);
    return reply.isNil ? std::nullopt : std::optional(std::move(reply.items.at(1).text));
}

bool Queue::awaitOrder(Duration timeout) {
    const Address& address = connection_.address();
    return !connection_
                .call({"BLMOVE", address.key("orders"), address.key("inbox"), "LEFT", "RIGHT", secondsText(timeout)},
                      timeout)
                .isNil;
}

bool Queue::pollForOrder() {
    const Address& address = connection_.address();
    return !connection_.call({"LMOVE", address.key("orders"), address.key("inbox"), "LEFT", "RIGHT"}).isNil;
}

std::vector<Message> Queue::claim(Count most, Duration lease, const std::string& owner,
                                  const std::optional<std::string>& popped) {
    Words arguments{"claim", std::to_string(most), millisecondsText(lease), owner, std::to_string(longestMessage)};
    if (popped) {
        arguments.push_back(*popped);
    }
    std::vector<Reply> items = run(arguments).items;
    std::vector<Message> messages;
    for (std::size_t index = 0; index + 2 < items.size(); index += 3) {
        messages.push_back({orderFrom(items[index].text, items[index + 1].text, items[index + 2].text),
                            std::move(items[index + 2].text)});
    }
    return messages;
}

Count Queue::settle(std::span<const Settlement> settlements) {
    constexpr std::array verdicts{"done", "retry", "dead", "lost", "release"};
    Words arguments{"settle"};
    for (const auto& [order, verdict, cause, delay] : settlements) {
        arguments.insert(arguments.end(),
                         {std::to_string(order.id), std::to_string(order.attempts),
                          verdicts[static_cast<std::size_t>(verdict)],
                          cause == Cause::None ? "-" : std::string(nameOf(cause)), millisecondsText(delay)});
    }
    return settlements.empty() ? 0 : run(arguments).number;
}

Heartbeat Queue::tend(const Presence& presence, Duration lease, const Words& held) {
    Words arguments{"tend", presence.process, presence.text, millisecondsText(lease)};
    arguments.insert(arguments.end(), held.begin(), held.end());
    const Reply reply = run(arguments);
    const std::chrono::milliseconds wait{reply.items.at(0).number};
    return {wait.count() < 0 ? std::nullopt : std::optional<Duration>(wait), messagesFrom(reply.items.at(1))};
}

bool Queue::acquire(const std::string& token, Count limit, Duration lease) {
    return run({"acquire", token, std::to_string(limit), millisecondsText(lease)}).number == 1;
}

void Queue::resend(const std::vector<OrderId>& ids, OrderNumber number) {
    run(withIds({"resend", number == 0 ? "" : std::to_string(number)}, ids));
}

void Queue::discard(const std::vector<OrderId>& ids) {
    if (!ids.empty()) {
        run(withIds({"discard"}, ids));
    }
}

View Queue::look() {
    const std::vector<Reply> parts = run({"look", "200", "3500"}).items;
    const auto total = [&parts](std::size_t index) { return wholeIn(parts.at(5).items.at(index).text); };
    View view{std::chrono::milliseconds{parts.at(0).number},
              parts.at(1).number,
              parts.at(2).number,
              parts.at(3).number,
              parts.at(4).number,
              total(0),
              total(1),
              total(2),
              total(3)};
    std::ranges::transform(parts.at(6).items, std::back_inserter(view.front), &Reply::text);
    view.claims = messagesFrom(parts.at(7));
    view.soonest = messagesFrom(parts.at(8));
    view.deadLetters = messagesFrom(parts.at(9));
    std::ranges::sort(view.deadLetters, {},
                      [](const Message& letter) { return std::pair(letter.at, letter.order.id); });
    for (const Reply& entry : parts.at(10).items) {
        view.workers.push_back({entry.items.at(0).text, messageFrom(entry).text});
    }
    std::ranges::sort(view.workers, {}, &Presence::process);
    return view;
}

Reply Queue::run(const Words& arguments) {
    verifyKeys();
    try {
        return runScript(arguments);
    } catch (const Error& error) {
        isVerified_ = false; // The server may be another one by the next call.
        if (error.trouble().kind == Trouble::Kind::WrongType) {
            verifyKeys(); // It names the key.
        }
        throw;
    }
}

Reply Queue::runScript(const Words& arguments) {
    constexpr std::array names{"orders", "inbox", "returning", "claims",  "leases", "delayed",
                               "parked", "dead",  "totals",    "workers", "permits"};
    Words command{"EVALSHA", scriptHash(), std::to_string(names.size())};
    for (const char* name : names) {
        command.push_back(connection_.address().key(name));
    }
    command.insert(command.end(), arguments.begin(), arguments.end());
    try {
        return connection_.call(command);
    } catch (const Error& error) {
        if (!error.trouble().detail.starts_with("NOSCRIPT")) {
            throw;
        }
    }
    connection_.call({"SCRIPT", "LOAD", script()}); // A server forgets its scripts when it restarts.
    return connection_.call(command);
}

void Queue::verifyKeys() {
    if (isVerified_) {
        return;
    }
    if (const Reply wrong = runScript({"verify"}); !wrong.isNil) {
        throw Error({Trouble::Kind::WrongType, connection_.address().shown(), wrong.text});
    }
    isVerified_ = true;
}

} // namespace ql::redis
