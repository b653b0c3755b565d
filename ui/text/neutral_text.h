#pragma once

#include "core/model/event.h"

#include <QString>

namespace ql {

/// An event in a story with nouns of its own. These may inflect, so a message goes by its number alone.
/// Empty for an event whose usual sentence names no order or invoice.
QString neutralEventText(const Event& event, const Scenario& scenario);
/// What a worker does, in a story that has no taxis. Empty for any other event.
QString neutralWorkerText(const Event& event, const Scenario& scenario);

} // namespace ql
