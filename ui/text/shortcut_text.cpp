#include "ui/text/shortcut_text.h"

#include "ui/text/text.h"

namespace ql {

QString shortcutText(const QKeySequence& keys) {
    switch (keys.isEmpty() ? 0 : keys[0].toCombined()) {
    case Qt::Key_Left:
        return "←";
    case Qt::Key_Right:
        return "→";
    case Qt::Key_Up:
        return "↑";
    case Qt::Key_Down:
        return "↓";
    case Qt::Key_Space:
        return Text::tr("Space bar");
    case Qt::Key_Return:
        return Text::tr("Enter key");
    case Qt::Key_Tab:
        return Text::tr("Tab key");
    case Qt::Key_Escape:
        return Text::tr("Esc key");
    default:
        return keys.toString(QKeySequence::NativeText);
    }
}

} // namespace ql
