#include "ui/theme/comfort.h"

#include "ui/events/on_event.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>

namespace ql {

Comfort Comfort::current() {
    return {std::max(100, qApp->property("textPercent").toInt()), qApp->property("reducesMotion").toBool()};
}

void Comfort::makeCurrent() const {
    qApp->setProperty("textPercent", percent);
    qApp->setProperty("reducesMotion", reducesMotion);
}

int zoomed(int pixels) {
    return qRound(pixels * Comfort::current().zoom());
}

void onZoom(QWidget* widget, const std::function<void()>& resize) {
    resize();
    onEvent(widget, QEvent::StyleChange, [widget, resize, percent = Comfort::current().percent]() mutable {
        if (std::exchange(percent, Comfort::current().percent) != Comfort::current().percent) {
            // Once every widget has its new style, which would undo a size that is set now.
            QMetaObject::invokeMethod(widget, resize, Qt::QueuedConnection);
        }
    });
}

void setZoomedWidth(QWidget* widget, int pixels) {
    onZoom(widget, [widget, pixels] { widget->setFixedWidth(zoomed(pixels)); });
}

void resizeZoomed(QWidget* window, QSize pixels) {
    constexpr QSize frame(20, 60);
    window->resize((pixels * Comfort::current().zoom()).boundedTo(window->screen()->availableSize() - frame));
}

} // namespace ql
