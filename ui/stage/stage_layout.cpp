#include "ui/stage/stage_layout.h"

#include "ui/stage/art.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ql {

namespace {

constexpr double stationRow = 88;
constexpr double tallHeight = 336;
constexpr double flatWidth = 810;
constexpr double annexRoom = 150;
constexpr double watcherRoom = 126;
constexpr double cardPitch = art::cardSize.width() + 6;

QRectF around(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

} // namespace

double Lane::length() const {
    return 2 * (right - left) + 2 * std::numbers::pi * radius;
}

Lane::Pose Lane::poseAt(double distance) const {
    const double half = length() / 2;
    double along = distance + pickUp - left;
    along -= std::floor(along / length()) * length();
    // The lower half is the upper half turned around the centre.
    const double side = along < half ? 1 : -1;
    along -= along < half ? 0 : half;
    const double straight = right - left;
    const double angle = std::max(0.0, along - straight) / radius;
    const QPointF fromCentre(std::min(along, straight) - straight / 2 + radius * std::sin(angle),
                             -radius * std::cos(angle));
    return {QPointF((left + right) / 2, middle) + side * fromCentre, side * std::cos(angle), side * std::sin(angle)};
}

StageLayout::StageLayout(QSizeF pixels, int highestTaxi, StageOptions shown) : options(std::move(shown)) {
    fitInto(pixels);
    placeStations();
    placeRoad(highestTaxi);
}

void StageLayout::fitInto(QSizeF pixels) {
    const auto scaleFor = [&](double width, double height) {
        return std::max(0.05, std::min(pixels.width() / width, pixels.height() / height));
    };
    const double plainWidth = hasAnnex() ? 720 : 620;
    const double laneRoom = options.showsFailures ? 190 : 100;
    const double usualWidth =
        hasRetryLane() ? 620 + laneRoom + (hasWatcher() ? 90 : 0) + (hasAnnex() ? annexRoom : 0) : plainWidth;
    const double tallScale = scaleFor(options.isRacing ? 540 : usualWidth, tallHeight);
    constexpr double flatHeight = 202;
    const double flatScale = scaleFor(flatWidth + (hasWatcher() ? watcherRoom : 0), flatHeight);
    const bool isPlain = !hasRetryLane() && !hasAnnex() && !options.isRacing;
    isFlat = isPlain && (options.isProjected ? flatScale > tallScale && tallScale < 1.1
                                             : tallScale < 0.8 && flatScale > 1.15 * tallScale);
    scale = isFlat ? flatScale : tallScale;
    size = (pixels / scale).boundedTo({1600, isFlat ? flatHeight : 400});
    offset = QPointF(pixels.width() - size.width() * scale, pixels.height() - size.height() * scale) / 2;
    offset.ry() *= options.isAirport() ? 1.5 : 1; // More sky than lawn.
    surroundings = {-offset / scale, pixels / scale};
}

void StageLayout::placeStations() {
    const double width = size.width();
    const double annexWidth = hasAnnex() && !options.isRacing ? annexRoom : 0;
    const double rest = width - annexWidth;
    const double laneRoom = (options.showsFailures ? 445 : 310) + (hasWatcher() ? 35 : 0);
    pickUp = hasRetryLane() ? std::min(rest * (options.showsFailures ? 0.53 : 0.6), rest - laneRoom)
                            : std::min(rest * 0.66, rest - (annexWidth > 0 ? 172 : 200));
    const double flatEnd = 262 + (width - flatWidth - (hasWatcher() ? watcherRoom : 0)) * 0.33;
    const double end = isFlat ? flatEnd : pickUp - (hasWatcher() ? 74 : 48);
    // Planes take what room there is to land in.
    const double start = 118 + (options.isAirport() ? std::clamp((end - 380) * 0.5, 0.0, 90.0) : 0);
    const double orderHeight = options.gates == 1 ? 58 : 90;
    queue = options.isAirport() ? QRectF(start, 51, end - start, 82)
                                : QRectF(start, stationRow - orderHeight / 2, end - start, orderHeight);
    phone = {start - 62, stationRow + 2};
    const double largestCard = options.isAirport() && queue.width() > 240 ? 1.2 : 1;
    cardScale = std::min(largestCard, (queue.height() / options.gates - 8) / art::cardSize.height());
    queueSlots = static_cast<int>((queue.width() - (options.gates == 1 ? 16 : 40)) / (cardPitch * cardScale));
    handleSet = {end + 20, stationRow - 44, 104, 84};
    annex = {handleSet.right() + 10, handleSet.top(), 2 * cardPitch + 18, handleSet.height()};
    annex.adjust(0, options.hasDispatcher ? 15 : 0, 0, options.hasDispatcher ? -11 : 0);

    invoices = {width - 62, stationRow};
    const double between = invoices.x() - pickUp - annexWidth;
    const double retriesAt = options.showsFailures ? std::max(between * 0.69, 287.0) : between * 0.56;
    retries = around({invoices.x() - retriesAt, stationRow}, 2 * cardPitch + 18, 58);
    deadLetters = {invoices.x() - std::max(between * 0.325, 135.0), stationRow};
}

void StageLayout::placeRoad(int highestTaxi) {
    constexpr std::array mostTaxis{12, 48, 120};
    constexpr std::array laneWidths{46.0, 30.0, 22.0, 17.0};
    lanes = 1 + static_cast<int>(std::ranges::lower_bound(mostTaxis, highestTaxi) - mostTaxis.begin());
    laneWidth = laneWidths[static_cast<std::size_t>(lanes - 1)];
    const double bottom = size.height() - (options.isAirport() ? 5 : 2);
    if (isFlat) {
        road = {QPointF((hasWatcher() ? handleSet : queue).right() + 34, isRoomy() ? 68 : 44),
                QPointF(size.width() - 122, bottom)};
        pickUp = road.left() + road.width() * 0.62;
    } else {
        const bool needsNoMargin = (isRoomy() || options.isAirport() || options.isRacing) && !options.hasBin;
        road = {QPointF(needsNoMargin ? 22 : 132, (isRoomy() ? 204 : 158) + (size.height() - tallHeight) * 0.4),
                QPointF(size.width() - 22, bottom)};
    }
    if (options.isRacing) { // There is no room for a destination, so a trip ends at the roadside.
        invoices = {size.width() - 28, road.top() - 10};
    }
    bin = isFlat ? QPointF(queue.left() + 22, 170) : QPointF(62, road.bottom() - 122);

    const double taxisInALane = std::ceil(std::max(highestTaxi, 1) / static_cast<double>(lanes));
    constexpr double fullPitch = 106;
    // A quarter of the lane stays free, so that there is room to see them move.
    taxiScale = std::min({1.0, laneWidth / 46, lane(lanes - 1).length() * 0.75 / taxisInALane / fullPitch});
    taxiPitch = fullPitch * taxiScale;
}

QTransform StageLayout::toPixels() const {
    return {options.isList ? -scale : scale,
            0,
            0,
            scale,
            offset.x() + (options.isList ? size.width() * scale : 0),
            offset.y()};
}

Lane StageLayout::lane(int index) const {
    const double outer = road.height() / 2;
    return {road.left() + outer, road.right() - outer, road.center().y(), outer - laneWidth * (index + 0.5), pickUp};
}

QPointF StageLayout::queueSlot(int slot, int gate) const {
    const QRectF lane = gateLane(gate);
    return {queue.right() - 10 - (art::cardSize.width() / 2 + slot * cardPitch) * cardScale,
            options.isAirport() ? lane.bottom() - 1 - art::cardSize.height() / 2 * cardScale : lane.center().y()};
}

QPointF StageLayout::entrance(int gate) const {
    return options.isAirport() ? QPointF(queue.left() + 10, queueSlot(0, gate).y()) : phone;
}

QPointF StageLayout::handOverSlot(int slot) const {
    return annex.center() + QPointF((0.5 - slot) * cardPitch, 0);
}

QRectF StageLayout::gateLane(int gate) const {
    const double height = queue.height() / options.gates;
    return {queue.left(), queue.top() + gate * height + 1, queue.width(), height - 2};
}

QRectF StageLayout::queueFor(std::optional<std::int64_t> capacity) const {
    if (!capacity || *capacity > queueSlots || options.gates > 1 || options.isAirport()) {
        return queue;
    }
    return {QPointF(queueSlot(static_cast<int>(*capacity) - 1).x() - art::cardSize.width() / 2 - 10, queue.top()),
            queue.bottomRight()};
}

QPointF StageLayout::retrySlot(int slot) const {
    return retries.center() + QPointF((slot - 0.5) * cardPitch, 0);
}

QPointF StageLayout::garageSpot(int index, int of) const {
    const double pitch = std::min(taxiPitch * 0.7, infield().width() * 0.2 / of);
    return infield().center() + QPointF((index - (of - 1) / 2.0) * pitch, 5 * taxiScale);
}

QPointF StageLayout::leaseSpot(int wrecks) const {
    return {wrecks == 0 ? infield().center().x() : garageSpot(wrecks - 1, wrecks).x() + 62, infield().center().y()};
}

QList<QPointF> StageLayout::detour(QPointF from, QPointF to) const {
    const double below = handleSet.bottom() + 22;
    const auto isHigh = [&](QPointF point) { return point.y() < below - 8; };
    const auto isBefore = [&](QPointF point) { return point.x() < handleSet.left(); };
    const bool isClear = isHigh(from) == isHigh(to) && (!isHigh(from) || isBefore(from) == isBefore(to));
    if (!hasWatcher() || isClear || to == bin) {
        return {};
    }
    const auto wayDown = [&](QPointF point) -> QList<QPointF> {
        const double x = isBefore(point) ? queueSlot(0).x() : point.x();
        return isHigh(point) ? QList<QPointF>{{x, point.y()}, {x, below}} : QList<QPointF>{};
    };
    QList<QPointF> wayUp = wayDown(to);
    std::ranges::reverse(wayUp);
    return wayDown(from) + wayUp;
}

QRectF StageLayout::captionOf(StagePart part) const {
    const QRectF heading = headingOf(part);
    return {heading.left(), 24, heading.width(), 17};
}

QRectF StageLayout::infield() const {
    const double inset = lanes * laneWidth;
    return road.adjusted(inset, inset, -inset, -inset);
}

QRectF StageLayout::headingOf(StagePart part) const {
    const QRectF area = areaOf(part);
    QRectF heading(area.left() + 2, 4, area.width() - 4, 20);
    if (part == StagePart::DeadLetters) {
        heading.adjust(-22, 0, 22, 0);
    } else if (part == StagePart::Queue) {
        const double next = areaOf(hasRetryLane() ? StagePart::Retries : StagePart::Invoices).left();
        heading.setLeft(queue.left());
        const double end = isFlat ? road.left() + 40 : next - 8;
        heading.setRight(hasWatcher() ? handleSet.left() - 4 : end);
        if (options.isList) { // Its words begin at the head.
            heading.setRight(std::min(heading.right(), queue.right()));
        }
    }
    return heading;
}

QRectF StageLayout::areaOf(StagePart part) const {
    const auto column = [](double centre, double width) { return QRectF(centre - width / 2, 2, width, 134); };
    switch (part) {
    case StagePart::App:
        return column(phone.x(), 106).adjusted(0, 0, 0, 24);
    case StagePart::Queue:
        return column(queue.center().x(), queue.width() + 12).adjusted(0, 0, 0, options.isList ? 8 : 0);
    case StagePart::Retries:
        return column(retries.center().x(), retries.width() + 16);
    case StagePart::DeadLetters:
        return column(deadLetters.x(), 116);
    case StagePart::Invoices:
        return column(invoices.x(), 112);
    case StagePart::Taxis:
        break;
    }
    return road.adjusted(-6, isRoomy() ? -43 : -6, 6, 0);
}

} // namespace ql
