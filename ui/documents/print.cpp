#include "ui/documents/print.h"

#include "ui/text/markdown.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

#include <numeric>

namespace ql::print {

namespace {

constexpr QPointF pageMargin{115, 85};
constexpr double pageHeight = 1480;
constexpr double inset = 40;
constexpr int cellFlags = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap;

/// Unhinted, so that the screen's scaling never squeezes a printed line.
QFont printFont(int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = appFont(pixels, weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // A ligature would keep "finish" from being found.
    return font;
}

QFont fontOf(const TableCell& cell) {
    return printFont(19, cell.look == TableCell::Look::Heading || cell.look == TableCell::Look::Answer ? QFont::Bold
                                                                                                       : QFont::Normal);
}

QList<double> columnWidths(const QList<QList<TableCell>>& rows) {
    QList<double> widths(rows.front().size(), 150);
    for (const QList<TableCell>& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const double letters = static_cast<double>(row[column].text.toUtf8().size());
            widths[column] = std::max(widths[column], std::min(letters * 11 + 30, 420.0));
        }
    }
    const double factor = width / std::accumulate(widths.begin(), widths.end(), 0.0);
    std::ranges::for_each(widths, [factor](double& column) { column *= factor; });
    return widths;
}

void paintCell(QPainter& painter, const QRectF& box, const TableCell& cell) {
    if (cell.look == TableCell::Look::Heading) {
        painter.fillRect(box, QColor(232, 232, 232));
    }
    painter.drawRect(box);
    if (cell.look != TableCell::Look::Blank) {
        painter.setFont(fontOf(cell));
        painter.drawText(box.adjusted(8, 0, -8, 0), cellFlags, cell.text);
    }
}

/// Copies of `axis`, spread over `span`. `firstLabel` is the place of the label at the origin.
void paintRuling(QPainter& painter, const QList<Axis::Mark>& marks, const QLineF& axis, const QPointF& span,
                 const QRectF& firstLabel, Qt::Alignment alignment) {
    constexpr int fineLines = 5;
    const qsizetype lines = (marks.size() - 1) * fineLines;
    for (qsizetype line = 0; line <= lines; ++line) {
        const QPointF shift = span * (static_cast<double>(line) / static_cast<double>(lines));
        const bool isMarked = line % fineLines == 0;
        painter.setPen(isMarked ? QPen(QColor(90, 90, 90), line == 0 ? 2 : 1) : QPen(QColor(190, 190, 190), 0.6));
        painter.drawLine(axis.translated(shift));
        if (isMarked) {
            painter.setPen(Qt::black);
            painter.drawText(firstLabel.translated(shift), static_cast<int>(Qt::AlignVCenter | alignment),
                             marks[line / fineLines].label);
        }
    }
}

void paintGrid(QPainter& painter, const QRectF& area, const PlotData& data) {
    painter.setFont(printFont(17));
    const QPointF origin = area.bottomLeft();
    paintRuling(painter, data.y.marks, {origin, area.bottomRight()}, {0, -area.height()},
                {origin - QPointF(90, 14), QSizeF(80, 28)}, Qt::AlignRight);
    paintRuling(painter, data.x.marks, {origin, area.topLeft()}, {area.width(), 0},
                {origin + QPointF(-40, 2), QSizeF(80, 28)}, Qt::AlignHCenter);
    painter.drawText(QPointF(0, area.top() - 18), data.y.title);
    painter.drawText(QRectF(area.left(), area.bottom() + 26, area.width(), 28), Qt::AlignCenter, data.x.title);
}

void paintCurves(QPainter& painter, const QRectF& area, const PlotData& data) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    std::size_t count = 0;
    for (const Curve& curve : data.curves) {
        QPolygonF line;
        for (const QPointF& point : curve.points) {
            line << area.bottomLeft() +
                        QPointF(point.x() / data.x.max * area.width(), -point.y() / data.y.max * area.height());
        }
        painter.setPen(QPen(Qt::black, 3, dashes[count % dashes.size()], Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        if (!curve.name.isEmpty()) {
            const double pitch = std::min(180.0, (area.width() - 240) / static_cast<double>(data.curves.size()));
            const QPointF key(area.right() -
                                  pitch * static_cast<double>(static_cast<std::size_t>(data.curves.size()) - count),
                              area.top() - 24);
            painter.drawLine(key, key + QPointF(40, 0));
            painter.drawText(key + QPointF(46, 6), curve.name);
        }
        for (const QPointF& point : curve.style == Curve::Style::Dots ? line : QPolygonF()) {
            painter.fillRect(QRectF(point - QPointF(5, 5), QSizeF(10, 10)), Qt::black);
        }
        ++count;
    }
}

/// Each page's blocks. Those that stay together move to the next page together, if they fit on one.
QList<Blocks> paginate(const Blocks& blocks) {
    QList<Blocks> pages(1);
    double used = 0;
    bool isInGroup = false;
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        double needed = block->height;
        for (auto next = block; !isInGroup && next->staysWithNext && next + 1 != blocks.end(); ++next) {
            needed += next[1].height;
        }
        if (used > 0 && used + (needed <= pageHeight ? needed : block->height) > pageHeight && block->paint) {
            pages.emplace_back();
            used = 0;
        }
        pages.back() << *block;
        used += block->height;
        isInGroup = block->staysWithNext;
    }
    return pages;
}

} // namespace

Block gap(double height) {
    return {height};
}

Block text(const QString& html, int pixels) {
    const auto document = std::make_shared<QTextDocument>();
    document->setUseDesignMetrics(true);
    document->setDocumentMargin(0);
    document->setDefaultFont(printFont(pixels));
    document->setHtml(htmlStyle(pixels) + html);
    document->setTextWidth(width - inset);
    return {document->size().height() + 8, [document](QPainter& painter) {
                QAbstractTextDocumentLayout::PaintContext context;
                context.palette.setColor(QPalette::Text, Qt::black);
                document->documentLayout()->draw(&painter, context);
            }};
}

Block framed(const Block& inner) {
    return {inner.height + 36, [inner](QPainter& painter) {
                painter.drawRoundedRect(QRectF(0, 0, width, inner.height + 18), 8, 8);
                painter.translate(inset / 2, 12);
                inner.paint(painter);
            }};
}

Block option(const Block& inner, bool isTicked) {
    return {inner.height, [inner, isTicked](QPainter& painter) {
                const QRectF box(2, 5, 20, 20);
                painter.drawRect(box);
                if (isTicked) {
                    painter.fillRect(box.adjusted(4, 4, -4, -4), Qt::black);
                }
                painter.translate(inset, 0);
                inner.paint(painter);
            }};
}

Block table(const QList<QList<TableCell>>& rows, double rowHeight) {
    const QList<double> widths = columnWidths(rows);
    QList<double> heights(rows.size(), rowHeight);
    for (qsizetype row = 0; row < rows.size(); ++row) {
        for (qsizetype column = 0; column < widths.size(); ++column) {
            // Only a long text can need a second line. Handwriting needs twice the room.
            if (const TableCell& cell = rows[row][column];
                static_cast<double>(cell.text.size()) * 22 > widths[column]) {
                const double needed = QFontMetricsF(fontOf(cell))
                                          .boundingRect({0, 0, widths[column] - 16, 1}, cellFlags, cell.text)
                                          .height();
                heights[row] = std::max(heights[row], cell.look == TableCell::Look::Blank ? 76 : needed + 12);
            }
        }
    }
    return {std::accumulate(heights.begin(), heights.end(), 14.0), [=](QPainter& painter) {
                QRectF box;
                for (qsizetype row = 0; row < rows.size(); ++row) {
                    box = {0, box.bottom(), 0, heights[row]};
                    for (qsizetype column = 0; column < widths.size(); ++column) {
                        box = {box.right(), box.top(), widths[column], box.height()};
                        paintCell(painter, box, rows[row][column]);
                    }
                }
            }};
}

Block chart(const PlotData& data, double height) {
    return {height, [data, area = QRectF(70, 48, width - 90, height - 110)](QPainter& painter) {
                paintGrid(painter, area, data);
                paintCurves(painter, area, data);
            }};
}

Pdf::Pdf(const QString& title) : writer_(&buffer_) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setPageLayout(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {}));
    writer_.setResolution(144);
    writer_.setTitle(title);
    writer_.setCreator("QueueLab");
    painter_.begin(&writer_);
}

int Pdf::add(const Blocks& blocks, const QString& footer) {
    const QList<Blocks> pages = paginate(blocks);
    for (qsizetype page = 0; page < pages.size(); ++page) {
        if (!std::exchange(isBlank_, false)) {
            writer_.newPage();
        }
        QPointF corner = pageMargin;
        for (const Block& block : pages[page]) {
            const double scale =
                std::min(1.0, pageHeight / std::max(block.height, 1.0)); // What no page holds is shrunk.
            if (block.paint) {
                painter_.setTransform(QTransform(scale, 0, 0, scale, corner.x(), corner.y()));
                painter_.setPen(QPen(Qt::black, 1.2));
                block.paint(painter_);
            }
            corner.ry() += block.height * scale;
        }
        const QRectF line(pageMargin.x(), pageMargin.y() + pageHeight + 20, width, 30);
        painter_.resetTransform();
        painter_.setPen(Qt::black);
        painter_.setFont(printFont(16));
        painter_.drawText(line, Qt::AlignLeft,
                          QFontMetricsF(painter_.font()).elidedText(footer, Qt::ElideMiddle, width - 100));
        painter_.drawText(line, Qt::AlignRight, QString("%1 / %2").arg(page + 1).arg(pages.size()));
    }
    return static_cast<int>(pages.size());
}

QByteArray Pdf::finish() {
    painter_.end();
    return buffer_.data();
}

} // namespace ql::print
