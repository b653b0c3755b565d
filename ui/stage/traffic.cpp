#include "ui/stage/traffic.h"

#include <algorithm>
#include <numbers>

namespace ql {

namespace {

/// How an attempt's time is shared out over its lap.
struct Timetable {
    Timetable(const StageLayout& layout, const Lane& lane, std::size_t taxis)
        : outbound(lane.outbound() / lane.length()) {
        // Few taxis linger on the way out, where the order is to be seen. Many would jam there.
        const double crowding = std::clamp((static_cast<double>(taxis) - 3) / 6, 0.0, 1.0);
        loaded = layout.isRoomy() ? std::lerp(0.2, 0.04, crowding) : 0;
        delivered = std::lerp(0.62, outbound + loaded, crowding);
        easing = 1 - crowding;
    }

    [[nodiscard]] double distanceAt(double progress) const {
        const auto eased = [this](double x) { return std::lerp(x, x * x * (3 - 2 * x), easing); };
        if (progress < delivered) {
            return outbound * eased(std::max(0.0, progress - loaded) / (delivered - loaded));
        }
        // Never quite a whole lap, which keeps it behind the taxis in the rank.
        return std::lerp(outbound, 0.999, eased((progress - delivered) / (1 - delivered)));
    }

    double outbound;
    double loaded;
    double delivered;
    double easing;
};

struct Wish {
    const TaxiView* taxi;
    double distance;
};

/// Holds each taxi back behind the one ahead, all round the loop.
void keepDistance(std::vector<Wish>& wishes, double gap) {
    std::ranges::sort(wishes, {}, [](const Wish& wish) {
        // A real thread is still processing, with no order, while it tells a server that it is done.
        const TaxiView& taxi = *wish.taxi;
        return std::pair(-wish.distance,
                         taxi.line == Line::Process && taxi.order ? Count{taxi.order->id} : Count{taxi.rank});
    });
    for (int round = 0; round < 2 && wishes.size() > 1; ++round) {
        double ahead = wishes.back().distance + 1;
        for (Wish& wish : wishes) {
            wish.distance = std::min(wish.distance, ahead - gap);
            ahead = wish.distance;
        }
    }
}

double fractionOf(double value) {
    return value - std::floor(value);
}

/// Where each taxi of one lane belongs. With `cruise`, the busy ones are that far round, and not where their work is.
std::vector<Wish> wishesIn(int lane, const Snapshot& snapshot, const StageLayout& layout, const Timetable& timetable,
                           std::optional<double> cruise) {
    std::vector<Wish> wishes;
    std::vector<Wish> wrecks;
    for (const TaxiView& taxi : snapshot.taxis) {
        if ((taxi.id - 1) % layout.lanes == lane) {
            const double onLap =
                cruise ? fractionOf(*cruise + taxi.id * std::numbers::phi) : timetable.distanceAt(taxi.progress);
            (taxi.duty == Duty::Crashed ? wrecks : wishes).push_back({&taxi, taxi.line == Line::Process ? onLap : 1});
        }
    }
    keepDistance(wishes, layout.taxiPitch / layout.lane(lane).length());
    wishes.insert(wishes.end(), wrecks.begin(), wrecks.end());
    return wishes;
}

/// From 1 on there is room above a taxi. The producer's figures hang low, so `needsMuch` finds none under them.
double headroomAt(const Lane::Pose& pose, const StageLayout& layout, bool needsMuch) {
    const double inBend = (pose.heading - 0.55) / 0.4;
    const bool hasFigures = !layout.isFlat && !layout.options.isAirport();
    return std::min({1.0, inBend, needsMuch && hasFigures ? (pose.point.x() - 140) / 30 : 1});
}

} // namespace

std::vector<TaxiSprite> Traffic::advance(const Snapshot& snapshot, const StageLayout& layout, const Tick& tick,
                                         bool isBlurred) {
    std::erase_if(cars_, [&](const auto& entry) { return tick.isCut || snapshot.taxi(entry.first) == nullptr; });
    cruise_ += snapshot.isHalted ? 0 : tick.seconds * 0.4;
    const double lag = tick.speed > 0 && !isBlurred ? 0.05 : 0.15;
    const double catchUp = tick.isCut ? 1 : 1 - std::exp(-tick.seconds / lag);
    const auto crashed = static_cast<int>(std::ranges::count(snapshot.taxis, Duty::Crashed, &TaxiView::duty));
    int towed = 0;
    isSettled_ = true;

    std::vector<TaxiSprite> sprites;
    for (int index = 0; index < layout.lanes; ++index) {
        const Lane lane = layout.lane(index);
        const Timetable timetable(layout, lane, snapshot.taxis.size());
        const std::vector<Wish> wishes =
            wishesIn(index, snapshot, layout, timetable, isBlurred ? std::optional(cruise_) : std::nullopt);
        std::vector<WorkerId> driving;
        for (const auto& [taxi, goal] : wishes) {
            // A new taxi drives up from behind.
            Car& car = cars_.try_emplace(taxi->id, Car{goal, 0.2, 0, taxi->order, taxi->progress}).first->second;
            steer(car, *taxi, goal, catchUp, isBlurred);
            driving.push_back(taxi->id);
        }
        std::erase_if(driving, [&](WorkerId id) { return snapshot.taxi(id)->duty == Duty::Crashed; });
        if (layout.isRoomy() && (tick.speed == 0 || !snapshot.hasClock)) {
            untangle(driving, 0.8 * layout.taxiPitch / lane.length());
        }
        for (const Wish& wish : wishes) {
            const TaxiView* taxi = wish.taxi;
            const QPointF garage =
                taxi->duty == Duty::Crashed ? layout.garageSpot(towed++, crashed) : layout.garageSpot(0, 1);
            const bool isLoaded =
                taxi->order && (taxi->progress < timetable.delivered || taxi->outcome == Outcome::Crash || isBlurred);
            sprites.push_back(spriteOf(*taxi, cars_.at(taxi->id), lane, layout, garage, isLoaded || snapshot.held > 0));
            sprites.back().isLoaded = isLoaded;
            sprites.back().isOffDuty = snapshot.isOutOfTime && snapshot.waiting > 0;
        }
    }
    std::ranges::stable_sort(sprites, {}, [](const TaxiSprite& sprite) { return sprite.point.y(); });
    return sprites;
}

TaxiSprite Traffic::spriteOf(const TaxiView& taxi, const Car& car, const Lane& lane, const StageLayout& layout,
                             QPointF garage, bool needsHeadroom) {
    const Lane::Pose pose = lane.poseAt((car.goal - car.behind) * lane.length());
    const QPointF onRoad = pose.point + QPointF(0, (2 - 4 * std::min(pose.heading, 0.0)) * layout.taxiScale);
    const bool isTowed = car.towed > 0.5;
    return {.taxi = taxi,
            .point = onRoad + (garage - onRoad) * car.towed,
            .heading = isTowed ? 1 : pose.heading,
            .scale = layout.taxiScale * (1 - 0.3 * car.towed),
            .headroom = std::clamp(headroomAt(pose, layout, needsHeadroom) - 2 * car.towed, 0.0, 1.0),
            .descent = isTowed ? 0 : pose.descent};
}

void Traffic::untangle(const std::vector<WorkerId>& lane, double gap) {
    const auto areTooClose = [&](WorkerId one, WorkerId other) {
        const Car& first = cars_.at(one);
        const Car& second = cars_.at(other);
        const double apart = fractionOf(first.goal - first.behind - second.goal + second.behind);
        return one != other && std::min(apart, 1 - apart) < gap;
    };
    const bool isTangled = std::ranges::any_of(lane, [&](WorkerId one) {
        return std::ranges::any_of(lane, [&](WorkerId other) { return areTooClose(one, other); });
    });
    for (const WorkerId id : lane) {
        cars_.at(id).behind *= isTangled ? 0 : 1;
    }
}

void Traffic::steer(Car& car, const TaxiView& taxi, double goal, double catchUp, bool isBlurred) {
    const bool isCrashed = taxi.duty == Duty::Crashed;
    if (!isCrashed) {
        // Forwards, unless it only has to give a little way.
        double way = fractionOf(goal - car.goal + 0.25) - 0.25;
        const bool skippedItsLap = car.order && car.order != taxi.order && car.progress < 0.5 && way < 0.25;
        way += skippedItsLap && !isBlurred && car.behind < 0.5 ? 1 : 0;
        car.behind += way;
        car.goal = goal;
    }
    car.order = taxi.order;
    car.progress = taxi.progress;
    car.behind *= 1 - catchUp;
    car.towed = std::lerp(car.towed, isCrashed ? 1.0 : 0.0, catchUp == 1 ? 1 : catchUp / 3);
    isSettled_ = isSettled_ && std::abs(car.behind) < 1e-4 && std::abs(car.towed - (isCrashed ? 1 : 0)) < 1e-3;
}

} // namespace ql
