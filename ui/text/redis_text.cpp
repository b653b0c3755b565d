#include "ui/text/redis_text.h"

#include "core/redis/connection.h"
#include "core/redis/servers/private_server.h"
#include "ui/text/formats.h"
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
    case Kind::NoUnixSockets:
        return Text::tr("On Windows, QueueLab cannot use a Unix socket. Write the address as %1.")
            .arg("redis://host:6379");
    case Kind::BadChoice:
        return Text::tr("%1 is set to “%2”. Set it to %3 or %4, or remove it.")
            .arg(redis::privateServerVariable, detail, "stand-in", "installed");
    case Kind::NotInstalled:
        return Text::tr("This needs the program Redis on this computer.") + u' ' +
               (os::hasUnixSockets
                    ? Text::tr("Neither redis-server nor valkey-server was found. On Debian, install it with: %1")
                          .arg("sudo apt install redis-tools")
                    : Text::tr("There is no Redis for Windows, so host the class from a Linux computer. Students can "
                               "join it from "
                               "Windows."));
    case Kind::NotStarted:
        return Text::tr("The Redis server did not start: %1").arg(detail);
    case Kind::NotStartedIn:
        return Text::tr("The Redis server did not start, and gave no reason. Is there free space in %1?").arg(detail);
    case Kind::CannotListen:
        return Text::tr(
                   "The server cannot listen on port %2 of %1. Another program has that port, or the address is no "
                   "longer this computer's. End that program, or name a free port in %3.")
            .arg(server, detail, "QUEUELAB_CLASS_REDIS_PORT");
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
    case Kind::OtherScripts:
        return Text::tr("The server at %1 is not set up for this version of QueueLab. Use the same version as the "
                        "teacher, who has to connect first.")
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

QString consoleRefusalText(const redis::ConsoleRefusal& refusal, redis::Tenancy tenancy) {
    using Kind = redis::ConsoleRefusal::Kind;
    const auto& [kind, found, wanted, mended] = refusal;
    const QString offer = mended.isEmpty() ? QString() : u' ' + Text::tr("Enter sends the corrected line below.");
    switch (kind) {
    case Kind::TooLong:
        return Text::tr("A command may have at most %1 characters.").arg(countText(redis::longestConsoleLine));
    case Kind::LookAlike: {
        const QString code = QString::asprintf("U+%04X", found.front().unicode());
        return (wanted == u" "
                    ? Text::tr("The line has a full-width or other special space (%1), where Redis needs a plain one.")
                          .arg(code)
                    : Text::tr("The line has the character %1 (%2), where Redis needs the plain %3.")
                          .arg(found, code, wanted)) +
               offer;
    }
    case Kind::BadQuotes:
        return Text::tr("A quote is not closed, or no space follows it. Write a text as %1.").arg(R"("order 7001")");
    case Kind::DecimalComma:
        return Text::tr("Redis reads a timeout only with a decimal point: %1, not %2.").arg(wanted, found) + offer;
    case Kind::OnlyPrivate:
        return Text::tr("Others use this server too, so the console does not send %1 to it.").arg(found);
    case Kind::ForeignKey:
        return Text::tr("On a shared server, the console uses only keys that start with %1, and %2 does not.")
            .arg(wanted, found);
    case Kind::ReservedKey:
        return Text::tr("QueueLab keeps its own records in %1. The console may only read them.").arg(found);
    case Kind::NotOffered:
        break;
    }
    return Text::tr("The console has no command %1. It has: %2.")
               .arg(found, redis::consoleCommandNames(tenancy).join(u", ")) +
           offer;
}

QString standInText() {
    return Text::tr("This server is QueueLab's stand-in, not a real Redis.");
}

QString modeText(redis::ConsumeMode mode) {
    const std::array names{Text::tr("Polling"), Text::tr("Every thread blocks"), Text::tr("Behind a semaphore"),
                           Text::tr("Leader/Followers"), Text::tr("BLPOP, unacknowledged")};
    return names[static_cast<std::size_t>(mode)];
}

} // namespace ql
