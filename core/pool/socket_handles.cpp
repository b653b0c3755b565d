#include "core/pool/socket_handles.h"

namespace ql {
namespace {

class ConnectionHandle final : public Handle<Received> {
public:
    ConnectionHandle(os::Socket socket, HandleSet<Received>& handles, EventHandler<Received>& eventHandler)
        : Handle(eventHandler), connection_(std::move(socket)), handles_(handles) {}

    std::optional<Received> take(ThreadId /*thread*/) override {
        std::optional<std::string> bytes = connection_.read();
        if (!bytes) {
            handles_.remove(*this);
        }
        if (!bytes || bytes->empty()) {
            return std::nullopt;
        }
        handles_.suspend(*this); // Until `finish`, or the next bytes of the stream could overtake these.
        return Received{std::move(*bytes), &connection_};
    }

    void finish(const Received& /*event*/, bool hasFailed) override {
        hasFailed ? handles_.remove(*this) : handles_.resume(*this);
    }

private:
    os::Socket connection_;
    HandleSet<Received>& handles_;
};

class ListenerHandle final : public Handle<Received> {
public:
    ListenerHandle(os::Socket socket, HandleSet<Received>& handles, EventHandler<Received>& eventHandler)
        : Handle(eventHandler), listener_(std::move(socket)), handles_(handles) {}

    /// A new client is no event for the handler.
    std::optional<Received> take(ThreadId /*thread*/) override {
        const bool wasResting = std::exchange(isResting_, false);
        if (wasResting) {
            handles_.setSocket(*this, listener_.id());
        }
        if (std::optional<os::Socket> client = listener_.accept()) {
            const os::SocketId socket = client->id();
            handles_.add(std::make_shared<ConnectionHandle>(std::move(*client), handles_, handler()), socket);
        } else if (!wasResting) { // The process may be out of descriptors, and then the socket stays readable.
            isResting_ = true;
            handles_.setSocket(*this, std::nullopt);
            handles_.signalAt(*this, HandleSet<Received>::Clock::now() + std::chrono::milliseconds{10});
        }
        return std::nullopt;
    }

private:
    os::Socket listener_;
    bool isResting_ = false;
    HandleSet<Received>& handles_;
};

} // namespace

std::uint16_t listenOnLoopback(std::uint16_t port, HandleSet<Received>& handles, EventHandler<Received>& handler) {
    os::Socket listener = os::Socket::listenOnLoopback(port);
    const os::SocketId socket = listener.id();
    const std::uint16_t chosen = listener.port();
    handles.add(std::make_shared<ListenerHandle>(std::move(listener), handles, handler), socket);
    return chosen;
}

} // namespace ql
