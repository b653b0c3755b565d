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

} // namespace ql
