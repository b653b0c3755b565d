#include "ui/widgets/wrapping_combo_box.h"

#include "ui/theme/theme.h"

#include <QStylePainter>

namespace ql {

WrappingComboBox::WrappingComboBox() {
    connect(this, &QComboBox::currentIndexChanged, this, &QWidget::updateGeometry);
}

QSize WrappingComboBox::sizeHint() const {
    const int text = fontMetrics().boundingRect(textArea(), Qt::TextWordWrap, currentText()).height();
    return QComboBox::sizeHint().expandedTo({0, text + spacing::small});
}

void WrappingComboBox::resizeEvent(QResizeEvent* event) {
    QComboBox::resizeEvent(event);
    updateGeometry();
}

void WrappingComboBox::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const bool isChosen = currentIndex() >= 0;
    painter.setPen(isChosen ? Theme::current().text : Theme::current().muted);
    painter.drawText(textArea(), Qt::AlignVCenter | Qt::TextWordWrap,
                     isChosen ? currentText()
                              : fontMetrics().elidedText(placeholderText(), Qt::ElideRight, textArea().width()));
}

QRect WrappingComboBox::textArea() const {
    return rect().adjusted(spacing::small + 1, 0, -zoomed(18), 0); // The arrow is on the right.
}

} // namespace ql
