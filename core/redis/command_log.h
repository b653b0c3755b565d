#pragma once

#include "core/redis/connection.h"

#include <deque>
#include <map>

namespace ql::redis {

struct LoggedCommand {
    enum class Purpose : std::uint8_t {
        Push,
        PushIfRoom,
        Poll,
        WaitAndMove,
        WaitAndPop,
        Pop,
        Measure,
        /// A script that takes an order, with no wait.
        Claim,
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
    /// Another client has sent it.
    bool isForeign = false;
};

/// The latest commands that were sent, for any thread.
class CommandLog {
public:
    void note(const Words& command);
    /// From now on the server reports every plain command, so also those that `note` is told of.
    void expectEchoes();
    void noteReported(const Words& command);
    [[nodiscard]] std::vector<LoggedCommand> commands();
    void clear();

private:
    void keep(LoggedCommand command);

    std::mutex mutex_;
    std::deque<LoggedCommand> commands_;
    /// How many of each name the server has yet to report.
    std::optional<std::map<std::string, Count>> echoes_;
};

} // namespace ql::redis
