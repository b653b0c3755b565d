#include "core/redis/stand_in/server.h"

#include "core/os/poller.h"
#include "core/os/this_thread.h"
#include "core/redis/error.h"
#include "core/redis/stand_in/service.h"

#include <QRandomGenerator>

#include <algorithm>
#include <array>
#include <atomic>
#include <thread>

namespace ql::redis::stand_in {

/// Carries bytes between the sockets and the service, and never waits for one client.
class Server::Loop {
public:
    Loop(Store& store, const Address& address)
        : service_(store, address.password),
          listener_(os::Socket::listenOnLoopback(static_cast<std::uint16_t>(address.port))) {
        poller_.watch(listener_.id(), listenerKey);
        thread_ = std::thread(&Loop::threadMain, this);
    }

    ~Loop() {
        isStopping_ = true;
        poller_.interrupt();
        thread_.join();
    }

    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    [[nodiscard]] int port() const { return listener_.port(); }

private:
    struct Line {
        os::Socket socket;
        Client& client;
        std::string sending = {};
        std::size_t sent = 0;
        bool isWatched = true;
    };
    using Lines = std::map<std::size_t, Line>;

    /// No client has this id.
    static constexpr std::size_t listenerKey = 0;
    /// The poller does not tell when a socket has room again.
    static constexpr std::chrono::milliseconds retryPause{1};

    void threadMain() {
        os::nameThisThread("stand-in");
        while (!isStopping_) {
            try {
                turn();
            } catch (const std::exception&) { // The system is out of memory or handles. Clients connect again.
                while (!lines_.empty()) {
                    close(lines_.begin());
                }
                std::this_thread::sleep_for(retryPause);
            }
        }
    }

    void turn() {
        std::vector<std::size_t> ready;
        poller_.wait(isSending_ ? Client::Clock::now() + retryPause : service_.nextTimeout(), ready);
        for (const std::size_t key : ready) {
            if (key == listenerKey) {
                accept();
            } else if (const auto line = lines_.find(key); line != lines_.end()) {
                Client& client = line->second.client;
                const std::optional<std::string> bytes = line->second.socket.read();
                bytes ? service_.hear(client, *bytes) : service_.seeOff(client);
            }
        }
        service_.endWaits(Client::Clock::now());
        isSending_ = false;
        for (auto next = lines_.begin(); next != lines_.end();) {
            if (const auto line = next++; !send(line->second)) {
                close(line);
            }
        }
    }

    void accept() {
        std::optional<os::Socket> socket = listener_.accept();
        if (!socket) { // With no handle left, the listener stays ready.
            std::this_thread::sleep_for(retryPause);
            return;
        }
        if (lines_.size() == mostClients) { // Whoever lacks the password must not keep the others out.
            const auto stranger =
                std::ranges::find_if(lines_, [](const auto& line) { return !line.second.client.knowsPassword; });
            if (stranger == lines_.end()) {
                static_cast<void>(socket->writeSome("-ERR max number of clients reached\r\n"));
                return;
            }
            close(stranger);
        }
        Client& client = service_.admit();
        const Line& line = lines_.emplace(client.id, Line{std::move(*socket), client}).first->second;
        poller_.watch(line.socket.id(), client.id);
    }

    /// False once the connection is over.
    bool send(Line& line) {
        if (line.sending.empty()) {
            line.sending = std::exchange(line.client.output, {});
        }
        if (!line.sending.empty()) {
            const std::optional<std::size_t> count =
                line.socket.writeSome(std::string_view(line.sending).substr(line.sent));
            if (!count) {
                return false;
            }
            if (line.sent += *count; line.sent == line.sending.size()) {
                std::string().swap(line.sending);
                line.sent = 0;
            }
        }
        const bool hasMore = !line.sending.empty() || !line.client.output.empty();
        isSending_ = isSending_ || hasMore;
        if (line.client.isLeaving && std::exchange(line.isWatched, false)) {
            poller_.forget(line.socket.id());
        }
        return !line.client.isLeaving || (hasMore && line.client.knowsPassword);
    }

    void close(Lines::iterator line) {
        poller_.forget(line->second.socket.id());
        service_.dismiss(line->second.client);
        lines_.erase(line);
    }

    Service service_;
    os::Socket listener_;
    os::Poller poller_;
    Lines lines_;
    bool isSending_ = false;
    std::atomic<bool> isStopping_ = false;
    std::thread thread_;
};

Server::Server(std::size_t mostMemory) : store_(std::make_unique<Store>(mostMemory)) {
    std::array<quint32, 4> secret{};
    QRandomGenerator::system()->generate(secret.begin(), secret.end());
    address_.host = "127.0.0.1";
    address_.port = 0;
    address_.password =
        QByteArrayView(reinterpret_cast<const char*>(secret.data()), sizeof secret).toByteArray().toHex().toStdString();
    start();
}

Server::~Server() = default;

void Server::kill() {
    loop_.reset();
}

void Server::start() try {
    kill();
    loop_ = std::make_unique<Loop>(*store_, address_);
    address_.port = loop_->port();
} catch (const std::system_error& error) {
    throw Error({Trouble::Kind::NotStarted, {}, error.what()});
}

} // namespace ql::redis::stand_in
