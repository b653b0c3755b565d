#include "core/redis/blocked_clients.h"

#include "core/files/strings.h"

#include <QStringList>

namespace ql::redis {

namespace {

/// No value in a line of `CLIENT LIST` has a space in it.
QString clientField(const QString& line, const QString& name) {
    return (u' ' + line).section(u' ' + name + u'=', 1).section(u' ', 0, 0);
}

} // namespace

std::optional<std::vector<BlockedClient>> listBlockedClients(Connection& connection, Tenancy tenancy) {
    const std::optional<Reply> list = connection.callIfAllowed({"CLIENT", "LIST", "TYPE", "normal"});
    if (!list) {
        return std::nullopt;
    }
    static const QStringList listCommands{"blpop", "brpop", "blmove", "brpoplpush", "blmpop"};
    const QString prefix = toQString(connection.address().queue + ':');
    std::vector<BlockedClient> clients;
    for (const QString& line : toQString(list->text).split(u'\n')) {
        if (!clientField(line, "flags").contains(u'b')) {
            continue;
        }
        const QString name = clientField(line, "name");
        const QString command = clientField(line, "cmd");
        const bool namesTheQueue = name.startsWith(prefix);
        if (listCommands.contains(command) && clientField(line, "db").toInt() == connection.address().database &&
            (namesTheQueue || (tenancy == Tenancy::Private && name != toQString(hiddenName)))) {
            const QString label = namesTheQueue ? name.mid(prefix.size()) : name;
            clients.push_back({clientField(line, "id").toStdString(),
                               excerptOf((label.isEmpty() ? command.toUpper() : label).toStdString(), 24)});
        }
    }
    return clients;
}

} // namespace ql::redis
