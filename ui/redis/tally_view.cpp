#include "ui/redis/tally_view.h"

#include "core/files/strings.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QCollator>
#include <QPainter>

#include <algorithm>

namespace ql {

namespace {

/// A cell's least width, in sizes of its type: a first name, an initial and a count.
constexpr int tallyCellEms = 10;

int tallyRowHeight(int pixels) {
    return pixels * 3 / 2;
}

} // namespace

TallyView::TallyView() {
    setObjectName("tally");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TallyView::display(const std::vector<redis::NamedWork>& tally) {
    if (tally == tally_) {
        return;
    }
    tally_ = tally;
    entries_.clear();
    for (const auto& [name, taxis, done] : tally) {
        entries_.push_back({toQString(name) + (taxis > 1 ? " ×" + countText(taxis) : QString()), done, taxis > 0});
    }
    const QCollator alphabet;
    std::ranges::stable_sort(entries_, alphabet, &Entry::name);
    QStringList lines;
    for (const Entry& entry : entries_) {
        lines << Text::tr("%1: %2").arg(entry.name, countText(entry.done));
    }
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

void TallyView::setTypeSizes(int smallest, int largest) {
    smallest_ = std::max(smallest, 8);
    largest_ = std::max(largest, smallest_);
    update();
}

int TallyView::columnsFor(int rows) const {
    return std::max(1, (static_cast<int>(entries_.size()) + rows - 1) / rows);
}

int TallyView::widthAt(int room) const {
    return columnsFor(std::max(1, room / tallyRowHeight(smallest_))) * tallyCellEms * smallest_;
}

TallyView::Grid TallyView::grid() const {
    for (int pixels = largest_;; --pixels) {
        const int rows = std::max(1, height() / tallyRowHeight(pixels));
        const int room = std::max(1, width() / (tallyCellEms * pixels));
        if (columnsFor(rows) <= room || pixels <= smallest_) {
            return {pixels, rows, std::min(columnsFor(rows), room)};
        }
    }
}

void TallyView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto [pixels, rows, columns] = grid();
    painter.setFont(appFont(pixels));
    painter.setPen(Theme::current().muted);
    if (entries_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, Text::tr("Nobody has brought a taxi yet."));
        return;
    }
    const int count = static_cast<int>(entries_.size());
    const int shown = count <= rows * columns ? count : rows * columns - 1;
    const QSize size(std::min(width() / columns, 2 * tallyCellEms * pixels), tallyRowHeight(pixels));
    const auto cellOf = [&, perColumn = rows, gap = pixels / 2](int index) {
        return QRect({index / perColumn * size.width(), index % perColumn * size.height()}, size - QSize(gap, 2));
    };
    if (shown < count) {
        painter.drawText(cellOf(shown), Qt::AlignCenter, "+ " + countText(count - shown));
    }
    const Count most = std::max<Count>(1, std::ranges::max(entries_, {}, &Entry::done).done);
    for (int index = 0; index < shown; ++index) {
        paintEntry(painter, cellOf(index), entries_[static_cast<std::size_t>(index)], most);
    }
}

void TallyView::paintEntry(QPainter& painter, const QRect& cell, const Entry& entry, Count most) {
    const Theme& theme = Theme::current();
    const int pixels = painter.font().pixelSize();
    QRectF bar(cell);
    bar.setWidth(bar.width() * static_cast<double>(entry.done) / static_cast<double>(most));
    painter.setClipRect(cell);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.page);
    painter.drawRoundedRect(cell, 4, 4);
    QColor fill = theme.accent.strong;
    fill.setAlpha(56); // The soft tone is too pale for a projector.
    painter.setBrush(entry.isPresent ? fill : theme.sunken);
    painter.drawRoundedRect(bar, 4, 4);

    const QRect inside = cell.adjusted(pixels / 3, 0, -pixels / 3, 0);
    const QString done = countText(entry.done);
    painter.setPen(entry.isPresent ? theme.text : theme.muted);
    painter.setFont(appFont(pixels, QFont::Bold));
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, done);
    const int room = inside.width() - painter.fontMetrics().horizontalAdvance(done) - pixels / 3;
    QFont font = appFont(pixels);
    font.setItalic(!entry.isPresent);
    painter.setFont(font);
    // In the middle, as the names of a room's computers differ only at the end.
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(entry.name, Qt::ElideMiddle, room));
}

} // namespace ql
