#pragma once

#include "core/model/model.h"
#include "core/pool/event_handler.h"

namespace ql {

/// The `inline` engine: one thread calls the steps directly, to the end of the run.
void runInline(Model& model, EventSink* sink = nullptr, EventHandler<Delivery>* handler = nullptr);

/// The same, for about so many transitions. Returns whether the run is over.
bool runInlineFor(Count steps, Model& model, EventSink* sink = nullptr, EventHandler<Delivery>* handler = nullptr);

} // namespace ql
