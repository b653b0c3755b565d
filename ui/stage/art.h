#pragma once

#include "core/model/order.h"
#include "ui/theme/theme.h"

#include <QPainter>

class QPixmap;

/// The vector drawings of the stage. Those without a position are drawn around the origin.
namespace ql::art {

inline constexpr QSizeF cardSize{52, 34};
/// The origin is on the middle of its side, and it faces right.
inline constexpr QRectF taxiBounds{-48, -37, 96, 56};

void taxi(QPainter& painter, const Theme& theme, const QColor& body);
/// As it comes towards the viewer in a bend, or drives away.
void taxiEndOn(QPainter& painter, const Theme& theme, const QColor& body, bool isFront);
QPixmap appIcon();
void crown(QPainter& painter, const Theme& theme);
void smoke(QPainter& painter, const Theme& theme);
void phone(QPainter& painter, const Theme& theme, const Tone& screen);
/// Any source of messages, for a story that has no app.
void producer(QPainter& painter, const Theme& theme, const Tone& tone);
/// A pile of sheets. Those that are no invoices bear a tick.
void results(QPainter& painter, const Theme& theme, bool areInvoices);
void tick(QPainter& painter, QPointF centre, const QColor& color);
void tray(QPainter& painter, const Theme& theme);
void bin(QPainter& painter, const Theme& theme);
void barrier(QPainter& painter, const Theme& theme, const QRectF& area);

Tone toneOf(const Theme& theme, const Order& order);
void card(QPainter& painter, const Tone& tone, const QString& text);
/// With a badge for a missing number, the attempts used, or a second copy.
void orderCard(QPainter& painter, const Theme& theme, const Order& order);

/// Calls `draw` with the origin at a point. On a mirrored stage, the drawing is still the right way round.
void drawAt(QPainter& painter, QPointF point, auto draw) {
    const QTransform outer = painter.transform();
    painter.translate(point);
    painter.scale(outer.m11() < 0 ? -1 : 1, 1);
    draw();
    painter.setTransform(outer);
}

QPen roundPen(const QColor& color, double width);
void polygon(QPainter& painter, const QList<QPointF>& corners, const QColor& fill, const QPen& outline);
void disc(QPainter& painter, QPointF centre, double radius, const QColor& fill);
void box(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QPen& outline);
void bar(QPainter& painter, const QRectF& area, double share, const QColor& filled, const QColor& empty);
/// A label on a rounded background that fits it.
void pill(QPainter& painter, QPointF centre, const QString& text, const Tone& tone, int pixels = 12);
/// A curve through the pull of `control`, with a head at `to`.
void arrow(QPainter& painter, QPointF from, QPointF control, QPointF to, const QPen& pen);
/// While it lives, `text` is that many pixels high on the screen, and gets narrower before it gets smaller. With 0 it
/// does nothing. `scale` turns the drawing's units into pixels.
class TypeFloor {
public:
    TypeFloor(int pixels, double scale);
    ~TypeFloor();
    TypeFloor(const TypeFloor&) = delete;
    TypeFloor& operator=(const TypeFloor&) = delete;
};

bool fits(const QString& words, const QFont& font, double width);
/// One line that shrinks if it is too long for the area, and grows a little where it would be too small to read.
/// A mirror moves the area, and leaves what is in it alone.
void text(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& words, QFont font,
          const QColor& color);

} // namespace ql::art
