#pragma once

#include "core/model/event.h"
#include "ui/text/story.h"

#include <QString>

namespace ql {

/// One sentence, or an empty text for an event that goes without saying.
QString eventText(const Event& event, const Scenario& scenario, const Story& story = {});
/// Why an attempt failed.
QString causeText(Cause cause);
QString commandText(const Command& command);
/// An order's number as it stands in a sentence.
QString orderName(const Order& order);

} // namespace ql
