#pragma once

#include "ui/chart/plot_data.h"
#include "ui/documents/pictures.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

/// A4 pages in black and white, made of blocks that are never split. Lengths are in 1/144 inch.
namespace ql::print {

inline constexpr double width = 980;

struct Block {
    double height = 0;
    /// Draws from the origin.
    Drawing paint = {};
    bool staysWithNext = false;
};
using Blocks = QList<Block>;

struct TableCell {
    enum class Look : std::uint8_t { Heading, Given, Blank, Answer };
    /// In a blank cell, it only decides the size.
    QString text;
    Look look = Look::Given;
};

Block gap(double height);
/// For what `htmlOf` gives.
Block text(const QString& html, int pixels = 21);
Block framed(const Block& inner);
/// After a box to tick.
Block option(const Block& inner, bool isTicked);
Block table(const QList<QList<TableCell>>& rows, double rowHeight);
/// A grid, with whatever curves the data has.
Block chart(const PlotData& data, double height);

/// It may be used on any one thread.
class Pdf {
public:
    explicit Pdf(const QString& title);

    /// From a new page on, each with `footer` and its number. Returns how many pages it took.
    int add(const Blocks& blocks, const QString& footer);
    QByteArray finish();

private:
    QBuffer buffer_;
    QPdfWriter writer_;
    QPainter painter_;
    bool isBlank_ = true;
};

} // namespace ql::print
