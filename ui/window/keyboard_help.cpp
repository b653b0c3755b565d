#include "ui/window/keyboard_help.h"

#include "ui/theme/theme.h"

#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace ql {

namespace {

template <class... Kinds>
bool isOneOf(QObject* object) {
    return (... || (qobject_cast<Kinds*>(object) != nullptr));
}

void revealFocus() {
    QWidget* focused = QApplication::focusWidget();
    for (const QWidget* outer = focused; outer != nullptr && !outer->isWindow(); outer = outer->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(outer->parentWidget())) {
            scroller->ensureWidgetVisible(focused, spacing::medium, spacing::large);
        }
    }
}

} // namespace

KeyboardHelp::KeyboardHelp(QWidget* parent) : QObject(parent) {
    qApp->installEventFilter(this);
    onZoom(parent, [this] { QTimer::singleShot(50, this, revealFocus); }); // Once the new sizes are laid out.
}

bool KeyboardHelp::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        // Not after a click, which would move the control from under the pointer.
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::OtherFocusReason) {
            revealFocus();
        }
    } else if (event->type() == QEvent::KeyPress && isOneOf<QPushButton, QToolButton>(watched)) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            static_cast<QAbstractButton*>(watched)->click();
            return true;
        }
    } else if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if ((key == Qt::Key_Space && isOneOf<QAbstractButton, QComboBox>(watched)) ||
            ((key == Qt::Key_Left || key == Qt::Key_Right) && isOneOf<QTabBar, QAbstractSlider>(watched))) {
            event->accept();
            return true;
        }
    }
    return false;
}

} // namespace ql
