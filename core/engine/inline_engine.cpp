#include "core/engine/inline_engine.h"

#include <limits>

namespace ql {

void runInline(Model& model, EventSink* sink, EventHandler<Delivery>* handler) {
    runInlineFor(std::numeric_limits<Count>::max(), model, sink, handler);
}

bool runInlineFor(Count steps, Model& model, EventSink* sink, EventHandler<Delivery>* handler) {
    while (steps > 0) {
        const Turn turn = model.nextTurn();
        if (!turn.exists()) {
            return true;
        }
        if (handler != nullptr && turn.phase == Phase::Finish) {
            if (const auto delivery = model.deliveryOf(turn.actor); delivery && !deliver(*handler, *delivery)) {
                model.failAttempt(turn.actor);
            }
        }
        steps -= model.step(turn, turn.due, sink, Stride::ToNextWait);
    }
    return false;
}

} // namespace ql
