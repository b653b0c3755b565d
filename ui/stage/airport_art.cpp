#include "ui/stage/airport_art.h"

#include "ui/stage/art.h"
#include "ui/text/formats.h"

#include <QPainter>
#include <QPainterPath>

namespace ql::art {

namespace {

struct Looks {
    QRgb skin;
    QRgb hair;
    QRgb coat;
};

constexpr std::array<Looks, 5> travellers{{{0xF5CBA7, 0x6B4226, 0xE8604C},
                                           {0x9A6440, 0x22202A, 0x22A699},
                                           {0xFBDDBF, 0xD9A13B, 0x8B6BD9},
                                           {0xE0AC7E, 0x22202A, 0xF29A38},
                                           {0xC68A5B, 0x9AA1B0, 0x3F8FE0}}};

void head(QPainter& painter, QPointF centre, double radius, const Looks& looks) {
    disc(painter, centre, radius, looks.skin);
    painter.setBrush(QColor(looks.hair));
    const QPointF corner(radius + 0.4, radius + 0.4);
    painter.drawChord(QRectF(centre - corner, centre + corner), 35 * 16, 175 * 16);
}

} // namespace

const Daylight& Daylight::of(const Theme& theme) {
    static const Daylight day{false,    0xCFE7FC, 0xF3F9FF, 0xFFFFFF, 0xCBE3D6, 0xE3F1E0,
                              0xD3D9E4, 0xA9BCD8, 0xF7FBFF, 0x6F83A6, 0xF4F9FF};
    static const Daylight night{true,     0x0F1730, 0x2B3560, 0x2C375C, 0x1D2C3C, 0x1A2A2B,
                                0x2E3649, 0x39466A, 0x28324B, 0x6B7BA3, 0xFFD978};
    return theme.card.lightness() < 128 ? night : day;
}

void plane(QPainter& painter, const Theme& theme, const QColor& livery) {
    const QPen outline = roundPen(theme.ink, 1.3);
    const QColor metal(0xC5CEDD);
    for (const double x : {-52.0, -15.0}) {
        painter.setPen(outline);
        painter.drawLine(QPointF(x, -10), QPointF(x, -3));
        disc(painter, {x, -2.5}, 3, theme.ink);
        disc(painter, {x, -2.5}, 1.1, metal);
    }
    polygon(painter, {{-96, -23}, {-101, -42}, {-92, -42}, {-74, -24}}, livery, outline);

    QPainterPath body({-100, -25});
    body.lineTo(-22, -26);
    body.cubicTo(-12, -26, -8, -21, -3, -18);
    body.cubicTo(3, -14, -2, -9, -16, -9);
    body.lineTo(-66, -9);
    body.quadTo(-82, -10, -100, -21);
    body.closeSubpath();
    painter.fillPath(body, QColor(0xFBFCFE));
    QPainterPath belly;
    belly.addRect(-104, -14.5, 108, 8);
    painter.fillPath(body & belly, livery);
    painter.strokePath(body, outline);

    const QColor pane(0x35507A);
    for (int index = 0; index < 8; ++index) {
        box(painter, {-73.0 + index * 6.4, -22, 3.2, 4.2}, 1.5, pane, Qt::NoPen);
    }
    polygon(painter, {{-17, -23}, {-12, -23}, {-7, -19}, {-17, -19}}, pane, Qt::NoPen);
    polygon(painter, {{-88, -22}, {-102, -18}, {-95, -17}, {-80, -20}}, metal, roundPen(theme.ink, 1));
    box(painter, {-47, -10.5, 15, 7.5}, 3.2, QColor(0xFBFCFE), roundPen(theme.ink, 1.1));
    polygon(painter, {{-36, -14}, {-54, -14}, {-70, -5}, {-62, -5}}, metal, roundPen(theme.ink, 1.1));
}

int looksOf(const Order& order) {
    return static_cast<int>(static_cast<std::size_t>(order.id) % travellers.size());
}

void passenger(QPainter& painter, const Theme& theme, const Order& order) {
    const Looks& looks = travellers[static_cast<std::size_t>(looksOf(order))];
    const Tone tone = toneOf(theme, order);
    painter.setPen(roundPen(theme.muted, 3));
    painter.drawLine(QPointF(18, 6), QPointF(16.5, 15.5));
    painter.drawLine(QPointF(22, 6), QPointF(24, 15.5));
    box(painter, {14.5, -7.5, 11, 16}, 4.5, looks.coat, Qt::NoPen);
    head(painter, {20.5, -13}, 5.2, looks);
    painter.setPen(roundPen(theme.muted, 1.4));
    painter.drawLine(QPointF(8, 2), QPointF(14, 0));
    painter.setPen(roundPen(QColor(looks.coat).darker(125), 3));
    painter.drawLine(QPointF(19, -4), QPointF(14.5, 0));

    const QRectF suitcase(-26, -4, 36, 18);
    for (const double x : {-20.0, 4.0}) {
        disc(painter, {x, 15}, 2.1, theme.muted);
    }
    box(painter, {-13, -7, 10, 6}, 2, Qt::transparent, QPen(tone.strong, 1.3));
    box(painter, suitcase, 4, tone.soft, QPen(tone.strong, 1.3));
    text(painter, suitcase.adjusted(2, 0, -2, 0), Qt::AlignCenter, cardText(order), appFont(12, QFont::Bold),
         tone.strong);
}

void caller(QPainter& painter, const Theme& theme, const Order& order) {
    const Looks& looks = travellers[static_cast<std::size_t>(looksOf(order))];
    box(painter, {-11, -10, 22, 14}, 6, looks.coat, Qt::NoPen);
    head(painter, {0, -18}, 7.5, looks);
    painter.setPen(roundPen(QColor(looks.coat).darker(125), 3.6));
    painter.drawPolyline(QPolygonF{{9, -6}, {16, -5}, {11, -14}});
    box(painter, {6.5, -23, 5.5, 11}, 1.6, theme.text, Qt::NoPen);
    const QRectF label(-24, 4, 48, 15);
    box(painter, label, 4, theme.card, Qt::NoPen);
    text(painter, label, Qt::AlignCenter, cardText(order), appFont(12, QFont::Bold), toneOf(theme, order).strong);
}

void seatedPassenger(QPainter& painter, const Order& order) {
    head(painter, {-11.5, -17.2}, 4.8, travellers[static_cast<std::size_t>(looksOf(order))]);
}

void city(QPainter& painter, const Theme& theme) {
    const Daylight& light = Daylight::of(theme);
    struct House {
        QRectF front;
        int shade;
    };
    int panes = 0;
    for (const auto& [front, shade] : {House{{-30, -82, 27, 82}, 100},
                                       {{12, -66, 27, 66}, 100},
                                       {{-50, -44, 27, 44}, 118},
                                       {{-10, -52, 27, 52}, 132},
                                       {{30, -34, 19, 34}, 118}}) {
        box(painter, front, 2, light.isNight ? light.wall.lighter(shade) : light.wall.darker(shade), Qt::NoPen);
        for (int floor = 0; floor < static_cast<int>(front.height() - 8) / 10; ++floor) {
            for (int column = 0; column < static_cast<int>(front.width()) / 8; ++column) {
                const bool isLit = !light.isNight || ++panes * 7 % 11 > 3;
                painter.fillRect(QRectF(front.left() + 3.5 + column * 8, front.top() + 6 + floor * 10, 4, 5),
                                 isLit ? light.window : light.zenith);
            }
        }
    }
    painter.setPen(roundPen(light.frame, 1.4));
    painter.drawLine(QPointF(-16.5, -82), QPointF(-16.5, -89));
}

void dispatcher(QPainter& painter, const Theme& theme) {
    const QColor uniform(0x2F5FA8);
    const QPen outline = roundPen(theme.ink, 1.3);
    painter.setPen(roundPen(uniform, 6));
    painter.drawLine(QPointF(10, -43), QPointF(28, -39));
    disc(painter, {31, -38.5}, 3.4, travellers[3].skin);
    box(painter, {-15, -50, 30, 34}, 10, uniform, outline);
    polygon(painter, {{-5, -49.3}, {5, -49.3}, {0, -39}}, Qt::white, Qt::NoPen);
    head(painter, {0, -59}, 9.5, travellers[3]);
    for (const double x : {1.0, 6.0}) {
        disc(painter, {x, -58.5}, 1, theme.ink);
    }
    polygon(painter, {{-10, -64}, {-12, -73}, {11, -74}, {10, -66}, {16, -63}}, uniform, outline);
    disc(painter, {4, -69}, 2, theme.taxi);
    box(painter, {-34, -26, 68, 26}, 3, theme.sunken, roundPen(theme.outline, 1.3));
    box(painter, {-38, -30, 76, 6}, 3, theme.outline, Qt::NoPen);
}

void cloud(QPainter& painter, const Theme& theme) {
    const QColor& fill = Daylight::of(theme).cloud;
    box(painter, {-30, -6, 60, 13}, 6.5, fill, Qt::NoPen);
    disc(painter, {-9, -6}, 11, fill);
    disc(painter, {9, -4}, 8, fill);
}

void tree(QPainter& painter, const Theme& theme) {
    const QColor leaves(Daylight::of(theme).isNight ? 0x2A5446 : 0x8CC79B);
    box(painter, {-1.3, -9, 2.6, 9}, 1, QColor(0x8A6B4F), Qt::NoPen);
    disc(painter, {0, -14}, 8, leaves);
    disc(painter, {-2.5, -16.5}, 4, leaves.lighter(112));
}

void clipboard(QPainter& painter, const Tone& tone) {
    box(painter, {-5, -6, 10, 13}, 1.5, Qt::transparent, QPen(tone.strong, 1.2));
    painter.fillRect(QRectF(-2.5, -7.5, 5, 3), tone.strong);
    for (const double y : {-1.0, 2.5}) {
        painter.drawLine(QPointF(-2, y), QPointF(2, y));
    }
}

} // namespace ql::art
