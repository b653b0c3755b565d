#pragma once

#include <QVariant>
#include <QWidget>

namespace ql {

/// Makes it a window that is read from the back row, where no text should be smaller than that.
inline void setSmallestType(QWidget& window, int pixels) {
    window.setProperty("smallestType", pixels);
}

/// In pixels. It is 0 unless the widget is projected.
inline int smallestTypeOf(const QWidget& widget) {
    return widget.window()->property("smallestType").toInt();
}

} // namespace ql
