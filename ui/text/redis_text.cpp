#include "ui/text/redis_text.h"

#include "core/redis/connection.h"
#include "ui/text/text.h"

namespace ql {

QString troubleText(const redis::Trouble& trouble) {
    using Kind = redis::Trouble::Kind;
    const QString server = toQString(trouble.server);
    const QString detail = toQString(redis::excerptOf(trouble.detail, 160));
    switch (trouble.kind) {
    case Kind::BadUrl:
        return Text::tr("That is not the address of a Redis server. Write it as %1 or %2.")
            .arg("redis://host:6379", "unix:///path");
    case Kind::BadName:
        return Text::tr("A queue's name has 1 to 64 letters, digits, dots, hyphens or underscores.");
    case Kind::NotInstalled:
        return Text::tr("Neither redis-server nor valkey-server was found. On Debian, install it with: %1")
            .arg("sudo apt install redis-tools");
    case Kind::NotStarted:
        return Text::tr("The Redis server did not start: %1").arg(detail);
    case Kind::NotStartedIn:
        return Text::tr("The Redis server did not start, and gave no reason. Is there free space in %1?").arg(detail);
    case Kind::Unreachable:
        return Text::tr("The server at %1 cannot be reached (%2). Is it running?").arg(server, detail);
    case Kind::Frozen:
        return Text::tr("The server at %1 does not answer. It may be frozen, or the network is down.").arg(server);
    case Kind::WrongPassword:
        return Text::tr("The server at %1 wants another password or user name.").arg(server);
    case Kind::NotAllowed:
        return Text::tr("The server at %1 does not let this user work on this queue. Check the queue's name and the "
                        "server's ACL.")
            .arg(server);
    case Kind::WrongType:
        return Text::tr("The key %1 holds a value of the wrong type. Delete it, or choose another name for the queue.")
            .arg(detail);
    case Kind::TooOld:
        return Text::tr("The server at %1 is too old. QueueLab needs Redis 6.2 or newer, or Valkey.").arg(server);
    case Kind::Full:
        return Text::tr("The queue is full: its capacity is %1. Nothing was pushed.").arg(detail);
    case Kind::OutOfMemory:
        return Text::tr("The server at %1 has no memory left. Nothing was pushed. Let workers empty the queue, or "
                        "raise its maxmemory.")
            .arg(server);
    case Kind::Unsupported:
        return Text::tr("This scenario sets %1, which a queue on Redis does not have.").arg(detail);
    case Kind::Other:
        break;
    }
    return Text::tr("The server at %1 refused: %2").arg(server, detail);
}

QString modeText(redis::ConsumeMode mode) {
    const std::array names{Text::tr("Polling"), Text::tr("Every thread blocks"), Text::tr("Behind a semaphore"),
                           Text::tr("Leader/Followers"), Text::tr("BLPOP, unacknowledged")};
    return names[static_cast<std::size_t>(mode)];
}

} // namespace ql
