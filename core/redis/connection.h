#pragma once

#include "core/model/units.h"
#include "core/os/sockets.h"
#include "core/redis/address.h"
#include "core/redis/error.h"

#include <mutex>
#include <optional>
#include <span>
#include <vector>

struct redisContext; // NOLINT(readability-identifier-naming)

namespace ql::redis {

using Words = std::vector<std::string>;

struct Reply {
    enum class Type : std::uint8_t { Text, Number, List, Status, Error };

    bool isNil = false;
    std::string text = {};
    Count number = 0;
    std::vector<Reply> items = {};
    Type type = Type::Text;
};

class CommandLog;

/// Connects when it is first used, and again after any failure. One thread uses it at a time.
class Connection {
public:
    /// `log` may be null; otherwise it must outlive the connection.
    explicit Connection(Address address, CommandLog* log = nullptr) : address_(std::move(address)), log_(log) {}
    ~Connection() { disconnect(); }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// `blocksFor` is how long the command itself may wait. Throws `Error`.
    Reply call(const Words& command, Duration blocksFor = {});
    /// Empty if the server, or a proxy before it, refuses the command.
    std::optional<Reply> callIfAllowed(const Words& command);
    /// Names it in the server's list of clients each time that it connects, if the server allows that.
    void keepName(std::string_view name) { name_ = name; }

    /// The two halves of a call. Several commands may be under way, and their replies come in order.
    void send(std::span<const Words> commands);
    Reply receive(Duration blocksFor = {});
    /// The server's refusal is a reply like any other here. For a longer reply it hangs up, and returns nothing.
    std::optional<Reply> receiveAtMost(std::size_t bytes, Duration blocksFor = {});
    /// For a reply that is expected within microseconds, as being woken for it would take longer.
    void spinForReply();
    /// That of the last call.
    [[nodiscard]] os::SocketId socket() const;
    /// Drops a call that is under way. The next one connects again.
    void disconnect();

    /// From any thread: frees a call that is waiting, and makes every later one fail.
    void close();

    [[nodiscard]] const Address& address() const { return address_; }

private:
    void connect();
    void dial();
    std::optional<Reply> receiveIfAllowed();
    void flush();
    void append(const Words& command);
    void enqueue(const Words& command);
    [[noreturn]] void failSince(std::chrono::steady_clock::time_point began);
    [[noreturn]] void fail(Trouble::Kind kind, std::string detail);

    Address address_;
    CommandLog* log_;
    std::string name_;
    /// Guards the life of the context against `close`, not its use.
    std::mutex mutex_;
    redisContext* context_ = nullptr;
    bool isClosed_ = false;
    Duration timeout_{};
};

/// Printable, on one line, and of at most so many characters.
std::string excerptOf(std::string_view bytes, std::size_t longest);

} // namespace ql::redis
