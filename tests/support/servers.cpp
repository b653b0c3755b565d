#include "tests/support/servers.h"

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

Freeze::Freeze(qint64 processId) : processId_(processId) {
    ::kill(static_cast<pid_t>(processId_), SIGSTOP);
}

Freeze::~Freeze() {
    ::kill(static_cast<pid_t>(processId_), SIGCONT);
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
