#include "tests/support/servers.h"

#include "core/os/native_sockets.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

#include <csignal>

namespace ql::test {

std::optional<redis::Trouble> troubleOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const redis::Error& error) {
        return error.trouble();
    }
    return std::nullopt;
}

#ifdef _WIN32

Freeze::Freeze(qint64 processId) : processId_(processId) {
    throw std::logic_error("Windows has no signal that stops a process.");
}

Freeze::~Freeze() = default;

#else

Freeze::Freeze(qint64 processId) : processId_(processId) {
    ::kill(static_cast<pid_t>(processId_), SIGSTOP);
}

Freeze::~Freeze() {
    ::kill(static_cast<pid_t>(processId_), SIGCONT);
}

#endif

CrowdedPort::CrowdedPort() {
    listen(os::native::of(listener_.id()), 0);
    crowd_.emplace(os::Socket::connectToLoopback(listener_.port()));
}

bool CrowdedPort::answerNext(std::string_view reply) const {
    std::vector<os::Socket> clients;
    return eventually([&] {
        if (std::optional<os::Socket> client = listener_.accept()) {
            clients.push_back(std::move(*client));
        }
        return std::ranges::any_of(clients, [reply](const os::Socket& client) {
            return !client.read().value_or("").empty() && client.write(reply);
        });
    });
}

std::vector<int> classPorts() {
    const int first = 12'000 + static_cast<int>(QCoreApplication::applicationPid() % 5000) * 2;
    return {first, first + 1};
}

std::string requestBytes(const redis::Words& command) {
    std::string bytes = '*' + std::to_string(command.size()) + "\r\n";
    for (const std::string& word : command) {
        bytes += '$' + std::to_string(word.size()) + "\r\n" + word + "\r\n";
    }
    return bytes;
}

Count blockedClients(const redis::Address& address) {
    const QString info = QString::fromStdString(redis::Connection(address).call({"INFO", "clients"}).text);
    return info.section("\nblocked_clients:", 1).section(u'\r', 0, 0).toLongLong();
}

redis::Words numberedOrders(Count count) {
    redis::Words texts;
    for (Count number = 7001; number <= 7000 + count; ++number) {
        texts.push_back("order " + std::to_string(number));
    }
    return texts;
}

} // namespace ql::test
