#pragma once

#include "core/model/order.h"

#include <QWidget>

namespace ql {

class Workbench;

/// A popup with an order's life story.
void inspectOrder(Workbench& workbench, const Order& order, QWidget* parent, QPoint globalPoint);
/// A popup with a taxi's state and utilisation, from which it can be removed or crashed.
void inspectTaxi(Workbench& workbench, WorkerId id, QWidget* parent, QPoint globalPoint);

} // namespace ql
