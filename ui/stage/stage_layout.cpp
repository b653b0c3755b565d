#include "ui/stage/stage_layout.h"

#include "ui/stage/art.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace ql {

namespace {

constexpr double stationRow = 88;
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
    return {QPointF((left + right) / 2, middle) + side * fromCentre, side * std::cos(angle)};
}

StageLayout::StageLayout(QSizeF pixels, int highestTaxi, const StageOptions& shown) : options(shown) {
    const QSizeF smallest(options.showsFailures ? 940 : 620, 336);
    scale = std::max(0.05, std::min(pixels.width() / smallest.width(), pixels.height() / smallest.height()));
    size = (pixels / scale).boundedTo({1600, 400});
    offset = QPointF(pixels.width() - size.width() * scale, pixels.height() - size.height() * scale) / 2;
    const double width = size.width();

    pickUp = options.showsFailures ? width * 0.53 : std::min(width * 0.66, width - 210);
    phone = {56, stationRow + 2};
    const double height = options.gates == 1 ? 58 : 90;
    queue = {118, stationRow - height / 2, pickUp - (options.showsHandles ? 74 : 48) - 118, height};
    cardScale = std::min(1.0, (height / options.gates - 8) / art::cardSize.height());
    queueSlots = static_cast<int>((queue.width() - (options.gates == 1 ? 16 : 40)) / (cardPitch * cardScale));
    handleSet = {pickUp - 54, stationRow - 44, 104, 84};
    invoices = {width - 62, stationRow};
    const double between = invoices.x() - pickUp;
    retries = around({pickUp + between * 0.33, stationRow}, 2 * cardPitch + 18, 58);
    deadLetters = {pickUp + between * 0.69, stationRow};

    constexpr std::array mostTaxis{12, 48, 120};
    constexpr std::array laneWidths{46.0, 30.0, 22.0, 17.0};
    lanes = 1 + static_cast<int>(std::ranges::lower_bound(mostTaxis, highestTaxi) - mostTaxis.begin());
    laneWidth = laneWidths[static_cast<std::size_t>(lanes - 1)];
    const double spare = size.height() - smallest.height();
    road = QRectF(QPointF(132, (isRoomy() ? 204 : 158) + spare * 0.4), QPointF(width - 22, size.height() - 2));
    bin = {62, road.bottom() - 122};

    const double taxisInALane = std::ceil(std::max(highestTaxi, 1) / static_cast<double>(lanes));
    constexpr double fullPitch = 106;
    // A quarter of the lane stays free, so that there is room to see them move.
    taxiScale = std::min({1.0, laneWidth / 46, lane(lanes - 1).length() * 0.75 / taxisInALane / fullPitch});
    taxiPitch = fullPitch * taxiScale;
}

Lane StageLayout::lane(int index) const {
    const double outer = road.height() / 2;
    return {road.left() + outer, road.right() - outer, road.center().y(), outer - laneWidth * (index + 0.5), pickUp};
}

QPointF StageLayout::queueSlot(int slot, int gate) const {
    return {queue.right() - 10 - (art::cardSize.width() / 2 + slot * cardPitch) * cardScale,
            gateLane(gate).center().y()};
}

QRectF StageLayout::gateLane(int gate) const {
    const double height = queue.height() / options.gates;
    return {queue.left(), queue.top() + gate * height + 1, queue.width(), height - 2};
}

QRectF StageLayout::queueFor(std::optional<std::int64_t> capacity) const {
    if (!capacity || *capacity > queueSlots || options.gates > 1) {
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

QRectF StageLayout::infield() const {
    const double inset = lanes * laneWidth;
    return road.adjusted(inset, inset, -inset, -inset);
}

QRectF StageLayout::areaOf(StagePart part) const {
    const auto column = [](double centre, double width) { return QRectF(centre - width / 2, 2, width, 134); };
    switch (part) {
    case StagePart::App:
        return column(phone.x(), 106).adjusted(0, 0, 0, 24);
    case StagePart::Queue:
        return column(queue.center().x(), queue.width() + 12);
    case StagePart::Retries:
        return column(retries.center().x(), retries.width() + 16);
    case StagePart::DeadLetters:
        return column(deadLetters.x(), 116);
    case StagePart::Invoices:
        return column(invoices.x(), 112);
    case StagePart::Taxis:
        break;
    }
    return road.adjusted(-6, isRoomy() ? -60 : -6, 6, 0);
}

} // namespace ql
