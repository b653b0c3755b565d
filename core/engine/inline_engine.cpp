#include "core/engine/inline_engine.h"

#include <limits>

namespace ql {

void runInline(Model& model, EventSink* sink, EventHandler<Delivery>* handler) {
    runInlineFor(std::numeric_limits<Count>::max(), model, sink, handler);
}

bool runInlineFor(Count steps, Model& model, EventSink* sink, EventHandler<Delivery>* handler) {
    for (; steps > 0; --steps) {
        const Turn turn = model.nextTurn();
        if (!turn.exists()) {
            return true;
        }
        const auto delivery = model.step(turn, turn.due, sink);
        if (handler != nullptr && delivery) {
            handler->handleEvent(*delivery);
        }
    }
    return false;
}

} // namespace ql
