#include "ui/documents/print.h"

#include "ui/text/markdown.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QTextDocument>

#include <numeric>

namespace ql::print {

namespace {

constexpr QPointF pageMargin{115, 80};
constexpr double pageHeight = 1500;
constexpr QSizeF paperSize{1190, 1684};
constexpr double cellPadding = 7;

/// Unhinted, so that the screen's scaling never squeezes a printed line.
QFont printFont(int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = appFont(pixels, weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // A ligature would keep "finish" from being found.
    return font;
}

QFont fontOf(const TableCell& cell, int pixels) {
    const bool isBold = cell.look == TableCell::Look::Heading || cell.look == TableCell::Look::Answer;
    return printFont(cell.look == TableCell::Look::Heading ? std::min(pixels, 17) : pixels,
                     isBold ? QFont::Bold : QFont::Normal);
}

int flagsOf(const TableCell& cell) {
    const Qt::Alignment across = cell.look == TableCell::Look::Name ? Qt::AlignLeft : Qt::AlignHCenter;
    return static_cast<int>(across | Qt::AlignVCenter) | Qt::TextWordWrap;
}

QList<double> columnWidths(const QList<QList<TableCell>>& rows, double room) {
    QList<double> widths(rows.front().size(), 150);
    for (const QList<TableCell>& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const double letters = static_cast<double>(row[column].text.toUtf8().size());
            widths[column] = std::max(widths[column], std::min(letters * 11 + 30, 420.0));
        }
    }
    const double factor = room / std::accumulate(widths.begin(), widths.end(), 0.0);
    std::ranges::for_each(widths, [factor](double& column) { column *= factor; });
    return widths;
}

void paintCell(QPainter& painter, const QRectF& box, const TableCell& cell, int pixels) {
    if (cell.look == TableCell::Look::Heading) {
        painter.fillRect(box, QColor(232, 232, 232));
    }
    painter.drawRect(box);
    if (cell.look != TableCell::Look::Blank && !cell.text.isEmpty()) {
        painter.setFont(fontOf(cell, pixels));
        painter.drawText(box.adjusted(cellPadding, 0, -cellPadding, 0), flagsOf(cell), cell.text);
    }
}

Block tableRow(const QList<TableCell>& cells, const QList<double>& widths, double height, int pixels) {
    if (std::ranges::count(cells, TableCell::Look::Heading, &TableCell::look) == cells.size()) {
        height = std::min(height, 32.0);
    }
    for (qsizetype column = 0; column < widths.size(); ++column) {
        // A sentence by hand needs two lines. Of printed texts, only a long one can.
        const TableCell& cell = cells[column];
        const double room = widths[column] - 2 * cellPadding;
        if (cell.look == TableCell::Look::Blank) {
            height = std::max(height, cell.text.toUtf8().size() > 22 ? 62.0 : 0.0);
        } else if (static_cast<double>(cell.text.size() * pixels) > room || cell.text.contains(u'\n')) {
            const QFontMetricsF metrics(fontOf(cell, pixels));
            height = std::max(height, metrics.boundingRect({0, 0, room, 1}, flagsOf(cell), cell.text).height() + 6);
        }
    }
    return {height, [=](QPainter& painter) {
                QRectF box(0, 0, 0, height);
                for (qsizetype column = 0; column < widths.size(); ++column) {
                    box = {box.right(), 0, widths[column], height};
                    paintCell(painter, box, cells[column], pixels);
                }
            }};
}

void paintAt(QPainter& painter, const Block& block, const QPointF& corner) {
    if (block.paint) {
        painter.save();
        painter.translate(corner);
        block.paint(painter);
        painter.restore();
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
    painter.setFont(printFont(15));
    const QPointF origin = area.bottomLeft();
    paintRuling(painter, data.y.marks, {origin, area.bottomRight()}, {0, -area.height()},
                {origin - QPointF(90, 14), QSizeF(80, 28)}, Qt::AlignRight);
    paintRuling(painter, data.x.marks, {origin, area.topLeft()}, {area.width(), 0},
                {origin + QPointF(-40, 0), QSizeF(80, 24)}, Qt::AlignHCenter);
    painter.drawText(QPointF(0, area.top() - 15), data.y.title);
    painter.drawText(QRectF(area.left(), area.bottom() + 19, area.width(), 22), Qt::AlignRight, data.x.title);
}

void paintCurves(QPainter& painter, const QRectF& area, const PlotData& data) {
    for (const Curve& curve : data.curves) {
        QPolygonF line;
        for (const QPointF& point : curve.points) {
            line << area.bottomLeft() +
                        QPointF(point.x() / data.x.max * area.width(), -point.y() / data.y.max * area.height());
        }
        painter.setPen(QPen(Qt::black, 2.5, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        if (!curve.name.isEmpty()) {
            const QRectF label(line.front() * 0.15 + line.back() * 0.85 - QPointF(10, 10), QSizeF(20, 20));
            painter.fillRect(label, Qt::white);
            painter.drawText(label, Qt::AlignCenter, curve.name);
        }
        for (const QPointF& point : curve.style == Curve::Style::Dots ? line : QPolygonF()) {
            painter.fillRect(QRectF(point - QPointF(5, 5), QSizeF(10, 10)), Qt::black);
        }
    }
}

void paintPage(QPainter& painter, const Blocks& blocks, const QString& footer, const QString& number) {
    QPointF corner = pageMargin;
    for (const Block& block : blocks) {
        const double scale = std::min(1.0, pageHeight / std::max(block.height, 1.0)); // What no page holds is shrunk.
        painter.save();
        painter.setTransform(QTransform(scale, 0, 0, scale, corner.x(), corner.y()), true);
        painter.setPen(QPen(Qt::black, 1.2));
        paintAt(painter, block, {});
        painter.restore();
        corner.ry() += block.height * scale;
    }
    const QRectF line(pageMargin.x(), pageMargin.y() + pageHeight + 16, width, 30);
    painter.setPen(Qt::black);
    painter.setFont(printFont(15));
    painter.drawText(line, Qt::AlignLeft,
                     QFontMetricsF(painter.font()).elidedText(footer, Qt::ElideMiddle, width - 100));
    painter.drawText(line, Qt::AlignRight, number);
}

QString pageNumber(const QList<Blocks>& pages, qsizetype page) {
    return QString("%1 / %2").arg(page + 1).arg(pages.size());
}

} // namespace

Block gap(double height) {
    return {height};
}

Block text(const QString& html, int pixels, double room) {
    const auto document = std::make_shared<QTextDocument>();
    document->setUseDesignMetrics(true);
    document->setDocumentMargin(0);
    document->setDefaultFont(printFont(pixels));
    // Reading the style takes longer than a line of text does.
    static const QRegularExpression styledTag(R"(<(pre|code|li|h4|ul|ol)\b|<(p|table)\b(?![^>]*margin: 0\x27))");
    document->setHtml(html.contains(styledTag)
                          ? htmlStyle(pixels) + "<style>p, ul, ol { margin-bottom: 5px }</style>" + html
                          : "<body>" + html);
    document->setTextWidth(room);
    return {document->size().height() + 8, [document](QPainter& painter) {
                QAbstractTextDocumentLayout::PaintContext context;
                context.palette.setColor(QPalette::Text, Qt::black);
                document->documentLayout()->draw(&painter, context);
            }};
}

Block framed(const Block& inner) {
    return {inner.height + 36, [inner](QPainter& painter) {
                painter.drawRoundedRect(QRectF(0, 0, width, inner.height + 18), 8, 8);
                painter.translate((width - textWidth) / 2, 12);
                inner.paint(painter);
            }};
}

Block ruled(const Block& inner, const QString& note) {
    return {inner.height + 4, [inner, note](QPainter& painter) {
                paintAt(painter, inner, {});
                painter.setFont(printFont(17));
                painter.drawText(QRectF(0, 0, width, inner.height - 7), Qt::AlignRight | Qt::AlignBottom, note);
                painter.setPen(QPen(QColor(150, 150, 150), 1));
                painter.drawLine(QLineF(0, inner.height - 4, width, inner.height - 4));
            }};
}

Block beside(const Block& left, const Block& right, double x) {
    return {std::max(left.height, right.height), [left, right, x](QPainter& painter) {
                paintAt(painter, left, {});
                paintAt(painter, right, {x, 0});
            }};
}

Block above(const Block& upper, const Block& lower) {
    return {upper.height + lower.height, [upper, lower](QPainter& painter) {
                paintAt(painter, upper, {});
                paintAt(painter, lower, {0, upper.height});
            }};
}

Block writingLines(int count) {
    constexpr double pitch = 44;
    return {pitch * count + 12, [count](QPainter& painter) {
                painter.setPen(QPen(QColor(130, 130, 130), 1, Qt::DotLine));
                for (int line = 1; line <= count; ++line) {
                    painter.drawLine(QLineF(0, pitch * line, width, pitch * line));
                }
            }};
}

Block option(const Block& inner, bool isTicked) {
    return {inner.height, [inner, isTicked](QPainter& painter) {
                const QRectF box(2, 3, 19, 19);
                painter.drawRect(box);
                if (isTicked) {
                    painter.fillRect(box.adjusted(4, 4, -4, -4), Qt::black);
                }
                painter.translate(32, 0);
                inner.paint(painter);
            }};
}

Block table(const QList<QList<TableCell>>& rows, double rowHeight, double room, int pixels) {
    const QList<double> widths = columnWidths(rows, room);
    Blocks parts;
    double height = 14;
    for (const QList<TableCell>& row : rows) {
        parts << tableRow(row, widths, rowHeight, pixels);
        height += parts.back().height;
    }
    return {height, [parts](QPainter& painter) {
                for (const Block& part : parts) {
                    part.paint(painter);
                    painter.translate(0, part.height);
                }
            }};
}

Blocks longTable(const QList<QList<TableCell>>& rows, const QList<double>& widths, int pixels) {
    const auto heading = std::make_shared<const Block>(tableRow(rows.front(), widths, 28, pixels));
    Blocks blocks{*heading};
    blocks.front().staysWithNext = true;
    for (const QList<TableCell>& row : rows.sliced(1)) {
        blocks << tableRow(row, widths, 28, pixels);
        blocks.back().pageHeading = heading;
    }
    return blocks;
}

double widthNeeded(const QList<TableCell>& cells, int pixels) {
    double needed = 0;
    for (const TableCell& cell : cells) {
        needed = std::max(needed, QFontMetricsF(fontOf(cell, pixels)).size(0, cell.text).width());
    }
    return needed + 2 * cellPadding + 2;
}

Block chart(const PlotData& data, double height, double room) {
    return {height, [data, area = QRectF(52, 30, room - 64, height - 72)](QPainter& painter) {
                paintGrid(painter, area, data);
                paintCurves(painter, area, data);
            }};
}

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
            pages << (block->pageHeading ? Blocks{*block->pageHeading} : Blocks());
            used = block->pageHeading ? block->pageHeading->height : 0;
        }
        pages.back() << *block;
        used += block->height;
        isInGroup = block->staysWithNext;
    }
    return pages;
}

QImage pagePicture(const QList<Blocks>& pages, qsizetype page, const QString& footer, int pixelsWide) {
    const double scale = pixelsWide / paperSize.width();
    QImage picture((paperSize * scale).toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(scale, scale);
    paintPage(painter, pages[page], footer, pageNumber(pages, page));
    painter.end();
    return picture.convertToFormat(QImage::Format_Grayscale8);
}

Pdf::Pdf(const QString& title, const QString& maker) : writer_(&buffer_) {
    buffer_.open(QIODevice::WriteOnly);
    writer_.setPageLayout(QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {}));
    writer_.setResolution(144);
    writer_.setTitle(title);
    writer_.setCreator(maker);
    painter_.begin(&writer_);
}

int Pdf::add(const Blocks& blocks, const QString& footer, bool isNumbered) {
    const QList<Blocks> pages = paginate(blocks);
    for (qsizetype page = 0; page < pages.size(); ++page) {
        if (!std::exchange(isBlank_, false)) {
            writer_.newPage();
        }
        paintPage(painter_, pages[page], footer, isNumbered ? pageNumber(pages, page) : QString());
    }
    return static_cast<int>(pages.size());
}

QByteArray Pdf::finish() {
    painter_.end();
    return buffer_.data();
}

} // namespace ql::print
