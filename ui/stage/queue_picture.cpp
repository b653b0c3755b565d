#include "ui/stage/queue_picture.h"

#include "ui/stage/art.h"
#include "ui/text/text.h"

namespace ql {

namespace {

constexpr double pictureHeight = 120;
constexpr double pictureWidth = pictureHeight * queuePictureShape;
constexpr double pictureRow = 56;

/// A box with a cog in it.
void paintWorkerBox(QPainter& painter, const QRectF& area, const QPen& line) {
    art::box(painter, area, 5, Qt::white, line);
    painter.setPen(QPen(line.color(), 3.5, Qt::SolidLine, Qt::FlatCap));
    for (int angle = 0; angle < 360; angle += 45) {
        painter.drawLine(QLineF::fromPolar(11, angle).translated(area.center()));
    }
    art::disc(painter, area.center(), 8, line.color());
    art::disc(painter, area.center(), 3.5, Qt::white);
}

void paintWorkerBoxes(QPainter& painter, double middle, qint64 workers, const QPen& line) {
    const qint64 shown = std::clamp<qint64>(workers, 1, 3);
    for (qint64 index = 0; index < shown; ++index) {
        const QRectF area(middle + 44 * (static_cast<double>(index) - static_cast<double>(shown) / 2) + 2,
                          pictureRow - 20, 40, 40);
        if (workers > shown && index == 1) {
            art::text(painter, area, Qt::AlignCenter, "…", appFont(20, QFont::Bold), line.color());
        } else {
            paintWorkerBox(painter, area, line);
        }
    }
}

} // namespace

void paintQueuePicture(QPainter& painter, const QRectF& area, const Story& story, qint64 workers) {
    const double scale = std::min(area.width() / pictureWidth, area.height() / pictureHeight);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-pictureWidth / 2, -pictureHeight / 2);
    const QPen line = art::roundPen(QColor(0x404040), 1.4);
    const QColor shade(0xE8E8E8);
    const Nouns nouns = story.nouns();
    const auto label = [&](double middle, double width, const QString& heading) {
        art::text(painter, {middle - width / 2, 2, width, 22}, Qt::AlignHCenter, heading, appFont(15, QFont::Bold),
                  Qt::black);
    };
    const auto note = [&](double middle, const QString& words) {
        art::text(painter, {middle - 110, 90, 220, 20}, Qt::AlignHCenter, words, appFont(13), line.color());
    };
    const auto across = [&](double from, double to) {
        art::arrow(painter, {from, pictureRow}, {from, pictureRow}, {to, pictureRow}, line);
    };

    const QString planes = story.isAirport() ? Text::tr("Planes") : Text::tr("Producer");
    label(60, 116, story.isDelivery() ? Text::tr("Delivery app") : planes);
    art::box(painter, {28, pictureRow - 26, 64, 52}, 8, Qt::white, line);
    art::box(painter, {45, pictureRow - 11, 30, 22}, 3, shade, line);
    across(98, 132);

    label(238, 200, Text::tr("Queue"));
    art::box(painter, {138, pictureRow - 22, 200, 44}, 8, Qt::white, line);
    for (int card = 0; card < 4; ++card) {
        art::box(painter, {298.0 - 36 * card, pictureRow - 11, 30, 22}, 3, shade, line);
    }
    note(238, nouns.messages);

    const double half = 22 * static_cast<double>(std::clamp<qint64>(workers, 1, 3));
    across(344, 454 - half);
    label(460, 170, nouns.workers);
    paintWorkerBoxes(painter, 460, workers, line);
    across(466 + half, 600);

    label(634, 168, nouns.results);
    for (const double offset : {8.0, 4.0, 0.0}) {
        art::box(painter, {610 + offset, pictureRow - 20 - offset, 40, 48}, 3, Qt::white, line);
    }
    art::tick(painter, {630, pictureRow + 4}, line.color());
    painter.restore();
}

} // namespace ql
