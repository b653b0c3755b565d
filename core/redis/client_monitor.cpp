#include "core/redis/client_monitor.h"

#include <QRegularExpression>

namespace ql::redis {

namespace {

/// Of a line such as `1.5 [0 unix:/path] "LLEN" "key"`. Empty for scripts, what they call, and mere upkeep.
Words monitoredCommand(std::string_view report) {
    constexpr std::size_t longestPart = 1000;
    static const QRegularExpression word(R"re( "((?:[^"\\]|\\.)*)"?)re");
    static const QStringList upkeep{"AUTH", "CLIENT", "EVALSHA", "HELLO", "INFO", "PING", "SCRIPT", "SELECT"};
    const QString line = QString::fromUtf8(QByteArrayView(report.substr(0, longestPart)));
    if (line.section(u' ', 2, 2) == u"lua]") {
        return {};
    }
    Words words;
    for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
        const QString text = words.empty() ? match.captured(1).toUpper() : match.captured(1);
        if (words.empty() && upkeep.contains(text)) {
            break;
        }
        words.push_back(text.toStdString());
    }
    return words;
}

} // namespace

ClientMonitor::ClientMonitor(Address address, CommandLog& log) : connection_(std::move(address)) {
    connection_.call({"MONITOR"});
    log.expectEchoes();
    listening_ = std::async(std::launch::async, [this, &log] {
        for (;;) { // Until the connection ends, which throws.
            if (const Words command = monitoredCommand(connection_.receive(std::chrono::hours{24}).text);
                !command.empty()) {
                log.noteReported(command);
            }
        }
    });
}

} // namespace ql::redis
