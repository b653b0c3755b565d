#pragma once

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QComboBox>
#include <QKeyEvent>
#include <QTabBar>

namespace ql {

/// Space and the arrows drive the run, except on a control that the keyboard has moved to: there
/// they do what they do everywhere else.
class KeyGuard final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool isPressed =
            qobject_cast<QAbstractButton*>(watched) != nullptr || qobject_cast<QComboBox*>(watched) != nullptr;
        const bool isMoved =
            qobject_cast<QTabBar*>(watched) != nullptr || qobject_cast<QAbstractSlider*>(watched) != nullptr;
        if ((key == Qt::Key_Space && isPressed) || ((key == Qt::Key_Left || key == Qt::Key_Right) && isMoved)) {
            event->accept();
            return true;
        }
        return false;
    }
};

} // namespace ql
