#pragma once

#include "core/redis/consume_mode.h"
#include "core/run/snapshot.h"

#include <string>
#include <vector>

namespace ql::redis {

/// In characters. A stage cuts a longer one.
inline constexpr int longestLabel = 24;

/// What a process tells a stage about itself with each heartbeat.
struct Roster {
    std::string label;
    ConsumeMode mode = ConsumeMode::LeaderFollowers;
    Duration serviceTime{};
    /// One letter for each taxi: Leader or waiting on the server, Follower or asleep, Processing, Crashed, or - for
    /// none. Then a B for each Blocked client of its console.
    std::string states;

    [[nodiscard]] std::string text() const;
    static Roster from(const std::string& text);
};

/// Sets how a taxi at its line waits in that mode.
void showWaiting(TaxiView& taxi, ConsumeMode mode);

} // namespace ql::redis
