#pragma once

#include "core/redis/connection.h"

#include <deque>

namespace ql::redis {

struct LoggedCommand {
    enum class Purpose : std::uint8_t {
        Push,
        PushIfRoom,
        Poll,
        WaitAndMove,
        WaitAndPop,
        Claim,
        /// Puts on record what `BLPOP` has taken.
        NotePop,
        Acknowledge,
        /// Any other end of a claim.
        Settle,
        PutBack,
        Acquire,
        Release,
        Housekeeping,
    };

    /// Empty for a script.
    std::string name;
    Purpose purpose = Purpose::Housekeeping;
    /// Shortened and printable.
    std::string raw;
};

/// The latest commands that were sent, for any thread.
class CommandLog {
public:
    void note(const Words& command);
    [[nodiscard]] std::vector<LoggedCommand> commands();
    void clear();

private:
    std::mutex mutex_;
    std::deque<LoggedCommand> commands_;
};

} // namespace ql::redis
