#include "core/model/producer.h"

#include "core/model/limits.h"

#include <utility>

namespace ql {

Producer::Producer(const Scenario& scenario)
    : rate_(scenario.orders.rateIn(0)), lastId_(static_cast<OrderId>(scenario.orders.waiting)) {
    takeGap(scenario);
    plan(scenario, {}, scenario.orders.spacing == Spacing::Random ? takeGap(scenario) : 0);
}

Order Producer::produce(const Scenario& scenario, Duration now) {
    if (regularAt_ <= rushAt_) {
        plan(scenario, from_, distance_ + takeGap(scenario));
    } else {
        rushAt_ = --rushLeft_ > 0 ? rushAt_ + std::chrono::seconds{1} : never;
    }
    return makeOrder(scenario, ++lastId_, now);
}

Order Producer::produceBroken(const Scenario& scenario, Duration now) {
    Order order = makeOrder(scenario, ++lastId_, now);
    order.number = missingNumber;
    return order;
}

Order Producer::producePlaced(const Scenario& scenario, Duration now) {
    Order order = makeOrder(scenario, ++lastId_, now);
    order.isFollowed = ++placed_ <= limits::followedOrders;
    return order;
}

void Producer::setRate(const Scenario& scenario, Duration from, Rate rate) {
    if (scenario.orders.spacing == Spacing::Batch) { // This minute's batch is out already.
        from = std::chrono::ceil<std::chrono::minutes>(from);
    }
    const std::int64_t left = distance_ + (from_ - from).count() * rate_.thousandths;
    rate_ = rate;
    plan(scenario, from, std::max<std::int64_t>(left, 0));
}

void Producer::startRush(Duration from, Count orders) {
    rushLeft_ += orders;
    rushAt_ = std::min(rushAt_, from);
}

std::int64_t Producer::takeGap(const Scenario& scenario) {
    constexpr Duration gap = oneMinute * Rate::scale;
    if (scenario.orders.spacing != Spacing::Random) {
        return gap.count();
    }
    const Draw luck(scenario.seed, gapsDrawn_++, 0, Purpose::ArrivalGap);
    return std::exchange(nextGap_, scaled(gap, luck.exponential()).count());
}

void Producer::plan(const Scenario& scenario, Duration from, std::int64_t distance) {
    if (rate_.isZero()) {
        from_ = from;
        distance_ = distance;
        regularAt_ = never;
        return;
    }
    from_ = from + Duration{distance / rate_.thousandths};
    distance_ = distance % rate_.thousandths;
    regularAt_ = scenario.orders.spacing == Spacing::Batch ? std::chrono::floor<std::chrono::minutes>(from_) : from_;
}

} // namespace ql
