#pragma once

#include "core/model/units.h"
#include "core/redis/consume_mode.h"

#include <string>
#include <vector>

namespace ql::redis {

/// What a process tells a stage about itself with each heartbeat.
struct Roster {
    std::string label;
    ConsumeMode mode = ConsumeMode::LeaderFollowers;
    Duration serviceTime{};
    /// One letter for each taxi: Leader or waiting on the server, Follower or asleep, Processing, Crashed, or - for
    /// none.
    std::string states;
    /// Of each taxi's attempt, from 0 to 1. It is not sent: a stage estimates it for other processes.
    std::vector<double> progress = {};

    [[nodiscard]] std::string text() const;
    static Roster from(const std::string& text);
};

} // namespace ql::redis
