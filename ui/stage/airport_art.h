#pragma once

#include "core/model/order.h"
#include "ui/theme/theme.h"

#include <QRectF>

class QPainter;

/// The drawings of the airport and its people, each around the origin.
namespace ql::art {

/// The airport by day in the light theme, and by night in the dark one.
struct Daylight {
    static const Daylight& of(const Theme& theme);

    bool isNight;
    QColor zenith;
    QColor haze;
    QColor cloud;
    QColor hills;
    QColor lawn;
    QColor apron;
    QColor wall;
    QColor glass;
    QColor frame;
    QColor window;
};

/// The origin is on the ground under its nose, and it faces right.
inline constexpr QRectF planeBounds{-104, -44, 106, 46};

void plane(QPainter& painter, const Theme& theme, const QColor& livery);
/// As large as a card. The suitcase bears the order's number.
void passenger(QPainter& painter, const Theme& theme, const Order& order);
/// As large as a card: a guest on the phone, above the order's number.
void caller(QPainter& painter, const Theme& theme, const Order& order);
/// In the rear window of a taxi.
void seatedPassenger(QPainter& painter, const Order& order);
/// Passengers with the same one look alike.
int looksOf(const Order& order);
/// The origin of these two is on the ground.
void city(QPainter& painter, const Theme& theme);
void dispatcher(QPainter& painter, const Theme& theme);
void cloud(QPainter& painter, const Theme& theme);
void tree(QPainter& painter, const Theme& theme);
void clipboard(QPainter& painter, const Tone& tone);

} // namespace ql::art
