#pragma once

#include "ui/chart/plot_data.h"
#include "ui/documents/pictures.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

/// A4 pages in black and white, made of blocks that are never split. Lengths are in 1/144 inch.
namespace ql::print {

inline constexpr double width = 980;
/// What is left of it inside a frame.
inline constexpr double textWidth = 940;

struct Block {
    double height = 0;
    /// Draws from the origin.
    Drawing paint = {};
    bool staysWithNext = false;
    /// Goes above it if it begins a page.
    std::shared_ptr<const Block> pageHeading = {};
};
using Blocks = QList<Block>;

struct TableCell {
    enum class Look : std::uint8_t { Heading, Given, Name, Blank, Answer };
    /// In a blank cell, it only decides the size.
    QString text;
    Look look = Look::Given;
};

Block gap(double height);
/// For what `htmlOf` gives.
Block text(const QString& html, int pixels = 21, double room = textWidth);
Block framed(const Block& inner);
/// Above a thin line, with `note` at the right edge.
Block ruled(const Block& inner, const QString& note);
/// `right` begins at `x`.
Block beside(const Block& left, const Block& right, double x);
Block above(const Block& upper, const Block& lower);
/// After a box to tick.
Block option(const Block& inner, bool isTicked);
Block writingLines(int count);
Block table(const QList<QList<TableCell>>& rows, double rowHeight, double room = width, int pixels = 19);
/// A block for each row. The first is repeated on each page.
Blocks longTable(const QList<QList<TableCell>>& rows, const QList<double>& widths, int pixels);
/// For a column in which no line wraps.
double widthNeeded(const QList<TableCell>& cells, int pixels);
/// A grid, with whatever curves the data has.
Block chart(const PlotData& data, double height, double room);

/// Each page's blocks. Those that stay together move to the next page together, if they fit on one.
QList<Blocks> paginate(const Blocks& blocks);
/// One of those pages, as `Pdf` would have it.
QImage pagePicture(const QList<Blocks>& pages, qsizetype page, const QString& footer, int pixelsWide);

/// It may be used on any one thread.
class Pdf {
public:
    explicit Pdf(const QString& title, const QString& maker = "QueueLab");

    /// From a new page on, each with `footer` and its number. Returns how many pages it took.
    int add(const Blocks& blocks, const QString& footer, bool isNumbered = true);
    QByteArray finish();

private:
    QBuffer buffer_;
    QPdfWriter writer_;
    QPainter painter_;
    bool isBlank_ = true;
};

} // namespace ql::print
