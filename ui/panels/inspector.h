#pragma once

#include "core/model/order.h"

#include <QWidget>

namespace ql {

class CurrentRun;
class Story;
class Transport;

/// A popup with an order's life story.
void inspectOrder(CurrentRun& run, const Story& story, const Order& order, QWidget* parent, QPoint globalPoint);
/// A popup with a taxi's state and utilisation, from which it can be removed or crashed.
void inspectTaxi(const CurrentRun& run, Transport& transport, const Story& story, WorkerId id, QWidget* parent,
                 QPoint globalPoint);

} // namespace ql
