#pragma once

#include "ui/stage/stage_layout.h"

#include <QPainterPath>

#include <algorithm>

namespace ql {

/// Something that glides to its place whenever it is given a new one. The place itself may move.
class Flight {
public:
    explicit Flight(QPointF start) : point_(start), start_(start) {}

    /// `progress` is the share of a whole flight that this frame takes.
    QPointF follow(int place, QPointF target, double progress, const StageLayout* obstacles = nullptr) {
        if (place != place_) {
            place_ = place;
            gap_ = point_ - target;
            start_ = point_;
            done_ = 0;
        }
        done_ = std::min(1.0, done_ + progress);
        if (const QList<QPointF> corners =
                hasLanded() || obstacles == nullptr ? QList<QPointF>{} : obstacles->detour(start_, target);
            !corners.isEmpty()) {
            QPainterPath way;
            way.addPolygon(QList{start_} + corners + QList{target});
            point_ = way.pointAtPercent(done_ * (2 - done_));
            return point_;
        }
        // Sideways first and then up or down, so that an order runs along the queue before it drops.
        const double left = 1 - done_;
        const double late = done_ * done_;
        point_ = target + QPointF(gap_.x() * left * left * left, gap_.y() * (1 - late * late * (3 - 2 * late)));
        return point_;
    }

    [[nodiscard]] double done() const { return done_; }
    [[nodiscard]] bool hasLanded() const { return done_ >= 1; }

private:
    QPointF point_;
    QPointF start_;
    QPointF gap_;
    int place_ = -1;
    double done_ = 0;
};

} // namespace ql
