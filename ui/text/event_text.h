#pragma once

#include "core/model/event.h"

#include <QString>

namespace ql {

/// What the events are told as: the app's orders, or an airport's passengers.
enum class Story : std::uint8_t { Orders, Airport };

/// One sentence, or an empty text for an event that goes without saying.
QString eventText(const Event& event, const Scenario& scenario, Story story = Story::Orders);
/// Why an attempt failed.
QString causeText(Cause cause);
QString commandText(const Command& command);
/// An order's number as it stands in a sentence.
QString orderName(const Order& order);

} // namespace ql
