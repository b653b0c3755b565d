#pragma once

#include "ui/theme/theme.h"

#include <QPainter>

namespace ql {

/// For an opaque widget. At 125 % or 150 % its edge can lie inside a pixel, which would stay half black.
inline void paintBackground(QPainter& painter, const QRectF& area) {
    painter.fillRect(area.adjusted(-1, -1, 1, 1), Theme::current().card);
}

} // namespace ql
