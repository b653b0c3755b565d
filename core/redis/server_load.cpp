#include "core/redis/server_load.h"

#include <QRegularExpression>

#include <utility>

namespace ql::redis {

namespace {

Count sumOf(const std::string& info, const char* pattern) {
    Count sum = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(QString::fromStdString(info))) {
        sum += match.captured(1).toLongLong();
    }
    return sum;
}

} // namespace

std::optional<ServerLoad> LoadMeter::measure(Connection& connection, Count ownScripts) {
    try {
        const Count commands = sumOf(connection.call({"INFO", "commandstats"}).text,
                                     R"(cmdstat_(?:evalsha|lmove|blmove|blpop):calls=(\d+))");
        const Count blocked = sumOf(connection.call({"INFO", "clients"}).text, R"(\nblocked_clients:(\d+))");
        const std::optional<Count> before = std::exchange(commands_, commands);
        const auto now = WallClock::now();
        const double seconds = toSeconds(now - std::exchange(at_, now));
        if (before && seconds > 0) {
            return ServerLoad{static_cast<double>(std::max<Count>(0, commands - *before - ownScripts)) / seconds,
                              blocked};
        }
    } catch (const Error& error) {
        if (error.trouble().kind != Trouble::Kind::NotAllowed) {
            throw;
        }
    }
    return std::nullopt;
}

} // namespace ql::redis
