#pragma once

#include "core/model/order.h"

#include <algorithm>

namespace ql {

/// The delivery app: decides when the next order comes.
///
/// The way to the next order is a distance that the current rate covers. A change of rate keeps
/// the distance that is left, so every minute gets exactly its number of evenly spaced orders.
class Producer {
public:
    explicit Producer(const Scenario& scenario);

    [[nodiscard]] Duration nextOrderAt() const { return std::min(regularAt_, rushAt_); }
    /// Makes the order that is due.
    Order produce(const Scenario& scenario, Duration now);
    Order produceBroken(const Scenario& scenario, Duration now);

    Order producePlaced(const Scenario& scenario, Duration now);
    void setRate(const Scenario& scenario, Duration from, Rate rate);
    void startRush(Duration from, Count orders);

    [[nodiscard]] Rate rate() const { return rate_; }
    [[nodiscard]] Count rushLeft() const { return rushLeft_; }
    [[nodiscard]] OrderId lastId() const { return lastId_; }

    bool operator==(const Producer&) const = default;

private:
    std::int64_t takeGap(const Scenario& scenario);
    void plan(const Scenario& scenario, Duration from, std::int64_t distance);

    Rate rate_;
    /// The next regular order comes once the rate has covered `distance_` after `from_`.
    Duration from_{};
    std::int64_t distance_ = 0;
    Duration regularAt_ = never;
    /// Drawn one order ahead, so that the processor need not wait for the logarithm.
    std::int64_t nextGap_ = 0;
    std::uint32_t gapsDrawn_ = 0;

    Duration rushAt_ = never;
    Count rushLeft_ = 0;
    Count placed_ = 0;
    OrderId lastId_ = 0;
};

} // namespace ql
