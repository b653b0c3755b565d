#pragma once

#include "core/engine/pace.h"
#include "core/model/model.h"

namespace ql {

/// The only difference between the two threaded engines: who may move, and at what model time.
enum class TurnTaking : std::uint8_t {
    /// One fixed order on a virtual clock.
    Lockstep,
    /// Each thread goes as soon as the wall clock lets it.
    Live,
};

/// The turn that `actor` may take once the clock has reached its due time. It does not exist while
/// the actor has to wait for another one.
Turn turnFor(TurnTaking rule, const Model& model, const Pace& pace, WorkerId actor);

/// The model time of a turn that is taken when the clock shows `clock`.
Duration timeOf(TurnTaking rule, const Model& model, const Pace& pace, const Turn& turn, Duration clock);

} // namespace ql
