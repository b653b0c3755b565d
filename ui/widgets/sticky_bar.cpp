#include "ui/widgets/sticky_bar.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QFrame>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace ql {

StickyBar::StickyBar(QLayout* row, QWidget& page) : bar_(new QFrame(&page)) {
    bar_->setLayout(row);
    bar_->installEventFilter(this);
    parts::setLook(bar_, "sticky");
    const auto uncoverFocus = [this, &page] {
        const QWidget* focused = QApplication::focusWidget();
        if (focused != nullptr && page.isAncestorOf(focused) && !bar_->isAncestorOf(focused) &&
            QApplication::mouseButtons() == Qt::NoButton) {
            reveal(*focused,
                   focused->inputMethodQuery(Qt::ImCursorRectangle).toRect()); // All of it, if it has no cursor.
        }
    };
    connect(qApp, &QApplication::focusChanged, this, [this, uncoverFocus](const QWidget* before) {
        if (before != nullptr) { // Else the window has come to the front again.
            QMetaObject::invokeMethod(this, uncoverFocus, Qt::QueuedConnection);
        }
    });
}

StickyBar::~StickyBar() {
    delete bar_;
}

void StickyBar::showEvent(QShowEvent* /*event*/) {
    for (QWidget* widget = this; widget != nullptr && scroller_ == nullptr; widget = widget->parentWidget()) {
        widget->installEventFilter(this);
        scroller_ = qobject_cast<QScrollArea*>(widget);
    }
    bar_->raise();
    place();
}

void StickyBar::reveal(const QWidget& widget, const QRect& part) {
    if (scroller_ != nullptr) {
        const int top = widget.mapTo(scroller_->widget(), part.topLeft()).y();
        QScrollBar& scroll = *scroller_->verticalScrollBar();
        const int showingBottom = top + part.height() + spacing::medium - scroller_->viewport()->height();
        scroll.setValue(std::min(std::max(scroll.value(), showingBottom), top - height()));
    }
}

void StickyBar::reveal(const QWidget& widget) {
    if (scroller_ == nullptr) {
        return;
    }
    for (const QWidget* outer = &widget; outer != scroller_->viewport(); outer = outer->parentWidget()) {
        if (outer->layout() != nullptr) {
            outer->layout()->activate();
        }
    }
    QEvent request(QEvent::LayoutRequest);
    QCoreApplication::sendEvent(scroller_, &request);
    reveal(widget, widget.rect());
}

bool StickyBar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == bar_ ? type == QEvent::LayoutRequest : type == QEvent::Move || type == QEvent::Resize) {
        place();
    }
    return false;
}

void StickyBar::place() {
    if (scroller_ == nullptr || bar_.isNull() || !scroller_->isAncestorOf(this)) {
        return;
    }
    setFixedHeight(std::max(bar_->heightForWidth(width()), bar_->minimumSizeHint().height()));
    const QWidget* viewport = scroller_->viewport();
    QPoint corner = mapTo(viewport, QPoint());
    corner.setY(std::max(std::min(corner.y(), viewport->height() - height()), 0));
    bar_->setGeometry({bar_->parentWidget()->mapFrom(viewport, corner), size()});
}

} // namespace ql
