#include "ui/stage/airport.h"

#include "ui/stage/airport_art.h"
#include "ui/stage/art.h"
#include "ui/text/text.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace ql {

namespace {

constexpr double bridgeLength = 15;

void paintSky(QPainter& painter, const Theme& theme, const StageLayout& layout, double horizon) {
    const art::Daylight& light = art::Daylight::of(theme);
    const double width = layout.size.width();
    const QRectF& all = layout.surroundings;
    QLinearGradient sky(0, all.top(), 0, horizon);
    sky.setStops({{0, light.zenith}, {1, light.haze}});
    painter.fillRect(QRectF(all.topLeft(), QPointF(all.right(), horizon + 1)), sky);
    // Only where no heading stands.
    const QRectF open(QPointF(layout.pickUp + 70, 48), QPointF(width - 130, horizon - 16));
    if (!layout.isFlat && !layout.hasWatcher() && !layout.hasRetryLane()) {
        art::drawAt(painter, open.topRight() + QPointF(-20, 8), [&] { art::cloud(painter, theme); });
        art::drawAt(painter, {open.left() + open.width() * 0.2, 30}, [&] { art::cloud(painter, theme); });
    }
    const double above = -all.top() - 16;
    for (int cloud = 0; above > 40 && cloud < 3; ++cloud) {
        art::drawAt(painter,
                    {width * (0.15 + 0.33 * cloud), -24 - (above - 40) * (cloud == 1 ? 0.85 : 0.2 + 0.15 * cloud)},
                    [&] { art::cloud(painter, theme); });
    }
    for (int star = 0; light.isNight && star < static_cast<int>(width * (horizon - all.top())) / 2400; ++star) {
        const QPointF point(std::fmod(star * star * 31.7, width),
                            all.top() + std::fmod(star * 37.7, horizon - all.top()));
        if (point.y() < 0 || point.y() > 44) {
            art::disc(painter, point, star % 3 == 0 ? 1.1 : 0.7, theme.muted);
        }
    }
}

void paintLand(QPainter& painter, const Theme& theme, const StageLayout& layout, double horizon) {
    const art::Daylight& light = art::Daylight::of(theme);
    const QRectF& all = layout.surroundings;
    QPainterPath hills({all.left() - 40, horizon + 1});
    for (int hill = 0; hills.currentPosition().x() < all.right(); ++hill) {
        const double x = hills.currentPosition().x();
        hills.quadTo(x + 80, horizon - (hill % 2 == 0 ? 30 : 17), x + 170, horizon - 3);
    }
    hills.lineTo(hills.currentPosition().x(), horizon + 1);
    painter.fillPath(hills, light.hills);
    painter.fillRect(QRectF(QPointF(all.left(), horizon), all.bottomRight()), light.lawn);

    const double front = layout.queue.bottom() + 7;
    painter.fillRect(QRectF(QPointF(all.left(), horizon + 5), QPointF(layout.queue.left() + 20, front)), light.apron);
    art::box(painter, {QPointF(0, front - 9), QPointF(layout.queue.right() + 12, front)}, 3, light.apron, Qt::NoPen);
    for (int gate = 0; gate < layout.options.gates; ++gate) {
        const double y = layout.gateLane(gate).bottom();
        painter.setPen(QPen(theme.taxi, 1.3, Qt::DashLine));
        painter.drawLine(QPointF(all.left(), y), QPointF(layout.queue.left(), y));
    }
}

void paintGate(QPainter& painter, const Theme& theme, const StageLayout& layout, int gate) {
    const art::Daylight& light = art::Daylight::of(theme);
    const QRectF floor = layout.gateLane(gate);
    const double scale = std::min(1.0, layout.cardScale);
    art::box(painter, {floor.left() - bridgeLength - 3, floor.bottom() - 27 * scale, bridgeLength + 4, 17 * scale}, 2,
             light.wall, QPen(light.frame, 1.2));
    painter.fillRect(QRectF(floor.left(), floor.bottom() - 1, floor.width(), 3), light.frame);

    const bool isTall = layout.options.gates == 1;
    const QRectF sign = isTall ? QRectF(floor.left() + 12, floor.top() + 9, 62, 19)
                               : QRectF(floor.left() + 6, floor.center().y() - 10, 19, 19);
    for (const double x : {sign.left() + 4, sign.right() - 5}) {
        painter.fillRect(QRectF(QPointF(x, floor.top()), QPointF(x + 1.2, sign.top())), light.frame);
    }
    art::box(painter, sign, 4, theme.taxi, QPen(theme.ink, 1.1));
    art::text(painter, sign, Qt::AlignHCenter, isTall ? Text::tr("Gate %1").arg(1) : QString::number(gate + 1),
              appFont(13, QFont::Bold), theme.ink);
}

void paintWayToTheTaxis(QPainter& painter, const Theme& theme, QPointF corner) {
    const QRectF sign(corner.x() - 72, corner.y() + 8, 60, 19);
    for (const double x : {sign.left() + 4, sign.right() - 5}) {
        painter.fillRect(QRectF(x, corner.y(), 1.2, 8), art::Daylight::of(theme).frame);
    }
    art::box(painter, sign, 4, theme.ink, Qt::NoPen);
    art::drawAt(painter, sign.center() + QPointF(-10, 3), [&] {
        painter.scale(0.3, 0.3);
        art::taxi(painter, theme, theme.taxi);
    });
    const QPointF tip(sign.right() - 7, sign.center().y());
    painter.setPen(art::roundPen(theme.taxi, 1.8));
    painter.drawLine(tip, tip - QPointF(12, 0));
    painter.drawPolyline(QPolygonF({{-4, -4}, {0, 0}, {-4, 4}}).translated(tip));
}

void paintTerminal(QPainter& painter, const Theme& theme, const StageLayout& layout) {
    const art::Daylight& light = art::Daylight::of(theme);
    const QRectF& hall = layout.queue;
    painter.fillRect(hall, light.glass);
    QColor mullion = light.frame;
    mullion.setAlphaF(0.18F);
    const int bays = std::max(1, static_cast<int>(hall.width() / 44));
    for (int bay = 1; bay < bays; ++bay) {
        painter.fillRect(QRectF(hall.left() + hall.width() * bay / bays, hall.top(), 1.2, hall.height()), mullion);
    }
    if (layout.options.gates == 1) {
        painter.fillRect(QRectF(hall.left(), hall.top() + 34, hall.width(), 1.2), mullion);
    }
    if (layout.options.gates == 1 && hall.width() > 200) {
        paintWayToTheTaxis(painter, theme, hall.topRight());
    }
    art::box(painter, hall, 0, Qt::transparent, QPen(light.frame, 1.6));
    art::box(painter, {hall.left() - 7, hall.top() - 6, hall.width() + 14, 7}, 3.5, light.frame, Qt::NoPen);
    for (int gate = 0; gate < layout.options.gates; ++gate) {
        paintGate(painter, theme, layout, gate);
    }
}

const Event* lastArrival(const Journal& journal) {
    for (std::size_t serial = journal.recent.end(); serial > journal.recent.begin(); --serial) {
        if (journal.recent[serial - 1].kind == EventKind::Arrive) {
            return &journal.recent[serial - 1];
        }
    }
    return nullptr;
}

/// The nearest passenger of a gate, from `start` on in steps of `step`. Beyond a hundred, any will do.
Count nearestAt(int gate, const Scenario& scenario, Count start, Count step) {
    Count id = start;
    while (id > 0 && std::abs(id - start) < 100 &&
           std::cmp_not_equal(gateOf(scenario, static_cast<OrderId>(id)), gate)) {
        id += step;
    }
    return id;
}

} // namespace

void paintAirport(QPainter& painter, const Theme& theme, const StageLayout& layout) {
    const double horizon = std::min(layout.gateLane(0).bottom() - 20, layout.road.top() - 8);
    painter.save();
    QPainterPath frame;
    frame.addRoundedRect(layout.surroundings, 10, 10);
    painter.setClipPath(frame, Qt::IntersectClip);
    paintSky(painter, theme, layout, horizon);
    paintLand(painter, theme, layout, horizon);
    painter.restore();
    painter.strokePath(frame, QPen(theme.card, 2)); // A clip has jagged corners.
    paintTerminal(painter, theme, layout);
    if (!layout.isFlat) {
        for (const QPointF offset : {QPointF(14, 0), QPointF(30, -9)}) {
            art::drawAt(painter, QPointF(0, layout.road.top() - 6) + offset, [&] { art::tree(painter, theme); });
        }
    }
}

std::vector<PlaneSprite> planesOf(const Snapshot& snapshot, const StageLayout& layout, bool areParked) {
    const Event* latest = lastArrival(snapshot.journal);
    const bool areComing = latest != nullptr && !areParked && !snapshot.orderRate.isZero() && !snapshot.isOutOfTime;
    const double scale = std::min(1.0, layout.cardScale);
    std::vector<PlaneSprite> planes;
    for (int gate = 0; gate < layout.options.gates; ++gate) {
        const QPointF stand(layout.queue.left() - bridgeLength + 4, layout.gateLane(gate).bottom());
        if (!areComing) {
            planes.push_back({stand, 0, scale, gate});
            continue;
        }
        // A flight is the passengers of about 20 seconds. Their times are reckoned from the latest one's and the rate.
        const double interval = toSeconds(snapshot.orderRate.interval());
        const Count seats = std::max<Count>(3, std::llround(20 / interval));
        const auto flightOf = [&](Count id) { return static_cast<int>(std::max<Count>(id - 1, 0) / seats) + gate; };
        const auto secondsTo = [&](Count id) {
            return toSeconds(latest->time - snapshot.time) + static_cast<double>(id - latest->order.id) * interval;
        };
        const Count last = nearestAt(gate, *snapshot.scenario, latest->order.id, -1);
        const Count next = nearestAt(gate, *snapshot.scenario, latest->order.id + 1, 1);
        if (flightOf(last) == flightOf(next)) {
            planes.push_back({stand, 0, scale, flightOf(last)});
            continue;
        }
        const double change = std::min(7.0, secondsTo(next) - secondsTo(last));
        if (const double gone = -secondsTo(last) / change; gone < 0.5) { // It rolls away behind the terminal.
            planes.push_back({stand + QPointF(480 * gone * gone, 0), 0, scale, flightOf(last)});
        }
        if (const double left = std::max(0.0, secondsTo(next) / change - 0.1) / 0.65; left < 1) {
            planes.push_back({stand - QPointF(stand.x() * std::pow(left, 1.6), 0),
                              44 * std::pow(std::max(0.0, left - 0.25) / 0.75, 1.4), scale, flightOf(next)});
        }
    }
    return planes;
}

} // namespace ql
