#include "ui/stage/art.h"

#include "ui/stage/name_tag.h"
#include "ui/text/formats.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmap>

namespace ql::art {

namespace {

QString badgeOf(const Order& order) {
    if (order.isDuplicate) {
        return QStringLiteral("×2");
    }
    if (order.attempts > 0) {
        return QString::number(order.attempts + 1);
    }
    return order.isBroken() ? QStringLiteral("!") : QString();
}

/// Those of the `TypeFloor` in force: on the screen, and in the drawing's units.
thread_local int floorPixels = 0;
thread_local int floorUnits = 0;

int unitsFor(int pixels, double scale) {
    return static_cast<int>(std::ceil(std::min(pixels / scale, 99.0) - 0.01));
}

void projectedText(QPainter& painter, const QRectF& area, int flags, const QString& words, QFont font) {
    constexpr double narrowest = 0.55;
    const int highest = std::max(font.pixelSize(), static_cast<int>(area.height()) + 12);
    const double scale = std::hypot(painter.transform().m21(), painter.transform().m22());
    font.setPixelSize(std::clamp(unitsFor(floorPixels, scale), font.pixelSize(), highest));
    double squeeze = std::clamp(area.width() / (QFontMetricsF(font).horizontalAdvance(words) + 0.01), 0.01, 1.0);
    if (squeeze < narrowest) {
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * squeeze / narrowest)));
        squeeze = narrowest;
    }
    painter.setFont(font);
    drawAt(painter, area.center(), [&] {
        painter.scale(squeeze, 1);
        painter.drawText(QRectF(-area.width() / squeeze / 2, -area.height() / 2, area.width() / squeeze, area.height()),
                         flags, words);
    });
}

/// On a small stage, words take up more of their room, so as to stay legible.
int legibleSize(const QPainter& painter, int pixels) {
    constexpr double smallestOnScreen = 11.5;
    const double scale = std::hypot(painter.transform().m21(), painter.transform().m22());
    if (floorPixels > 0) {
        return std::max(pixels, unitsFor(floorPixels, scale));
    }
    return std::clamp(qRound(std::min(smallestOnScreen / scale, 99.0)), pixels, std::max(pixels, 16));
}

constexpr int nameTagPixels = 12;

QSizeF wholePillSize(const QPainter& painter, const QString& words, int pixels) {
    const QFontMetricsF metrics(appFont(legibleSize(painter, pixels), QFont::Bold));
    return {metrics.horizontalAdvance(words) + 16, pixels + (floorPixels > 0 ? 10.0 : 8.0)};
}

void fillPill(QPainter& painter, const QRectF& area, const QString& words, const Tone& tone, int pixels) {
    QColor rim = tone.strong;
    rim.setAlphaF(0.25F);
    box(painter, area, area.height() / 2, tone.soft, QPen(rim, 1));
    art::text(painter, area.adjusted(4, 0, -4, 0), Qt::AlignCenter, words, appFont(pixels, QFont::Bold), tone.strong);
}

} // namespace

void taxi(QPainter& painter, const Theme& theme, const QColor& body) {
    const QColor glass(0xE9F2FC);
    box(painter, {-11, -35, 19, 9}, 2.5, body.lighter(125), roundPen(theme.ink, 1.6));
    QPainterPath shape({-42, 9});
    shape.quadTo(-46, 9, -46, 5);
    shape.lineTo(-46, -4);
    shape.quadTo(-46, -10, -39, -11);
    shape.lineTo(-31, -12);
    shape.lineTo(-23, -25);
    shape.quadTo(-21, -28, -17, -28);
    shape.lineTo(12, -28);
    shape.quadTo(16, -28, 18, -25);
    shape.lineTo(27, -12);
    shape.lineTo(39, -9);
    shape.quadTo(46, -7, 46, -1);
    shape.lineTo(46, 5);
    shape.quadTo(46, 9, 42, 9);
    shape.closeSubpath();
    painter.setPen(roundPen(theme.ink, 1.6));
    painter.setBrush(body);
    painter.drawPath(shape);

    polygon(painter, {{-25, -12}, {-18, -24}, {-4, -24}, {-4, -12}}, glass, roundPen(body.darker(150), 0.8));
    polygon(painter, {{0, -12}, {0, -24}, {13, -24}, {21, -12}}, glass, roundPen(body.darker(150), 0.8));
    box(painter, {39, -5, 6, 4}, 2, Qt::white, Qt::NoPen);
    box(painter, {-45, -6, 4, 5}, 1.5, QColor(0xD9480F), Qt::NoPen);
    for (const double x : {-26.0, 26.0}) {
        disc(painter, {x, 9}, 8.5, theme.ink);
        disc(painter, {x, 9}, 3.4, glass);
    }
}

void taxiEndOn(QPainter& painter, const Theme& theme, const QColor& body, bool isFront) {
    const QPen outline = roundPen(theme.ink, 1.6);
    box(painter, {-8, -35, 16, 9}, 2.5, body.lighter(125), outline);
    for (const double x : {-19.0, 10.0}) {
        box(painter, {x, 4, 9, 12}, 3, theme.ink, Qt::NoPen);
    }
    polygon(painter, {{-19, -11}, {-14, -28}, {14, -28}, {19, -11}}, body, outline);
    polygon(painter, {{-14, -13}, {-11, -24}, {11, -24}, {14, -13}}, QColor(0xE9F2FC), roundPen(body.darker(150), 0.8));
    box(painter, {-22, -12, 44, 21}, 5, body, outline);
    for (const double x : {-16.0, 16.0}) {
        disc(painter, {x, -3}, 3.2, isFront ? QColor(Qt::white) : QColor(0xD9480F));
    }
}

QPixmap appIcon() {
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(48, 60);
    taxi(painter, Theme::light(), Theme::light().taxi);
    return picture;
}

void crown(QPainter& painter, const Theme& theme) {
    polygon(painter, {{-12, 9}, {-15, -7}, {-7, 0}, {0, -10}, {7, 0}, {15, -7}, {12, 9}}, theme.taxi,
            roundPen(theme.ink, 1.5));
}

void smoke(QPainter& painter, const Theme& theme) {
    disc(painter, {36, -18}, 6, theme.muted);
    disc(painter, {43, -27}, 8, theme.outline);
    disc(painter, {35, -37}, 6, theme.outline);
}

void phone(QPainter& painter, const Theme& theme, const Tone& screen) {
    box(painter, {-27, -46, 54, 92}, 9, theme.ink, roundPen(theme.outline, 1));
    box(painter, {-22, -37, 44, 73}, 3, screen.soft, Qt::NoPen);
    QColor faint = screen.strong;
    faint.setAlphaF(0.4F);
    for (const double y : {-29.0, -16.0, -3.0}) {
        box(painter, {-16, y, 32, 8}, 4, faint, Qt::NoPen);
    }
    box(painter, {-16, 16, 32, 12}, 6, screen.strong, Qt::NoPen);
}

void producer(QPainter& painter, const Theme& theme, const Tone& tone) {
    box(painter, {-30, -36, 58, 70}, 10, tone.soft, roundPen(tone.strong, 1.6));
    for (const double offset : {5.0, 0.0, -5.0}) {
        box(painter, {-17 + offset, -12 - offset * 1.6, 32, 22}, 4, theme.card, roundPen(tone.strong, 1.4));
    }
}

void tick(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setPen(roundPen(color, 3.5));
    painter.drawPolyline(QPolygonF({{-10, 0}, {-3, 8}, {11, -9}}).translated(centre));
}

void results(QPainter& painter, const Theme& theme, bool areInvoices) {
    for (const double offset : {10.0, 5.0, 0.0}) {
        box(painter, {-31 + offset, -31 - offset, 54, 70}, 4, theme.card, roundPen(theme.good.strong, 1.4));
    }
    if (!areInvoices) {
        tick(painter, {-4, 22}, theme.good.strong);
        return;
    }
    QColor faint = theme.good.strong;
    faint.setAlphaF(0.35F);
    for (int line = 0; line < 3; ++line) {
        box(painter, {-22, -20.0 + line * 10, 36.0 - line * 7, 4}, 2, faint, Qt::NoPen);
    }
    text(painter, {-31, 14, 54, 20}, Qt::AlignCenter, QStringLiteral("PDF"), appFont(13, QFont::Bold),
         theme.good.strong);
}

void tray(QPainter& painter, const Theme& theme) {
    polygon(painter, {{-38, 6}, {-16, 6}, {-11, 14}, {11, 14}, {16, 6}, {38, 6}, {38, 28}, {-38, 28}}, theme.bad.soft,
            roundPen(theme.bad.strong, 1.4));
    painter.drawLine(QPointF(-38, 6), QPointF(-31, -16));
    painter.drawLine(QPointF(38, 6), QPointF(31, -16));
}

void bin(QPainter& painter, const Theme& theme) {
    const QPen outline = roundPen(theme.bad.strong, 1.6);
    polygon(painter, {{-16, -13}, {16, -13}, {13, 20}, {-13, 20}}, theme.bad.soft, outline);
    box(painter, {-20, -19, 40, 6}, 2, theme.bad.soft, outline);
    for (const double x : {-6.0, 0.0, 6.0}) {
        painter.drawLine(QPointF(x, -5), QPointF(x, 13));
    }
}

void barrier(QPainter& painter, const Theme& theme, const QRectF& area) {
    box(painter, area, 2, Qt::white, roundPen(theme.ink, 1.2));
    const double stripe = area.height() / 7;
    for (int index = 0; index < 7; index += 2) {
        painter.fillRect(QRectF(area.left(), area.top() + index * stripe, area.width(), stripe), QColor(0xD9480F));
    }
}

Tone toneOf(const Theme& theme, const Order& order) {
    if (order.isDuplicate) {
        return theme.duplicate;
    }
    if (order.isBroken()) {
        return theme.bad;
    }
    return order.attempts > 0 ? theme.warning : theme.accent;
}

void card(QPainter& painter, const Tone& tone, const QString& text) {
    const QRectF area({-cardSize.width() / 2, -cardSize.height() / 2}, cardSize);
    box(painter, area, 6, tone.soft, QPen(tone.strong, 1.4));
    art::text(painter, area.adjusted(3, 0, -3, 0), Qt::AlignCenter, text, appFont(14, QFont::Bold), tone.strong);
}

void orderCard(QPainter& painter, const Theme& theme, const Order& order) {
    const Tone tone = toneOf(theme, order);
    card(painter, tone, cardText(order));
    if (const QString badge = badgeOf(order); !badge.isEmpty()) {
        const QPointF corner(cardSize.width() / 2 - 6, -cardSize.height() / 2);
        disc(painter, corner, 9.5, tone.strong);
        text(painter, {corner - QPointF(9, 9), QSizeF(18, 18)}, Qt::AlignCenter, badge, appFont(12, QFont::Bold),
             theme.onStrong);
    }
}

QPen roundPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void polygon(QPainter& painter, const QList<QPointF>& corners, const QColor& fill, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawPolygon(corners);
}

void disc(QPainter& painter, QPointF centre, double radius, const QColor& fill) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

void box(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);
}

void bar(QPainter& painter, const QRectF& area, double share, const QColor& filled, const QColor& empty) {
    const QRectF whole = area.translated(-area.center());
    drawAt(painter, area.center(), [&] {
        box(painter, whole, whole.height() / 2, empty, Qt::NoPen);
        box(painter, {whole.topLeft(), QSizeF(whole.width() * share, whole.height())}, whole.height() / 2, filled,
            Qt::NoPen);
    });
}

void pill(QPainter& painter, QPointF centre, const QString& text, const Tone& tone, int pixels) {
    constexpr double taxiLength = 102;
    QRectF area(QPointF(), wholePillSize(painter, text, pixels));
    area.setWidth(std::min(area.width(), taxiLength));
    area.moveCenter(centre);
    fillPill(painter, area, text, tone, pixels);
}

void nameTag(QPainter& painter, const QString& name, const Tone& tone) {
    QRectF area(QPointF(), nameTagSize(painter, name));
    area.moveCenter({});
    fillPill(painter, area, name, tone, nameTagPixels);
}

QSizeF nameTagSize(const QPainter& painter, const QString& name) {
    return wholePillSize(painter, name, nameTagPixels);
}

void arrow(QPainter& painter, QPointF from, QPointF control, QPointF to, const QPen& pen) {
    QPainterPath curve(from);
    curve.quadTo(control, to);
    painter.strokePath(curve, pen);
    painter.setPen(roundPen(pen.color(), pen.widthF()));
    for (const double turn : {-38.0, 38.0}) {
        painter.drawLine(QLineF::fromPolar(9, QLineF(to, control).angle() + turn).translated(to));
    }
}

TypeFloor::TypeFloor(int pixels, double scale) {
    floorPixels = pixels;
    floorUnits = unitsFor(pixels, scale);
}

TypeFloor::~TypeFloor() {
    floorPixels = floorUnits = 0;
}

bool fits(const QString& words, const QFont& font, double width) {
    constexpr double unnoticedSqueeze = 0.88;
    width /= std::max(1.0, unnoticedSqueeze * floorUnits / font.pixelSize());
    // No glyph is much wider than it is high, so short texts need no measuring.
    return static_cast<double>(words.size() * font.pixelSize()) <= width ||
           QFontMetricsF(font).horizontalAdvance(words) <= width;
}

void text(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& words, QFont font,
          const QColor& color) {
    const int flags = static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip;
    painter.setPen(color);
    if (floorPixels > 0) {
        projectedText(painter, area, flags, words, font);
        return;
    }
    const int usual = font.pixelSize();
    font.setPixelSize(std::max(usual, std::min(legibleSize(painter, usual), static_cast<int>(area.height()) - 2)));
    while (font.pixelSize() > usual && !fits(words, font, area.width())) {
        font.setPixelSize(font.pixelSize() - 1);
    }
    if (!fits(words, font, area.width())) {
        const double excess = QFontMetricsF(font).horizontalAdvance(words) / area.width();
        font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() / std::max(excess, 1.0))));
    }
    painter.setFont(font);
    drawAt(painter, area.center(), [&] { painter.drawText(area.translated(-area.center()), flags, words); });
}

} // namespace ql::art
