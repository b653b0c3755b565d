#include "core/os/native_sockets.h"

#include <array>
#include <csignal>

namespace ql::os {
namespace {

sockaddr_in loopback(std::uint16_t port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    inet_pton(AF_INET, "127.0.0.1", &address.sin_addr);
    return address;
}

void bindToLoopback(SocketId socket, std::uint16_t port) {
    const sockaddr_in address = loopback(port);
    native::require(bind(native::of(socket), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0, "bind");
}

void switchOn(SocketId socket, int level, int option) {
    const int on = 1;
    setsockopt(native::of(socket), level, option, reinterpret_cast<const char*>(&on), sizeof on);
}

bool becomes(SocketId socket, short state, int milliseconds) {
    pollfd watched{native::of(socket), state, 0};
    return native::poll(&watched, 1, milliseconds) > 0;
}

#ifdef _WIN32

void startSockets() {
    [[maybe_unused]] static const int status = [] {
        WSADATA data;
        return WSAStartup(MAKEWORD(2, 2), &data);
    }();
}

void closeSocket(SocketId socket) {
    closesocket(native::of(socket));
}

void neverBlock(SocketId socket) {
    u_long on = 1;
    ioctlsocket(native::of(socket), static_cast<long>(FIONBIO), &on);
}

void allowRestart(SocketId /*listener*/) {}

#else

void startSockets() {
    ignoreBrokenPipes();
}

void closeSocket(SocketId socket) {
    close(native::of(socket));
}

void neverBlock(SocketId socket) {
    fcntl(native::of(socket), F_SETFL, O_NONBLOCK);
}

/// Otherwise the port stays taken for a minute after its last connection.
void allowRestart(SocketId listener) {
    switchOn(listener, SOL_SOCKET, SO_REUSEADDR);
}

#endif

void connectTo(SocketId socket, std::uint16_t port) {
    const sockaddr_in address = loopback(port);
    native::require(connect(native::of(socket), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0,
                    "connect");
    neverBlock(socket);
}

} // namespace

Socket Socket::open(int type) {
    startSockets();
    Socket made(static_cast<SocketId>(socket(AF_INET, type, 0)));
    native::require(made.id_ != none, "socket");
    keepFromChildren(made.id_);
    return made;
}

Socket Socket::listenOnLoopback(std::uint16_t port) {
    Socket listener = open(SOCK_STREAM);
    allowRestart(listener.id_);
    bindToLoopback(listener.id_, port);
    native::require(listen(native::of(listener.id_), SOMAXCONN) == 0, "listen");
    neverBlock(listener.id_);
    return listener;
}

Socket Socket::connectToLoopback(std::uint16_t port) {
    Socket client = open(SOCK_STREAM);
    connectTo(client.id_, port);
    switchOn(client.id_, IPPROTO_TCP, TCP_NODELAY);
    return client;
}

Socket Socket::connectedToItself() {
    Socket both = open(SOCK_DGRAM);
    bindToLoopback(both.id_, 0);
    connectTo(both.id_, both.port());
    return both;
}

Socket::~Socket() {
    if (id_ != none) {
        closeSocket(id_);
    }
}

std::optional<Socket> Socket::accept() const {
    Socket client(static_cast<SocketId>(::accept(native::of(id_), nullptr, nullptr)));
    if (client.id_ == none) {
        return std::nullopt;
    }
    keepFromChildren(client.id_);
    neverBlock(client.id_);
    switchOn(client.id_, IPPROTO_TCP, TCP_NODELAY);
    return client;
}

std::optional<std::string> Socket::read() const {
    std::array<char, 16384> buffer; // NOLINT(*-member-init): filled by the system
    const auto count = recv(native::of(id_), buffer.data(), static_cast<native::Length>(buffer.size()), 0);
    if (count > 0) {
        return std::string(buffer.data(), static_cast<std::size_t>(count));
    }
    return count < 0 && native::mayTryAgain() ? std::optional(std::string()) : std::nullopt;
}

bool Socket::write(std::string_view bytes) const {
    constexpr int patienceMilliseconds = 5000;
    while (!bytes.empty()) {
        const std::optional<std::size_t> count = writeSome(bytes);
        if (!count || (*count == 0 && !becomes(id_, POLLOUT, patienceMilliseconds))) {
            return false;
        }
        bytes.remove_prefix(*count);
    }
    return true;
}

std::optional<std::size_t> Socket::writeSome(std::string_view bytes) const {
    const auto count = send(native::of(id_), bytes.data(), static_cast<native::Length>(bytes.size()), 0);
    if (count >= 0) {
        return static_cast<std::size_t>(count);
    }
    return native::mayTryAgain() ? std::optional<std::size_t>(0) : std::nullopt;
}

std::uint16_t Socket::port() const {
    sockaddr_in address{};
    socklen_t length = sizeof address;
    getsockname(native::of(id_), reinterpret_cast<sockaddr*>(&address), &length);
    return ntohs(address.sin_port);
}

bool isReadable(SocketId socket) {
    return becomes(socket, POLLIN, 0);
}

#ifdef _WIN32

void shutDownSocket(SocketId socket) {
    shutdown(native::of(socket), SD_BOTH);
}

void finishSending(SocketId socket) {
    shutdown(native::of(socket), SD_SEND);
}

void keepFromChildren(SocketId socket) {
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

void ignoreBrokenPipes() {}

#else

void shutDownSocket(SocketId socket) {
    shutdown(native::of(socket), SHUT_RDWR);
}

void finishSending(SocketId socket) {
    shutdown(native::of(socket), SHUT_WR);
}

void keepFromChildren(SocketId socket) {
    fcntl(native::of(socket), F_SETFD, FD_CLOEXEC);
}

void ignoreBrokenPipes() {
    [[maybe_unused]] static const auto before = std::signal(SIGPIPE, SIG_IGN);
}

#endif

} // namespace ql::os
