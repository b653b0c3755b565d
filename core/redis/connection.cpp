#include "core/redis/connection.h"

#include "core/files/strings.h"
#include "core/os/sockets.h"
#include "core/redis/command_log.h"

extern "C" { // sds.h does not say so itself.
#include <hiredis/hiredis.h>
}

#include <array>
#include <limits>
#include <memory>
#include <utility>

namespace ql::redis {

namespace {

/// TCP sends a lost packet again well within this.
constexpr Duration replyTime = std::chrono::seconds{3};

timeval toTimeval(Duration length) {
    const auto microseconds = std::chrono::duration_cast<std::chrono::microseconds>(length).count();
    timeval value{};
    value.tv_sec = static_cast<decltype(value.tv_sec)>(microseconds / 1'000'000);
    value.tv_usec = static_cast<decltype(value.tv_usec)>(microseconds % 1'000'000);
    return value;
}

Reply::Type typeOf(const redisReply& reply) {
    switch (reply.type) {
    case REDIS_REPLY_INTEGER:
        return Reply::Type::Number;
    case REDIS_REPLY_ARRAY:
        return Reply::Type::List;
    case REDIS_REPLY_STATUS:
        return Reply::Type::Status;
    case REDIS_REPLY_ERROR:
        return Reply::Type::Error;
    default:
        return Reply::Type::Text;
    }
}

Reply copyOf(const redisReply& reply) { // NOLINT(misc-no-recursion): hiredis limits the depth
    Reply copy{reply.type == REDIS_REPLY_NIL,
               reply.str != nullptr ? std::string(reply.str, reply.len) : "",
               reply.integer,
               {},
               typeOf(reply)};
    copy.items.reserve(reply.elements);
    for (std::size_t index = 0; index < reply.elements; ++index) {
        copy.items.push_back(copyOf(*reply.element[index]));
    }
    return copy;
}

Trouble::Kind kindOfRefusal(std::string_view message) {
    using Kind = Trouble::Kind;
    constexpr auto signs = std::to_array<std::pair<std::string_view, Kind>>({{"WRONGPASS", Kind::WrongPassword},
                                                                             {"NOAUTH", Kind::WrongPassword},
                                                                             {"unauthenticated", Kind::WrongPassword},
                                                                             {"NOPERM", Kind::NotAllowed},
                                                                             {"can't access", Kind::NotAllowed},
                                                                             {"can't run this", Kind::NotAllowed},
                                                                             {"WRONGTYPE", Kind::WrongType},
                                                                             {"unknown command", Kind::TooOld},
                                                                             {"Unknown Redis command", Kind::TooOld},
                                                                             {"arguments for 'auth'", Kind::TooOld},
                                                                             {"OOM command", Kind::OutOfMemory},
                                                                             {"BUSY Redis", Kind::Frozen},
                                                                             {"BUSY Valkey", Kind::Frozen},
                                                                             {"LOADING", Kind::Unreachable}});
    for (const auto& [sign, kind] : signs) {
        if (message.find(sign) != std::string_view::npos) {
            return kind;
        }
    }
    return Kind::Other;
}

} // namespace

std::string excerptOf(std::string_view bytes, std::size_t longest) {
    QString text = toQString(bytes.substr(0, longest * 4));
    std::ranges::replace_if(text, [](QChar letter) { return !letter.isPrint(); }, u'·');
    const auto kept = static_cast<qsizetype>(longest);
    return (text.size() > kept ? text.left(kept) + u'…' : text).toStdString();
}

Reply Connection::call(const Words& command, Duration blocksFor) {
    enqueue(command);
    return receive(blocksFor);
}

std::optional<Reply> Connection::callIfAllowed(const Words& command) {
    enqueue(command);
    return receiveIfAllowed();
}

std::optional<Reply> Connection::receiveIfAllowed() try { return receive(); } catch (const Error& error) {
    const Trouble::Kind kind = error.trouble().kind;
    if (kind != Trouble::Kind::NotAllowed && kind != Trouble::Kind::TooOld && kind != Trouble::Kind::Other) {
        throw;
    }
    return std::nullopt;
}

void Connection::send(std::span<const Words> commands) {
    for (const Words& command : commands) {
        enqueue(command);
    }
    flush();
}

void Connection::flush() {
    const auto began = std::chrono::steady_clock::now();
    for (int isDone = 0; isDone == 0;) {
        if (redisBufferWrite(context_, &isDone) != REDIS_OK) {
            failSince(began);
        }
    }
}

void Connection::enqueue(const Words& command) {
    if (context_ == nullptr) {
        connect();
    }
    if (log_ != nullptr) { // Not in `append`, which the password goes through.
        log_->note(command);
    }
    append(command);
}

void Connection::spinForReply() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds{150};
    const bool hasSome = context_->reader->pos < context_->reader->len;
    while (!hasSome && !os::isReadable(socket()) && std::chrono::steady_clock::now() < deadline) {
    }
}

os::SocketId Connection::socket() const {
    return static_cast<os::SocketId>(context_->fd);
}

void Connection::close() {
    const std::scoped_lock lock(mutex_);
    isClosed_ = true;
    if (context_ != nullptr) {
        os::shutDownSocket(socket());
    }
}

/// A lost packet is made up for by the next try. Each is short, so that `close` does not wait for long.
void Connection::dial() {
    constexpr std::chrono::milliseconds eachTry{700};
    constexpr int mostTries = 7;
    for (int tries = 1;; ++tries) {
        disconnect();
        const auto began = std::chrono::steady_clock::now();
        std::unique_lock lock(mutex_);
        if (!isClosed_) {
            lock.unlock();
            redisContext* made = address_.socket.empty()
                                     ? redisConnectWithTimeout(address_.host.c_str(), address_.port, toTimeval(eachTry))
                                     : redisConnectUnixWithTimeout(address_.socket.c_str(), toTimeval(eachTry));
            lock.lock();
            context_ = made;
        }
        if (!isClosed_ && context_ != nullptr && context_->err == 0) {
            return;
        }
        lock.unlock();
        if (tries == mostTries || std::chrono::steady_clock::now() - began < eachTry * 9 / 10) {
            fail(Trouble::Kind::Unreachable, context_ != nullptr ? context_->errstr : "");
        }
    }
}

void Connection::connect() {
    os::ignoreBrokenPipes();
    dial();
    os::keepFromChildren(socket());
    timeout_ = replyTime;
    redisSetTimeout(context_, toTimeval(timeout_));
    try {
        if (!address_.password.empty()) {
            append({"AUTH", address_.user.empty() ? "default" : address_.user, address_.password});
            receive();
        }
        if (address_.database != 0) {
            append({"SELECT", std::to_string(address_.database)});
            receive();
        }
        if (!name_.empty()) {
            append({"CLIENT", "SETNAME", name_});
            receiveIfAllowed();
        }
    } catch (const Error& error) { // A server may quote the command that it refuses.
        const bool quotesPassword =
            !address_.password.empty() && error.trouble().detail.find(address_.password) != std::string::npos;
        fail(error.trouble().kind, quotesPassword ? "" : error.trouble().detail);
    }
}

void Connection::disconnect() {
    const std::scoped_lock lock(mutex_);
    redisFree(std::exchange(context_, nullptr));
}

/// It goes out when a reply is read.
void Connection::append(const Words& command) {
    std::vector<const char*> words;
    std::vector<std::size_t> lengths;
    words.reserve(command.size());
    lengths.reserve(command.size());
    for (const std::string& word : command) {
        words.push_back(word.data());
        lengths.push_back(word.size());
    }
    if (redisAppendCommandArgv(context_, static_cast<int>(words.size()), words.data(), lengths.data()) != REDIS_OK) {
        fail(Trouble::Kind::Other, context_->errstr);
    }
}

void Connection::failSince(std::chrono::steady_clock::time_point began) {
    const bool hasTimedOut = std::chrono::steady_clock::now() - began >= timeout_ * 9 / 10;
    fail(hasTimedOut ? Trouble::Kind::Frozen : Trouble::Kind::Unreachable, context_->errstr);
}

std::optional<Reply> Connection::receiveAtMost(std::size_t bytes, Duration blocksFor) {
    if (const Duration timeout = blocksFor + replyTime; std::exchange(timeout_, timeout) != timeout) {
        redisSetTimeout(context_, toTimeval(timeout));
    }
    flush();
    const auto began = std::chrono::steady_clock::now();
    const auto unparsed = [this] { return context_->reader->len - context_->reader->pos; };
    for (std::size_t read = 0; read <= bytes;) {
        void* received = nullptr;
        if (redisGetReplyFromReader(context_, &received) != REDIS_OK) { // The context is of no more use then.
            failSince(began);
        }
        if (received != nullptr) {
            const std::unique_ptr<void, void (*)(void*)> reply(received, freeReplyObject);
            return copyOf(*static_cast<redisReply*>(received));
        }
        const std::size_t before = unparsed();
        if (redisBufferRead(context_) != REDIS_OK) {
            failSince(began);
        }
        read += unparsed() - before;
    }
    disconnect();
    return std::nullopt;
}

Reply Connection::receive(Duration blocksFor) {
    Reply result = receiveAtMost(std::numeric_limits<std::size_t>::max(), blocksFor).value();
    if (result.type == Reply::Type::Error) {
        const Trouble::Kind kind = kindOfRefusal(result.text);
        if (kind == Trouble::Kind::WrongPassword) { // The server may hang up after it.
            disconnect();
        }
        throw Error({kind, address_.shown(), std::move(result.text)});
    }
    return result;
}

void Connection::fail(Trouble::Kind kind, std::string detail) {
    disconnect();
    throw Error({kind, address_.shown(), std::move(detail)});
}

} // namespace ql::redis
