#include "tests/support/servers.h"

#include "tests/support/suite.h"

#include <QCoreApplication>

#include <csignal>
#include <sys/socket.h>

namespace ql::test {

std::optional<redis::Trouble> troubleOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const redis::Error& error) {
        return error.trouble();
    }
    return std::nullopt;
}

Freeze::Freeze(qint64 processId) : processId_(processId) {
    ::kill(static_cast<pid_t>(processId_), SIGSTOP);
}

Freeze::~Freeze() {
    ::kill(static_cast<pid_t>(processId_), SIGCONT);
}

CrowdedPort::CrowdedPort() {
    listen(static_cast<int>(listener_.id()), 0);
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
