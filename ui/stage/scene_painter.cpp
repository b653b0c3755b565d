#include "ui/stage/art.h"
#include "ui/stage/sprite_cache.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql {

namespace {

struct Label {
    QString words;
    Tone tone;
};

Label labelOf(const TaxiSprite& sprite, const Theme& theme, bool showsPattern) {
    const TaxiView& taxi = sprite.taxi;
    const Tone quiet{theme.text, theme.line};
    if (taxi.duty == Duty::Crashed) {
        return {Text::tr("crashed"), theme.bad};
    }
    if (taxi.duty == Duty::Leaving) {
        return {Text::tr("last trip"), theme.warning};
    }
    if (taxi.isJoining() && showsPattern) {
        return {Text::tr("joining"), quiet};
    }
    if (taxi.role == Role::Processing) {
        return {showsPattern ? Text::tr("Processing") : Text::tr("busy"), theme.good};
    }
    if (taxi.waiting != Waiting::InPool) {
        const std::array labels{Label{Text::tr("polling"), theme.warning},
                                Label{Text::tr("blocked"), theme.accent},
                                Label{Text::tr("no permit"), quiet},
                                Label{Text::tr("waits for lock"), theme.warning},
                                Label{"zZ " + Text::tr("asleep"), theme.accent},
                                Label{Text::tr("awake"), {theme.taxi, theme.ink}},
                                Label{Text::tr("free"), quiet}};
        return labels[static_cast<std::size_t>(taxi.waiting) - 1];
    }
    if (!showsPattern) {
        return {Text::tr("free"), quiet};
    }
    return taxi.role == Role::Leader ? Label{Text::tr("Leader"), {theme.taxi, theme.ink}}
                                     : Label{"zZ " + Text::tr("Follower"), quiet};
}

void paintTaxi(QPainter& painter, const Theme& theme, const StageLayout& layout, const TaxiSprite& sprite,
               SpriteCache& sprites) {
    const TaxiView& taxi = sprite.taxi;
    const bool isAwake = taxi.role == Role::Processing || taxi.waiting == Waiting::Awake ||
                         (taxi.role == Role::Leader && layout.options.showsPattern);
    const QColor awake = isAwake ? theme.taxi : theme.restingTaxi;
    const QColor body = taxi.duty == Duty::Crashed ? Theme::dark().bad.strong : awake;
    const bool carriesParcel = sprite.isLoaded && !layout.isRoomy();
    const bool isNumbered = layout.lanes <= 2;
    const double side = sprite.heading < 0 ? -1 : 1;

    painter.scale(std::abs(sprite.heading) > 0.6 ? 1 : 0.7, 1); // Foreshortened in the bends.
    const QString key =
        QString::asprintf("%x %d %d %d", body.rgb(), isNumbered ? taxi.id : 0, side < 0 ? 1 : 0, carriesParcel ? 1 : 0);
    sprites.draw(painter, key, art::taxiBounds.adjusted(-4, -16, 4, 0), [&](QPainter& target) {
        target.scale(side, 1);
        art::taxi(target, theme, body);
        if (taxi.duty == Duty::Crashed) {
            art::smoke(target, theme);
        } else if (carriesParcel) {
            art::box(target, {-18, -50, 32, 22}, 4, Theme::dark().accent.strong, QPen(theme.ink, 2));
        }
        target.scale(side, 1);
        if (isNumbered) {
            art::text(target, {-17, -11, 34, 19}, Qt::AlignCenter, QString::number(taxi.id),
                      appFont(layout.isRoomy() ? 15 : 18, QFont::Bold), theme.ink);
        }
    });
}

void paintTaxiState(QPainter& painter, const Theme& theme, const StageLayout& layout, const TaxiSprite& sprite,
                    SpriteCache& sprites) {
    const Label label = labelOf(sprite, theme, layout.options.showsPattern);
    if (sprite.isLoaded) {
        art::bar(painter, {-26, -46, 52, 6}, sprite.taxi.progress, theme.good.strong, theme.line);
    }
    if (sprite.isLoaded ? sprite.taxi.duty == Duty::Leaving : sprite.hasHeadroom || sprite.taxi.duty == Duty::Crashed) {
        const QPointF usual(0, sprite.isLoaded ? 30 : -51);
        painter.translate(sprite.taxi.duty == Duty::Crashed ? QPointF(-96, -8) : usual);
        sprites.draw(painter, label.words, {-70, -11, 140, 22},
                     [&](QPainter& target) { art::pill(target, {}, label.words, label.tone); });
    }
}

void paintCard(QPainter& painter, const Theme& theme, const CardSprite& card, SpriteCache& sprites) {
    const Order& order = card.order;
    const QString key = QString::asprintf("#%lld %d %d", static_cast<long long>(order.number), order.attempts,
                                          order.isDuplicate ? 1 : 0);
    painter.setOpacity(card.opacity);
    sprites.draw(painter, key, {-28, -28, 60, 47}, [&](QPainter& target) { art::orderCard(target, theme, order); });
    if (card.timeLeft) {
        art::bar(painter, {-22, 20, 44, 4}, *card.timeLeft, *card.timeLeft < 0.3 ? theme.bad.strong : theme.muted,
                 theme.line);
    }
    painter.setOpacity(1);
}

} // namespace

void paintScene(QPainter& painter, const Theme& theme, const StageLayout& layout, const Scene& scene,
                SpriteCache& sprites) {
    const QTransform stage = painter.transform();
    const auto moveTo = [&](QPointF point, double scale) {
        painter.setTransform(QTransform(scale, 0, 0, scale, point.x(), point.y()) * stage);
    };
    for (const TaxiSprite& sprite : scene.taxis) {
        moveTo(sprite.point, sprite.scale);
        paintTaxi(painter, theme, layout, sprite, sprites);
        if (layout.isRoomy()) {
            moveTo(sprite.point, sprite.scale);
            paintTaxiState(painter, theme, layout, sprite, sprites);
        }
    }
    for (const TaxiSprite& sprite : scene.taxis) {
        if (!sprite.taxi.name.empty()) {
            const double scale = std::max(sprite.scale, 0.7);
            const QString name = QFontMetrics(appFont(12))
                                     .elidedText(toQString(sprite.taxi.name), Qt::ElideRight,
                                                 static_cast<int>(84 * sprite.scale / scale));
            moveTo(sprite.point + QPointF(0, (sprite.hasHeadroom || sprite.isLoaded ? 19 : -42) * sprite.scale), scale);
            sprites.draw(painter, u'@' + name, {-70, -11, 140, 22},
                         [&](QPainter& target) { art::pill(target, {}, name, theme.duplicate); });
        }
    }
    for (const CardSprite& card : scene.cards) {
        moveTo(card.point, card.scale);
        paintCard(painter, theme, card, sprites);
    }
    if (scene.crown) {
        moveTo(*scene.crown, std::max(layout.taxiScale, 0.7));
        sprites.draw(painter, "crown", {-17, -12, 34, 23}, [&](QPainter& target) { art::crown(target, theme); });
    }
    painter.setTransform(stage);
    if (const auto& line = scene.handOver) {
        art::arrow(painter, line->p1(), line->center() - QPointF(0, 22), line->p2(), QPen(theme.warning.strong, 2));
    }
}

} // namespace ql
