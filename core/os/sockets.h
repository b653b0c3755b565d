#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ql::os {

/// The system's number for a socket.
using SocketId = std::intptr_t;

#ifdef _WIN32
inline constexpr bool hasUnixSockets = false; // Not in hiredis or Python, at least.
#else
inline constexpr bool hasUnixSockets = true;
#endif

/// A socket on 127.0.0.1, which is closed with this object. Making one throws `std::system_error`.
class Socket {
public:
    static Socket listenOnLoopback(std::uint16_t port);
    static Socket connectToLoopback(std::uint16_t port);
    /// One that reads what is written to it.
    static Socket connectedToItself();

    Socket(Socket&& other) noexcept : id_(std::exchange(other.id_, none)) {}
    Socket& operator=(Socket&&) = delete;
    ~Socket();

    /// Never blocks. Empty if no client is waiting.
    [[nodiscard]] std::optional<Socket> accept() const;
    /// Never blocks. No bytes if none have come, and empty once the connection has ended.
    [[nodiscard]] std::optional<std::string> read() const;
    /// False if the connection has ended, or the other side has read nothing for five seconds.
    [[nodiscard]] bool write(std::string_view bytes) const;
    /// Never blocks. How many there was room for, and empty once the connection has ended.
    [[nodiscard]] std::optional<std::size_t> writeSome(std::string_view bytes) const;

    [[nodiscard]] SocketId id() const { return id_; }
    [[nodiscard]] std::uint16_t port() const;

private:
    static constexpr SocketId none = -1;

    explicit Socket(SocketId id) : id_(id) {}
    static Socket open(int type);

    SocketId id_;
};

/// Whether reading would return at once, be it with an error.
[[nodiscard]] bool isReadable(SocketId socket);

/// Frees any thread that is waiting on the socket.
void shutDownSocket(SocketId socket);

/// The other side reads to the end, and can still answer.
void finishSending(SocketId socket);

void keepFromChildren(SocketId socket);

/// Otherwise, writing to a connection that the other side has closed ends the process.
void ignoreBrokenPipes();

} // namespace ql::os
