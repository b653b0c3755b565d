#include "ui/widgets/sticky_bar.h"

#include "ui/widgets/parts.h"

#include <QEvent>
#include <QScrollArea>

#include <algorithm>

namespace ql {

StickyBar::StickyBar(QLayout* row, QWidget& page) : bar_(new QFrame(&page)) {
    bar_->setLayout(row);
    bar_->installEventFilter(this);
    parts::setLook(bar_, "sticky");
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

void StickyBar::reveal(const QWidget& widget, QPoint point) {
    if (scroller_ != nullptr) {
        scroller_->ensureVisible(0, widget.mapTo(scroller_->widget(), point).y(), 0, height() + zoomed(12));
    }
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
