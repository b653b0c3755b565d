#include "core/engine/turn_taking.h"

namespace ql {

namespace {

/// With no modelled waits, work ends as soon as its thread gets to it.
Turn unpacedTurn(const Model& model, WorkerId actor) {
    Turn turn = model.turnOf(actor);
    const Fleet& fleet = model.fleet();
    if (actor != producerId) {
        turn.due = std::min(turn.due, turn.exists() ? model.now() : never);
        return turn;
    }
    // Orders pour in, but the clock jumps to anything else only once the taxis have caught up.
    const bool taxisAreBusy =
        fleet.moving() != 0 || fleet.readyWatcher(model.broker()) != 0 || (fleet.firstDue() != 0 && !fleet.isHalted());
    return taxisAreBusy && turn.phase != Phase::Arrive && turn.phase != Phase::Admit ? Turn{} : turn;
}

} // namespace

Turn turnFor(TurnTaking rule, const Model& model, const Pace& pace, WorkerId actor) {
    if (rule == TurnTaking::Lockstep) {
        const Turn next = model.nextTurn();
        return next.actor == actor ? next : Turn{};
    }
    if (pace.isUnpaced()) {
        return unpacedTurn(model, actor);
    }
    // Nothing may happen in the next minute before the producer has closed this one.
    const Turn turn = model.turnOf(actor);
    return turn.due > model.statistics().minuteEnd() ? Turn{} : turn;
}

Duration timeOf(TurnTaking rule, const Model& model, const Pace& pace, const Turn& turn, Duration clock) {
    if (rule == TurnTaking::Lockstep || pace.isUnpaced()) {
        return turn.due;
    }
    return std::min(clock, model.statistics().minuteEnd());
}

} // namespace ql
