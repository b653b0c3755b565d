// The part of `Presenter` that finds the projector among the screens.

#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"

#include <QGuiApplication>
#include <QScreen>

namespace ql {

void Presenter::placeWindows(const QScreen* leaving) {
    QList<QScreen*> screens = QGuiApplication::screens();
    screens.removeAll(leaving);
    if (screens.isEmpty()) {
        return;
    }
    QWidget& main = *window();
    const auto holdsMain = [&main](const QScreen* screen) {
        // Wayland tells a window which screen it is on, but not where.
        return QGuiApplication::platformName().startsWith(u"wayland")
                   ? screen == main.screen()
                   : screen->geometry().contains(main.geometry().center());
    };
    const auto own = std::ranges::find_if(screens, holdsMain);
    if (own == screens.end()) {
        const QRect room = screens.front()->availableGeometry();
        main.setGeometry({room.topLeft() + QPoint(0, 30), main.size().boundedTo(room.size() - QSize(0, 30))});
    }
    const auto other = std::ranges::find_if_not(screens, holdsMain);
    if (leaving != nullptr && other == screens.end()) {
        stop(); // The teacher's laptop must not end up behind the slides.
    } else if (projector_ != nullptr) {
        QScreen* target = other != screens.end() ? *other : screens.front();
        hasSecondScreen_ = other != screens.end();
        showClass();
        projector_->hide();
        projector_->setScreen(target);
        projector_->setGeometry(target->geometry());
        projector_->showFullScreen();
        projector_->activateWindow();
    }
}

} // namespace ql
