#pragma once

#include "ui/stage/stage_options.h"

#include <QList>
#include <QRectF>
#include <QTransform>

#include <cstdint>
#include <optional>

namespace ql {

/// One lane of the road: a clockwise loop on which distance 0 is the pick-up point.
struct Lane {
    struct Pose {
        QPointF point;
        /// 1 when heading right, -1 when heading left, and in between in the bends.
        double heading = 1;
        /// 1 when heading down, in the middle of the right bend, and -1 when heading up.
        double descent = 0;
    };

    /// Its straights run from `left` to `right`, `radius` above and below `middle`.
    double left = 0;
    double right = 0;
    double middle = 0;
    double radius = 0;
    double pickUp = 0;

    [[nodiscard]] double length() const;
    /// From the pick-up point to where the invoice is delivered.
    [[nodiscard]] double outbound() const { return right - pickUp; }
    [[nodiscard]] Pose poseAt(double distance) const;
};

/// Where everything on the stage stands, in stage units. `toPixels` turns those into pixels.
struct StageLayout {
    StageLayout(QSizeF pixels, int highestTaxi, StageOptions shown);

    [[nodiscard]] QTransform toPixels() const;
    [[nodiscard]] Lane lane(int index) const;
    /// Slot 0 is the front of the queue, and slot `queueSlots - 1` its far end.
    [[nodiscard]] QPointF queueSlot(int slot, int gate = 0) const;
    [[nodiscard]] QRectF gateLane(int gate) const;
    [[nodiscard]] QRectF queueFor(std::optional<std::int64_t> capacity) const;
    /// Where a gate's orders come from.
    [[nodiscard]] QPointF entrance(int gate) const;
    [[nodiscard]] QPointF handOverSlot(int slot) const;
    [[nodiscard]] QPointF retrySlot(int slot) const;
    /// Where the n-th of so many crashed taxis is towed.
    [[nodiscard]] QPointF garageSpot(int index, int of) const;
    /// With no lane for it, a crashed taxi's order waits for the end of its lease beside so many wrecks.
    [[nodiscard]] QPointF leaseSpot(int wrecks) const;
    /// The corners of a card's way round the handle set or the dispatcher. Empty if neither is in the way.
    [[nodiscard]] QList<QPointF> detour(QPointF from, QPointF to) const;
    [[nodiscard]] QRectF infield() const;
    [[nodiscard]] QRectF areaOf(StagePart part) const;
    /// As wide as a part's heading and caption may be.
    [[nodiscard]] QRectF headingOf(StagePart part) const;
    [[nodiscard]] QRectF captionOf(StagePart part) const;
    /// The retries or the processing list stand at `retries`.
    [[nodiscard]] bool hasRetryLane() const { return options.showsFailures || options.hasProcessingList; }
    /// The handle set or the dispatcher stands between the queue and the taxis.
    [[nodiscard]] bool hasWatcher() const { return options.showsHandles || options.hasDispatcher; }
    [[nodiscard]] bool hasAnnex() const { return options.showsHandlers || options.hasDispatcher; }
    /// With one lane there is room above each taxi for its order and its state.
    [[nodiscard]] bool isRoomy() const { return lanes == 1; }

    bool operator==(const StageLayout&) const = default;

    StageOptions options;
    double scale = 1;
    /// Centres the stage in an area of another shape. In pixels.
    QPointF offset;
    QSizeF size;
    /// All of that area, for a landscape to fill.
    QRectF surroundings;
    /// On a low stage, the road lies beside the queue and not under it.
    bool isFlat = false;

    QPointF phone;
    QRectF queue;
    int queueSlots = 0;
    /// Of the waiting cards, which shrink when there are several gates.
    double cardScale = 1;
    QRectF handleSet;
    /// Beside the handle set: the event handlers, or a dispatcher's hand-over queue.
    QRectF annex;
    QRectF retries;
    QPointF deadLetters;
    QPointF invoices;
    QPointF bin;

    QRectF road;
    double pickUp = 0;
    int lanes = 1;
    double laneWidth = 0;
    double taxiScale = 1;
    /// From one taxi's middle to the next one's, bumper to bumper.
    double taxiPitch = 0;

private:
    void fitInto(QSizeF pixels);
    void placeStations();
    void placeRoad(int highestTaxi);
};

} // namespace ql
