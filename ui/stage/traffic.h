#pragma once

#include "ui/stage/scene.h"
#include "ui/stage/stage_layout.h"

#include <map>

namespace ql {

/// Drives the taxis round the road. One lap is one attempt, and no taxi runs into the one ahead:
/// the rank is simply the line that forms behind the pick-up point.
class Traffic {
public:
    /// `isBlurred`: laps are too quick for the eye, so busy taxis cruise at a calm pace instead.
    std::vector<TaxiSprite> advance(const Snapshot& snapshot, const StageLayout& layout, const Tick& tick,
                                    bool isBlurred);
    [[nodiscard]] bool isSettled() const { return isSettled_; }

private:
    /// Distances are shares of a lap.
    struct Car {
        double goal = 0;
        double behind = 0;
        double towed = 0;
        std::optional<Order> order;
        double progress = 0;
    };

    void steer(Car& car, const TaxiView& taxi, double goal, double catchUp, bool isBlurred);

    /// On the road or on its way to `garage`.
    static TaxiSprite spriteOf(const TaxiView& taxi, const Car& car, const Lane& lane, const StageLayout& layout,
                               QPointF garage, bool needsHeadroom);
    /// There is no lane for overtaking, so taxis that would drive through each other are in their places at once.
    void untangle(const std::vector<WorkerId>& lane, double gap);

    std::map<WorkerId, Car> cars_;
    double cruise_ = 0;
    bool isSettled_ = true;
};

} // namespace ql
