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
    for (QWidget* widget = this; widget != nullptr && viewport_ == nullptr; widget = widget->parentWidget()) {
        widget->installEventFilter(this);
        if (const auto* scroller = qobject_cast<QScrollArea*>(widget)) {
            viewport_ = scroller->viewport();
        }
    }
    bar_->raise();
    place();
}

bool StickyBar::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == bar_ ? type == QEvent::LayoutRequest : type == QEvent::Move || type == QEvent::Resize) {
        place();
    }
    return false;
}

void StickyBar::place() {
    if (viewport_ == nullptr || bar_.isNull() || !viewport_->isAncestorOf(this)) {
        return;
    }
    setFixedHeight(std::max(bar_->heightForWidth(width()), bar_->minimumSizeHint().height()));
    QPoint corner = mapTo(viewport_, QPoint());
    corner.setY(std::max(std::min(corner.y(), viewport_->height() - height()), 0));
    bar_->setGeometry({bar_->parentWidget()->mapFrom(viewport_, corner), size()});
}

} // namespace ql
