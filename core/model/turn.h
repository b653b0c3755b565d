#pragma once

#include "core/model/scenario.h"

#include <compare>

namespace ql {

/// What happens at one instant happens in this order.
enum class Phase : std::uint8_t {
    Open,
    Move, ///< a taxi goes on to its next wait
    Finish,
    CloseMinute,
    StartOutage,
    Command,
    EndOutage,
    Expire,
    Return,
    Admit,
    Arrive,
    Select,
};

/// The actor that does everything which is not a taxi's business.
inline constexpr WorkerId producerId = 0;

/// One transition that an actor can make.
struct Turn {
    Duration due = never;
    Phase phase = Phase::Open;
    WorkerId actor = producerId;

    [[nodiscard]] bool exists() const { return due != never; }
    auto operator<=>(const Turn&) const = default;
};

/// How far a taxi goes in one step. The events are the same, as nothing comes between its transitions
/// in a repeatable run.
enum class Stride : std::uint8_t { OneTransition, ToNextWait };

/// Of two turns that are due at once, the first wins, so list them in the order of their phases.
constexpr Turn earlier(const Turn& first, const Turn& second) {
    return second.due < first.due ? second : first;
}

} // namespace ql
