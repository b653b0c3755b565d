#include "ui/widgets/wrapping_row.h"

#include "ui/theme/theme.h"

namespace ql {

namespace {

struct RowLine {
    QList<QLayoutItem*> items;
    int width = 0;
    int height = 0;
    int stretches = 0;
};

QList<RowLine> breakIntoLines(const QList<QLayoutItem*>& items, int room) {
    QList<RowLine> lines(1);
    for (QLayoutItem* item : items) {
        if (item->spacerItem() != nullptr) {
            ++lines.back().stretches;
        } else if (item->isEmpty()) {
            continue;
        } else {
            const QSize size = item->sizeHint();
            if (lines.back().width > 0 && lines.back().width + size.width() > room) {
                lines.emplace_back();
            }
            lines.back().width += size.width() + spacing::small;
            lines.back().height = std::max(lines.back().height, size.height());
        }
        lines.back().items << item;
    }
    return lines;
}

} // namespace

WrappingRow::WrappingRow(QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
}

QSize WrappingRow::minimumSize() const {
    QSize size(0, 0);
    for (const QLayoutItem* item : items_) {
        size = size.expandedTo(item->sizeHint());
    }
    return size.grownBy(contentsMargins());
}

void WrappingRow::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    std::ignore = arrange(area, true);
}

int WrappingRow::arrange(const QRect& area, bool moves) const {
    const QRect inside = area.marginsRemoved(contentsMargins());
    int top = inside.top();
    for (const RowLine& line : breakIntoLines(items_, inside.width())) {
        int left = inside.left();
        for (QLayoutItem* item : moves ? line.items : QList<QLayoutItem*>{}) {
            const QSize size = item->sizeHint();
            item->setGeometry({QPoint(left, top + (line.height - size.height()) / 2), size});
            left += item->spacerItem() != nullptr ? (inside.width() + spacing::small - line.width) / line.stretches
                                                  : size.width() + spacing::small;
        }
        top += line.height + spacing::small;
    }
    return top - spacing::small - area.top() + contentsMargins().bottom();
}

} // namespace ql
