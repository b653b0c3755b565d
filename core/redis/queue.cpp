#include "core/redis/queue.h"

#include "core/redis/lua_script.h"
#include "core/redis/replies.h"

#include <algorithm>

namespace ql::redis {
namespace {

/// So many go into one call, which keeps the server free for others in between.
constexpr std::size_t pageSize = 500;

const LuaScript& scriptFor(std::string_view operation) {
    return operation == "claim" ? luaScripts().front() : luaScripts().back();
}

std::string millisecondsText(Duration length) {
    return std::to_string(std::chrono::ceil<std::chrono::milliseconds>(length).count());
}

/// With a decimal point in every locale. Redis takes 0 for no limit.
std::string secondsText(Duration length) {
    return QByteArray::number(std::max(toSeconds(length), 0.001), 'f', 3).toStdString();
}

std::string markedOwnerOf(const ClaimRequest& request) {
    return request.popped ? request.owner + '!' : request.owner;
}

Words argumentsOf(const ClaimRequest& request, const Words& done) {
    const char* source = request.isInInbox ? "inbox" : "orders";
    Words arguments{"claim",
                    markedOwnerOf(request),
                    std::to_string(request.most),
                    millisecondsText(request.lease),
                    request.popped ? "popped" : source,
                    request.popped.value_or("")};
    arguments.insert(arguments.end(), done.begin(), done.end());
    return arguments;
}

void forEachPage(std::size_t count, const Words& head, auto addWords, auto send) {
    for (std::size_t first = 0; first < count; first += pageSize) {
        Words words = head;
        for (std::size_t index = first; index < std::min(count, first + pageSize); ++index) {
            addWords(words, index);
        }
        send(words);
    }
}

} // namespace

Queue::Queue(Address address, CommandLog* log) : connection_(std::move(address), log) {
    for (const std::string_view name : keyNames) {
        keys_.push_back(connection_.address().key(name));
    }
}

Count Queue::push(std::span<const std::string> texts, std::optional<Count> capacity) {
    Words arguments{"push", std::to_string(capacity.value_or(0))};
    arguments.insert(arguments.end(), texts.begin(), texts.end());
    const Count newSize = run(arguments).number;
    if (newSize < 0) {
        throw Error({Trouble::Kind::Full, connection_.address().shown(), arguments[1]});
    }
    return newSize;
}

void Queue::append(std::span<const std::string> texts) {
    verifyKeys();
    Words command{"RPUSH", keys_[0]};
    command.insert(command.end(), texts.begin(), texts.end());
    connection_.call(command);
}

std::optional<std::string> Queue::pop(Duration patience) {
    constexpr Duration longestBlock = std::chrono::seconds{4}; // So that a frozen server is noticed.
    const auto began = std::chrono::steady_clock::now();
    Reply reply = run({"pop"});
    for (Duration waited{}; reply.isNil && waited < patience; waited = std::chrono::steady_clock::now() - began) {
        // By way of the inbox, as only the script also forgets the id of an order that had returned.
        const Duration block = std::min(patience - waited, longestBlock);
        connection_.call({"BLMOVE", keys_[0], keys_[1], "LEFT", "RIGHT", secondsText(block)}, block);
        reply = run({"pop"});
    }
    return reply.isNil ? std::nullopt : std::optional(std::move(reply.text));
}

void Queue::beginWait(bool isAcknowledged) {
    verifyKeys();
    const Words command =
        isAcknowledged ? Words{"BLMOVE", keys_[0], keys_[1], "LEFT", "RIGHT", "0"} : Words{"BLPOP", keys_[0], "0"};
    connection_.send({&command, 1});
}

std::string Queue::endWait() {
    Reply reply = connection_.receive();
    if (reply.isNil) { // An administrator's CLIENT UNBLOCK.
        throw Error({Trouble::Kind::Other, connection_.address().shown(), "UNBLOCKED"});
    }
    return std::move(reply.items.empty() ? reply.text : reply.items.back().text);
}

std::optional<std::string> Queue::abandonWait() {
    std::optional<std::string> text;
    os::finishSending(connection_.socket());
    try {
        text = endWait();
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the server has closed its side too, as expected
    }
    connection_.disconnect();
    return text;
}

bool Queue::pollForOrder() {
    return !connection_.call({"LMOVE", keys_[0], keys_[1], "LEFT", "RIGHT"}).isNil;
}

Claimed Queue::claim(const ClaimRequest& request) {
    Claimed claimed;
    replies::addClaimed(claimed, run(argumentsOf(request, request.done)), markedOwnerOf(request));
    return claimed;
}

void Queue::sendClaims(const ClaimRequest& request, Count times) {
    std::vector<Words> commands(static_cast<std::size_t>(times), commandFor(argumentsOf(request, {})));
    commands.front().insert(commands.front().end(), request.done.begin(), request.done.end());
    connection_.send(commands);
}

Claimed Queue::receiveClaims(const std::string& owner, Count times) try {
    Claimed claimed;
    connection_.spinForReply();
    for (; times > 0; --times) {
        replies::addClaimed(claimed, connection_.receive(), owner);
    }
    return claimed;
} catch (const Error&) {
    connection_.disconnect();
    throw;
}

Count Queue::settle(const std::string& actor, std::span<const Settlement> settlements, Whose whose) {
    constexpr std::array verdicts{"done", "retry", "return", "dead", "lost", "release"};
    Words arguments{"settle", actor, whose == Whose::Own ? "own" : "expired"};
    for (const auto& [token, order, verdict, cause, delay] : settlements) {
        arguments.insert(arguments.end(),
                         {token, verdicts[static_cast<std::size_t>(verdict)], replies::triesOf(order),
                          cause == Cause::None ? "-" : std::string(nameOf(cause)), millisecondsText(delay)});
    }
    return settlements.empty() ? 0 : run(arguments).number;
}

void Queue::retry(const std::string& actor, const Order& order) {
    run({"retry", actor, std::to_string(order.id), replies::triesOf(order)});
}

Tended Queue::tend(const Presence& presence, Duration lease, const Words& held) {
    Words arguments{"tend", presence.process, presence.text, millisecondsText(lease)};
    arguments.insert(arguments.end(), held.begin(), held.end());
    return replies::tended(run(arguments));
}

bool Queue::acquire(const std::string& token, Count limit, Duration lease) {
    return run({"acquire", token, std::to_string(limit), millisecondsText(lease)}).number == 1;
}

std::vector<Message> Queue::deadLetters(const std::vector<OrderId>& ids) {
    std::vector<Message> letters;
    const auto keep = [&letters](const Reply& page, std::size_t first) {
        std::ranges::move(replies::messages(page, first), std::back_inserter(letters));
    };
    forEachPage(
        ids.size(), {"find"}, [&ids](Words& words, std::size_t index) { words.push_back(std::to_string(ids[index])); },
        [&](const Words& words) { keep(run(words), 0); });
    // A page may be short or empty before the end, and may repeat a letter.
    for (std::string cursor = "0"; ids.empty();) {
        const Reply page = run({"letters", cursor});
        keep(page, 1);
        cursor = page.items.at(0).text;
        if (cursor == "0") {
            break;
        }
    }
    const auto idOf = [](const Message& letter) { return letter.order.id; };
    std::ranges::sort(letters, {}, idOf);
    letters.erase(std::ranges::unique(letters, {}, idOf).begin(), letters.end());
    std::ranges::sort(letters, {}, [](const Message& letter) { return std::pair(letter.at, letter.order.id); });
    return letters;
}

void Queue::resend(const std::string& actor, std::span<const Message> letters, std::span<const Order> orders) {
    const auto addWords = [&](Words& words, std::size_t index) {
        const Order& order = orders[index];
        words.insert(words.end(), {std::to_string(order.id), replies::triesOf(order),
                                   letters[index].order.isBroken() ? std::to_string(order.number) + ' ' : ""});
    };
    forEachPage(letters.size(), {"resend", actor}, addWords, [this](const Words& words) { run(words); });
}

void Queue::discard(const std::string& actor, std::span<const Message> letters) {
    forEachPage(
        letters.size(), {"discard", actor},
        [&](Words& words, std::size_t index) { words.push_back(std::to_string(letters[index].order.id)); },
        [this](const Words& words) { run(words); });
}

Counts Queue::count() {
    return replies::counts(run({"count"}));
}

View Queue::look(std::optional<Count> seen) {
    constexpr std::chrono::milliseconds longestSilence{3500};
    return replies::view(run({"look", std::to_string(seen.value_or(-1)), millisecondsText(longestSilence)}));
}

std::vector<Count> Queue::doneBy(const Words& processes) {
    Words command{"HMGET", connection_.address().key("totals")};
    for (const std::string& process : processes) {
        command.push_back("by " + process);
    }
    std::vector<Count> done;
    for (const Reply& item : connection_.call(command).items) {
        done.push_back(std::clamp<Count>(QByteArray::fromStdString(item.text).toLongLong(), 0, Count{1} << 40U));
    }
    return done;
}

void Queue::clear() {
    Words command{"DEL"};
    command.insert(command.end(), keys_.begin(), keys_.end());
    connection_.call(command);
}

void Queue::loadScripts() try {
    for (const LuaScript& script : luaScripts()) {
        connection_.call({"SCRIPT", "LOAD", script.text});
    }
} catch (const Error& error) {
    if (error.trouble().kind == Trouble::Kind::NotAllowed) {
        throw Error({Trouble::Kind::OtherScripts, error.trouble().server});
    }
    throw;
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

Words Queue::commandFor(const Words& arguments) const {
    const LuaScript& script = scriptFor(arguments.front());
    Words command;
    command.reserve(3 + script.keyCount + arguments.size());
    command.insert(command.end(), {"EVALSHA", script.hash, std::to_string(script.keyCount)});
    std::copy_n(keys_.begin(), script.keyCount, std::back_inserter(command));
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

Reply Queue::runScript(const Words& arguments) {
    const Words command = commandFor(arguments);
    try {
        return connection_.call(command);
    } catch (const Error& error) {
        if (!error.trouble().detail.starts_with("NOSCRIPT")) {
            throw;
        }
    }
    loadScripts(); // A server forgets them when it restarts.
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
