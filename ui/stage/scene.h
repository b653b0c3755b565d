#pragma once

#include "core/run/snapshot.h"

#include <QLineF>

namespace ql {

struct TaxiSprite {
    TaxiView taxi;
    QPointF point;
    double heading = 1;
    double scale = 1;
    /// 1 on the upper straight, where there is room above it for a label or a card. It falls to 0 in the bends.
    double headroom = 1;
    /// It has an order and has not delivered it yet.
    bool isLoaded = false;
    /// The run's time is up, so it leaves the orders that still wait.
    bool isOffDuty = false;
    /// As in `Lane::Pose`.
    double descent = 0;
};

struct CardSprite {
    Order order;
    QPointF point;
    double scale = 1;
    double opacity = 1;
    /// The share of its timeout or retention that is left.
    std::optional<double> timeLeft = std::nullopt;
    /// It has reached its taxi.
    bool isAboard = false;
    /// With no queue to keep the order, its guest waits on the line.
    bool isOnHold = false;
};

struct PlaneSprite {
    /// On the ground, under its nose.
    QPointF point;
    double altitude = 0;
    double scale = 1;
    /// It decides the colours.
    int flight = 0;
};

/// Where the moving things of the stage are in one frame, in stage units.
struct Scene {
    std::vector<TaxiSprite> taxis;
    std::vector<CardSprite> cards;
    std::vector<PlaneSprite> planes;
    std::optional<QPointF> crown;
    /// From the old leader to the new one.
    std::optional<QLineF> handOver;
};

/// How one frame follows the one before.
struct Tick {
    /// On the wall clock.
    double seconds = 0;
    /// Model seconds to a wall second; 0 while paused.
    double speed = 0;
    /// After a seek nothing travels: everything is in its place at once.
    bool isCut = true;
};

} // namespace ql
