#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QPainter>

namespace ql {

namespace {

/// On a grid of 24 by 24.
void drawGlyph(QPainter& painter, Glyph glyph) {
    const auto stroke = [&painter](const QList<QPointF>& points) { painter.drawPolyline(points); };
    switch (glyph) {
    case Glyph::Play:
        painter.drawPolygon(QList<QPointF>{{8, 5}, {19, 12}, {8, 19}});
        break;
    case Glyph::Pause:
        painter.drawRect(QRectF(7, 6, 2, 12));
        painter.drawRect(QRectF(15, 6, 2, 12));
        break;
    case Glyph::Restart:
        stroke({{5, 5}, {5, 19}});
        painter.drawPolygon(QList<QPointF>{{19, 5}, {9, 12}, {19, 19}});
        break;
    case Glyph::Back:
        stroke({{16, 5}, {7, 12}, {16, 19}});
        break;
    case Glyph::Forward:
        stroke({{8, 5}, {17, 12}, {8, 19}});
        break;
    case Glyph::Plus:
        stroke({{12, 5}, {12, 19}});
        [[fallthrough]];
    case Glyph::Minus:
        stroke({{5, 12}, {19, 12}});
        break;
    case Glyph::Tick:
        stroke({{4, 13}, {10, 19}, {20, 6}});
        break;
    case Glyph::Follows:
        stroke({{6, 4}, {6, 14}, {19, 14}});
        stroke({{14, 9}, {19, 14}, {14, 19}});
        break;
    case Glyph::Dots:
        painter.drawPoints(QList<QPointF>{{5, 13}, {12, 13}, {19, 13}});
        break;
    case Glyph::Cross:
        stroke({{6, 6}, {18, 18}});
        stroke({{18, 6}, {6, 18}});
        break;
    case Glyph::Home:
        stroke({{3, 12}, {12, 4}, {21, 12}});
        stroke({{6, 11}, {6, 20}, {18, 20}, {18, 11}});
        break;
    case Glyph::Menu:
        for (const double y : {6.0, 12.0, 18.0}) {
            stroke({{4, y}, {20, y}});
        }
        break;
    }
}

QColor colorOf(Glyph glyph, const Theme& theme) {
    switch (glyph) {
    case Glyph::Play:
    case Glyph::Pause:
        return theme.onStrong;
    case Glyph::Tick:
        return theme.good.strong;
    case Glyph::Cross:
        return theme.bad.strong;
    case Glyph::Follows:
    case Glyph::Dots:
        return theme.warning.strong;
    default:
        return theme.text;
    }
}

class GlyphEngine final : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    [[nodiscard]] QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const Theme& theme = Theme::current();
        const QColor color = mode == QIcon::Disabled ? theme.outline : colorOf(glyph_, theme);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / 24.0, rect.height() / 24.0);
        painter->setPen(QPen(color, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(color);
        drawGlyph(*painter, glyph_);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph glyph_;
};

} // namespace

QIcon icon(Glyph glyph) {
    return QIcon(new GlyphEngine(glyph));
}

} // namespace ql
