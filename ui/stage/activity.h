#pragma once

#include "core/run/snapshot.h"

namespace ql {

/// What a taxi counts as where the pattern's roles are not shown. Its tag, its colour and the infield all go by it.
enum class Activity : std::uint8_t { Free, Blocked, Busy, Crashed };

inline Activity activityOf(const TaxiView& taxi) {
    if (taxi.duty == Duty::Crashed) {
        return Activity::Crashed;
    }
    if (taxi.order || taxi.line == Line::Process) {
        return Activity::Busy;
    }
    const bool isBlocked = taxi.waiting == Waiting::Blocked || taxi.waiting == Waiting::ForPermit ||
                           taxi.waiting == Waiting::ForLock || taxi.waiting == Waiting::Asleep;
    return isBlocked ? Activity::Blocked : Activity::Free;
}

/// Another program's taxi is in a pool of its own, so it has no role in this window's.
inline bool isGuest(const TaxiView& taxi) {
    return !taxi.name.empty();
}

/// The set rate, a rush, and the orders that a class has placed in the last minute.
inline double comingPerMinute(const Snapshot& snapshot) {
    Count placed = 0;
    for (const Action& action : snapshot.scenario->actions) {
        const bool isRecent = action.at <= snapshot.time && snapshot.time - action.at < oneMinute;
        placed += isRecent && action.command.kind == Command::Kind::PlaceOrders ? action.command.value : 0;
    }
    return snapshot.orderRate.perMinute() + static_cast<double>(placed + (snapshot.rushLeft > 0 ? 60 : 0));
}

} // namespace ql
