#pragma once

#include "core/run/snapshot.h"

#include <QList>
#include <QPointF>

#include <functional>

class QPainter;

/// Taxis as numbered dots, which mark their places in a diagram.
namespace ql::threads {

inline constexpr double chipPitch = 21;

/// In the order of the rank, and without those that have crashed.
QList<const TaxiView*> taxisWhere(const Snapshot& snapshot, const std::function<bool(const TaxiView&)>& holds);
/// From `start` on. Those that do not fit become a count.
void paintChips(QPainter& painter, QPointF start, QPointF step, const QList<const TaxiView*>& taxis, qsizetype room);

} // namespace ql::threads
