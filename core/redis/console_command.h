#pragma once

#include "core/redis/connection.h"

#include <QStringList>

#include <variant>

namespace ql::redis {

/// In characters.
inline constexpr int longestConsoleLine = 10'000;

/// A line that may go to the server.
struct ConsoleCommand {
    Words words;
    bool mayBlock = false;
    /// It takes from the queue's own list.
    bool takesOrders = false;
    /// It names a key that is probably a slip for the queue's.
    bool missesTheQueue = false;
};

/// Why a line is not sent.
struct ConsoleRefusal {
    enum class Kind : std::uint8_t {
        TooLong,
        NotOffered, ///< `found` is the command
        LookAlike,  ///< `found` is the character, and `wanted` the plain one
        BadQuotes,
        DecimalComma, ///< `found` is the timeout, and `wanted` the same with a point
        OnlyPrivate,  ///< `found` is the command
        ForeignKey,   ///< `found` is the key, and `wanted` the queue's prefix
        ReservedKey,  ///< `found` is the key
    };
    Kind kind = Kind::NotOffered;
    QString found = {};
    QString wanted = {};
    /// The line as it was probably meant, or empty.
    QString mended = {};
};

struct ConsoleLine {
    /// For the transcript and the history. A command that is not offered loses its arguments, as one may be a password.
    QString shown;
    std::variant<ConsoleCommand, ConsoleRefusal> meaning;
};

/// Splits a line as `redis-cli` does, and lets through only what cannot harm the server or other people's work.
ConsoleLine readConsoleLine(const QString& line, const Address& address, Tenancy tenancy);
QStringList consoleCommandNames(Tenancy tenancy);

} // namespace ql::redis
