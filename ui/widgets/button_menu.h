#pragma once

#include <QCursor>
#include <QMenu>

namespace ql {

/// Gives a push button or a tool button an empty menu.
template <class Button>
QMenu* addMenuTo(Button* button) {
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    // The open menu has the mouse, so the button does not hear it leave, and would stay lit.
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] {
        button->setAttribute(Qt::WA_UnderMouse, button->rect().contains(button->mapFromGlobal(QCursor::pos())));
        button->update();
    });
    return menu;
}

} // namespace ql
