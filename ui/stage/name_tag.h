#pragma once

#include "ui/stage/art.h"

namespace ql::art {

/// A pill that is never squeezed, around the origin.
void nameTag(QPainter& painter, const QString& name, const Tone& tone);
/// It depends on the painter's scale, since small words grow.
QSizeF nameTagSize(const QPainter& painter, const QString& name);

} // namespace ql::art
