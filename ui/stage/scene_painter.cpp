#include "ui/stage/activity.h"
#include "ui/stage/airport_art.h"
#include "ui/stage/art.h"
#include "ui/stage/name_tag.h"
#include "ui/stage/sprite_cache.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/text.h"

#include <QPainter>
#include <QtMath>

namespace ql {

namespace {

struct Label {
    QString words;
    Tone tone;
};

Label labelOf(const TaxiSprite& sprite, const Theme& theme, bool showsPattern) {
    const TaxiView& taxi = sprite.taxi;
    const Tone quiet{theme.text, theme.line};
    if (taxi.duty == Duty::Leaving) {
        return {Text::tr("last trip"), theme.warning};
    }
    if (taxi.isJoining() && showsPattern) {
        return {Text::tr("joining"), quiet};
    }
    if (showsPattern ? taxi.role == Role::Processing : activityOf(taxi) == Activity::Busy) {
        return {showsPattern ? Text::tr("Processing") : Text::tr("busy"), theme.good};
    }
    if (sprite.isOffDuty) {
        return {Text::tr("time is up"), quiet};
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

QColor bodyOf(const TaxiView& taxi, const Theme& theme, bool showsPattern) {
    if (taxi.duty == Duty::Crashed) {
        return Theme::dark().bad.strong;
    }
    const bool isAwake = activityOf(taxi) == Activity::Busy || taxi.waiting == Waiting::Awake ||
                         (taxi.role != Role::Follower && showsPattern);
    return isAwake ? theme.taxi : theme.restingTaxi;
}

void paintTaxi(QPainter& painter, const Theme& theme, const StageLayout& layout, const TaxiSprite& sprite,
               bool isAboard, SpriteCache& sprites) {
    const TaxiView& taxi = sprite.taxi;
    const QColor body = bodyOf(taxi, theme, layout.options.showsPattern && !isGuest(taxi));
    const bool carriesParcel = sprite.isLoaded && !layout.isRoomy();
    const bool isNumbered = layout.lanes <= 2;
    const double side = sprite.heading < 0 ? -1 : 1;

    // It leans into a bend, in a few steps that can be kept as pictures, and is seen end on in the middle of it.
    const bool isEndOn = std::abs(sprite.heading) < 0.7;
    const int lean = isEndOn ? 0 : 9 * qRound(side * qRadiansToDegrees(std::asin(sprite.descent)) / 9);
    const int view = static_cast<int>(isEndOn ? std::copysign(2.0, sprite.descent) : side);
    const bool hasPassenger = layout.options.isAirport() && sprite.isLoaded && isAboard && !isEndOn;
    const QString key = QString::asprintf("%x %d %d %d %d %d", body.rgb(), isNumbered ? taxi.id : 0, view, lean,
                                          carriesParcel ? 1 : 0, hasPassenger ? art::looksOf(*taxi.order) : -1);
    const QRectF bounds = art::taxiBounds.adjusted(-4, -16, 4, lean == 0 ? 0 : 30);
    sprites.draw(painter, key, bounds, [&](QPainter& target) {
        target.save();
        target.rotate(lean);
        target.scale(side * (1 - std::abs(lean) / 180.0), 1);
        if (isEndOn) {
            art::taxiEndOn(target, theme, body, sprite.descent > 0);
        } else {
            art::taxi(target, theme, body);
        }
        if (taxi.duty == Duty::Crashed) {
            art::smoke(target, theme);
        } else if (carriesParcel) {
            art::box(target, {-18, -36, 32, 22}, 4, Theme::dark().accent.strong, QPen(theme.ink, 2));
        } else if (hasPassenger) {
            art::seatedPassenger(target, *taxi.order);
        }
        target.restore();
        if (isNumbered) {
            art::text(target, {-17, -11, 34, 19}, Qt::AlignCenter, QString::number(taxi.id),
                      appFont(layout.isRoomy() ? 15 : 18, QFont::Bold), theme.ink);
        }
    });
}

void paintTaxiState(QPainter& painter, const Theme& theme, const StageLayout& layout, const TaxiSprite& sprite,
                    SpriteCache& sprites) {
    const TaxiView& taxi = sprite.taxi;
    const bool isHigh = sprite.headroom >= 0.9;
    // With no room above the taxi, its tag is on the roof, unless a card, a name or the crown is.
    const bool isRoofTaken = sprite.isLoaded || (sprite.headroom <= 0.5 &&
                                                 (isGuest(taxi) || (taxi.holdsLead && layout.options.showsPattern)));
    // A race has little room: passengers get out beside the first bend, and its count stands inside it.
    const bool isCramped = layout.options.isRacing && taxi.order && !sprite.isLoaded && sprite.heading > -0.99;
    if (taxi.duty == Duty::Crashed || (!isHigh && isRoofTaken) || isCramped) {
        return;
    }
    const Label label = labelOf(sprite, theme, layout.options.showsPattern && !isGuest(taxi));
    if (sprite.isLoaded) {
        art::bar(painter, {-26, -46, 52, 6}, taxi.progress, theme.good.strong, theme.line);
    }
    if (!sprite.isLoaded || taxi.duty == Duty::Leaving) {
        // In a bend, it keeps to the stage and off the bin's figures.
        const double half =
            std::min(53.0, QFontMetricsF(appFont(14, QFont::Bold)).horizontalAdvance(label.words) / 2 + 8) *
            sprite.scale;
        const double left = layout.options.hasBin ? layout.road.left() - 6 : 0;
        const double inwards = std::clamp(sprite.point.x(), left + half, layout.size.width() - half) - sprite.point.x();
        painter.translate(inwards / sprite.scale, sprite.isLoaded ? 18 : std::lerp(-22, -51, sprite.headroom));
        sprites.draw(painter, label.words, {-70, -11, 140, 22},
                     [&](QPainter& target) { art::pill(target, {}, label.words, label.tone); });
    }
}

void paintCard(QPainter& painter, const Theme& theme, const CardSprite& card, bool isPassenger, SpriteCache& sprites) {
    const Order& order = card.order;
    const QString key = QString::asprintf("#%lld %d %d %d %d", static_cast<long long>(order.number), order.attempts,
                                          order.isDuplicate ? 1 : 0, isPassenger ? art::looksOf(order) : -1,
                                          card.isOnHold ? art::looksOf(order) : -1);
    const auto draw = isPassenger ? art::passenger : art::orderCard;
    painter.setOpacity(card.opacity);
    sprites.draw(painter, key, {-28, -28, 60, 47},
                 [&](QPainter& target) { (card.isOnHold ? art::caller : draw)(target, theme, order); });
    if (card.timeLeft) {
        art::bar(painter, {-22, 20, 44, 4}, *card.timeLeft, *card.timeLeft < 0.3 ? theme.bad.strong : theme.muted,
                 theme.line);
    }
    painter.setOpacity(1);
}

/// A name is drawn whole, and only where it covers no other name, no other taxi and not the infield's words.
void paintTaxiNames(QPainter& painter, const Theme& theme, const StageLayout& layout, const Scene& scene,
                    SpriteCache& sprites) {
    if (layout.lanes > 2) { // Any name is higher than such a lane.
        return;
    }
    std::vector<const TaxiSprite*> named;
    for (const TaxiSprite& sprite : scene.taxis) {
        // With no room below the taxi, its name is on the roof, unless a card is.
        if (isGuest(sprite.taxi) && (sprite.headroom > 0.5 || !sprite.isLoaded || !layout.isRoomy())) {
            named.push_back(&sprite);
        }
    }
    // The same one gives way in every frame.
    std::ranges::sort(named, {}, [](const TaxiSprite* sprite) { return sprite->taxi.id; });
    std::vector<QRectF> taken;
    if (const QRectF infield = layout.infield(); !layout.isRoomy()) {
        taken.emplace_back(infield.left() + 16, infield.center().y() - 9, infield.width() - 32, 16);
    }
    const QTransform stage = painter.transform();
    for (const TaxiSprite* sprite : named) {
        const double scale = std::max(sprite->scale, 0.7);
        const QString name = toQString(sprite->taxi.name);
        painter.setTransform(QTransform::fromScale(scale, scale) * stage);
        const QSizeF size = art::nameTagSize(painter, name);
        QRectF tag(QPointF(), size * scale);
        const double below = sprite->headroom > 0.5 ? 8 * sprite->scale : -13 * sprite->scale - tag.height();
        tag.moveTo(std::max(0.0, std::min(sprite->point.x() - tag.width() / 2, layout.size.width() - tag.width())),
                   sprite->point.y() + below);
        const auto hidesTaxi = [&](const TaxiSprite& other) {
            const QRectF body(other.point - QPointF(40, 22) * other.scale, QSizeF(80, 29) * other.scale);
            return &other != sprite && tag.intersects(body);
        };
        if (std::ranges::any_of(taken, [&](const QRectF& area) { return tag.intersects(area); }) ||
            std::ranges::any_of(scene.taxis, hidesTaxi)) {
            continue;
        }
        taken.push_back(tag);
        painter.translate(tag.center() / scale);
        sprites.draw(painter, u'@' + name, {-size.width() / 2 - 1, -12, size.width() + 2, 24},
                     [&](QPainter& target) { art::nameTag(target, name, theme.duplicate); });
    }
    painter.setTransform(stage);
}

void paintPlanes(QPainter& painter, const Theme& theme, const StageLayout& layout, const Scene& scene,
                 SpriteCache& sprites) {
    constexpr std::array<QRgb, 3> liveries{0x2F7FD6, 0xE8604C, 0x22A699};
    for (const PlaneSprite& plane : scene.planes) {
        const QColor livery(liveries[static_cast<std::size_t>(plane.flight) % liveries.size()]);
        painter.save();
        painter.setClipRect(QRectF(layout.surroundings.topLeft(), layout.queue.bottomLeft() + QPointF(-1, 6)),
                            Qt::IntersectClip);
        painter.translate(plane.point);
        painter.scale(plane.scale, plane.scale);
        art::box(painter, {-88, -2, 82, 4}, 2, QColor(0, 0, 0, 36), Qt::NoPen);
        painter.translate(0, -plane.altitude);
        sprites.draw(painter, "plane" + livery.name(), art::planeBounds,
                     [&](QPainter& target) { art::plane(target, theme, livery); });
        painter.restore();
    }
}

} // namespace

void paintScene(QPainter& painter, const Theme& theme, const StageLayout& layout, const Scene& scene,
                SpriteCache& sprites) {
    paintPlanes(painter, theme, layout, scene, sprites);
    const QTransform stage = painter.transform();
    const auto moveTo = [&](QPointF point, double scale) {
        painter.setTransform(QTransform(scale, 0, 0, scale, point.x(), point.y()) * stage);
    };
    for (const TaxiSprite& sprite : scene.taxis) {
        moveTo(sprite.point, sprite.scale);
        const bool isAboard = std::ranges::any_of(
            scene.cards, [&](const CardSprite& card) { return card.isAboard && card.order == sprite.taxi.order; });
        paintTaxi(painter, theme, layout, sprite, isAboard, sprites);
    }
    const auto paintCards = [&](bool areAboard) {
        for (const CardSprite& card : scene.cards) {
            if (card.isAboard == areAboard) {
                moveTo(card.point, card.scale);
                paintCard(painter, theme, card, layout.options.isAirport() && !card.isAboard, sprites);
            }
        }
    };
    paintCards(false); // One that is under way passes behind the tags.
    for (const TaxiSprite& sprite : scene.taxis) {
        if (layout.isRoomy()) {
            moveTo(sprite.point, sprite.scale);
            paintTaxiState(painter, theme, layout, sprite, sprites);
        }
    }
    painter.setTransform(stage);
    paintTaxiNames(painter, theme, layout, scene, sprites);
    paintCards(true);
    if (scene.crown) {
        moveTo(*scene.crown, std::max(layout.taxiScale, 0.6));
        sprites.draw(painter, "crown", {-17, -12, 34, 23}, [&](QPainter& target) { art::crown(target, theme); });
    }
    painter.setTransform(stage);
    if (const auto& line = scene.handOver) {
        art::arrow(painter, line->p1(), line->center() - QPointF(0, 22), line->p2(), QPen(theme.warning.strong, 2));
    }
}

} // namespace ql
