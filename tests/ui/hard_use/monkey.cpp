#include "tests/ui/hard_use/monkey.h"

#include "tests/ui/everyone/tour.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTimer>

namespace ql::test {

namespace {

bool isWorthUsing(const QWidget* widget) {
    const bool isBanned = widget->objectName() == "runPython" || widget->objectName() == "code";
    const bool reacts = widget->inherits("QAbstractButton") || (widget->focusPolicy() & Qt::TabFocus) != 0 ||
                        widget->inherits("ql::Plot");
    return reacts && !isBanned && widget->isEnabled() && !widget->size().isEmpty();
}

} // namespace

QString Monkey::act() {
    // A key may open a button's menu, whose own event loop would wait for a user for ever.
    QTimer escape;
    escape.callOnTimeout([] {
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            menu->close();
        }
    });
    escape.start(100);
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
        QAction* action = anyOf(menu->actions());
        QString name = "menu " + action->objectName();
        const bool isRare =
            action->objectName().endsWith("Text") || action->objectName().endsWith("Theme"); // Restyling is slow.
        menu->close();
        if (action->isVisible() && action->isEnabled() && (!isRare || oneIn(4))) {
            action->trigger();
        }
        return name;
    }
    QWidget* window = QApplication::activePopupWidget();
    window = window != nullptr ? window : QApplication::activeModalWidget();
    if (qobject_cast<QFileDialog*>(window) != nullptr) {
        return answerFileDialog(*window);
    }
    if (window != nullptr && (oneIn(8) || window->findChild<QWidget*>("url") != nullptr)) {
        window->close();
        return "close";
    }
    if (Projector* projector = user_.window->presenter().projector();
        window == nullptr && projector != nullptr && !oneIn(4)) {
        return pressAKey(*projector);
    }
    if (window == nullptr && oneIn(200)) {
        user_.window->resize(luck_.bounded(960, 1700), luck_.bounded(600, 1000));
        return "resize";
    }
    const QList<QDialog*> beside = user_.window->findChildren<QDialog*>(QRegularExpression("^(guide|manual)Dialog$"));
    if (window == nullptr && !beside.isEmpty() && oneIn(3)) {
        beside.front()->close();
        return "close the guide or the manual";
    }
    window = window != nullptr ? window : user_.window.get();
    QList<QWidget*> widgets = widgetsOn(*window);
    widgets.removeIf(std::not_fn(isWorthUsing));
    return widgets.isEmpty() || oneIn(4) ? pressAKey(*window) : use(*anyOf(widgets));
}

QString Monkey::answerFileDialog(QWidget& dialog) {
    auto& files = static_cast<QFileDialog&>(dialog);
    const QDir folder(user_.folder.path());
    const QStringList known =
        folder.entryList(files.fileMode() == QFileDialog::Directory ? QDir::Dirs | QDir::NoDotDot : QDir::Files);
    const bool saves = files.acceptMode() == QFileDialog::AcceptSave;
    if (oneIn(3) || (!saves && known.isEmpty())) {
        files.close();
        return "cancel a file dialog";
    }
    files.setOption(QFileDialog::DontConfirmOverwrite);
    return user_.answerFileDialog(saves ? QString("file%1").arg(luck_.bounded(3)) : anyOf(known));
}

QString Monkey::use(QWidget& widget) {
    static const QStringList texts{"",     "0",     "1",     "2",  "7",    "15",           "25",
                                   "256",  "0,001", "13:20", "-5", "１２", "999999999999", "<b>=1+1",
                                   "王芳", "00000", "a b\tc"};
    QString name = describe(widget);
    const QPoint point(luck_.bounded(widget.width()), luck_.bounded(widget.height()));
    auto* button = qobject_cast<QAbstractButton*>(&widget);
    if (auto* menu = button != nullptr ? button->findChild<QMenu*>() : nullptr) {
        menu->popup(widget.mapToGlobal(point)); // A click would block in the menu's own loop.
    } else if (button != nullptr) {
        QTest::mouseClick(button, Qt::LeftButton, {}, {std::min(8, widget.width() / 2), widget.height() / 2});
    } else if (auto* list = qobject_cast<QComboBox*>(&widget)) {
        list->setCurrentIndex(luck_.bounded(std::max(1, list->count())));
    } else if (widget.inherits("QLineEdit") || widget.inherits("QAbstractSpinBox") ||
               widget.inherits("QPlainTextEdit")) {
        AppDriver::type(widget, anyOf(texts));
        QTest::keyClick(&widget, oneIn(2) ? Qt::Key_Return : Qt::Key_Tab);
    } else {
        auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
        QWidget* surface = area != nullptr ? area->viewport() : &widget;
        QTest::mouseMove(surface, point);
        QTest::mouseClick(surface, Qt::LeftButton, {}, point);
    }
    return name;
}

QString Monkey::pressAKey(QWidget& window) {
    static const QList<Qt::Key> keys{
        Qt::Key_Space, Qt::Key_Space, Qt::Key_Right,    Qt::Key_Left,     Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Tab,
        Qt::Key_Plus,  Qt::Key_Minus, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Escape, Qt::Key_A,
        Qt::Key_W,     Qt::Key_E,     Qt::Key_B,        Qt::Key_O,        Qt::Key_C,      Qt::Key_U,      Qt::Key_D,
        Qt::Key_L,     Qt::Key_F,     Qt::Key_K,        Qt::Key_R,        Qt::Key_I,      Qt::Key_F4,     Qt::Key_F5};
    // Space on a focused button could run Python.
    if (auto* focused = qobject_cast<QAbstractButton*>(window.focusWidget())) {
        focused->clearFocus();
    }
    const Qt::Key key = anyOf(keys);
    window.activateWindow();
    QTest::keyClick(window.windowHandle(), key, oneIn(5) ? Qt::ShiftModifier : Qt::NoModifier);
    return "key " + QKeySequence(key).toString();
}

} // namespace ql::test
