#pragma once

#include "core/model/random.h"
#include "core/model/scenario.h"

namespace ql {

inline constexpr OrderNumber missingNumber = -1;

/// The number that the app gives an order, unless the order is broken.
constexpr OrderNumber originalNumber(OrderId id) {
    return 7000 + OrderNumber{id};
}

struct Order {
    Duration arrivedAt{};
    /// When it last joined the queue.
    Duration queuedAt{};
    OrderNumber number = missingNumber;
    /// 0 stands for no order.
    OrderId id = 0;
    /// Attempts used up since it was last sent.
    std::uint8_t attempts = 0;
    std::uint8_t resends = 0;
    // Bits, so that two orders fit in a cache line.
    bool wasTaken : 1 = false;
    /// A second copy of an order that is done already.
    bool isDuplicate : 1 = false;
    /// Somebody placed it, and may want to know where it is.
    bool isFollowed : 1 = false;

    [[nodiscard]] bool isBroken() const { return number == missingNumber; }

    /// As it goes back from the dead letters. A missing number becomes `repair`, or with 0 the original one.
    [[nodiscard]] Order resent(OrderNumber repair) const {
        Order again = *this;
        if (isBroken()) {
            again.number = repair != 0 ? repair : originalNumber(id);
        }
        again.attempts = 0;
        ++again.resends;
        return again;
    }

    [[nodiscard]] Draw draw(const Scenario& scenario, Purpose purpose) const {
        const unsigned attempt = unsigned{resends} << 8U | (isDuplicate ? 0x80U : 0U) | attempts;
        return {scenario.seed, id, static_cast<std::uint16_t>(attempt), purpose};
    }
    [[nodiscard]] bool happens(const Scenario& scenario, Purpose purpose, double chance) const {
        return chance > 0 && draw(scenario, purpose).uniform() < chance;
    }

    bool operator==(const Order&) const = default;
};

/// The gate that an order comes through, which is also its handle. Those that wait at the start take turns.
inline HandleId gateOf(const Scenario& scenario, OrderId id) {
    const Scenario::Orders& orders = scenario.orders;
    if (orders.gates == 1) {
        return 0;
    }
    if (!orders.firstGate || id <= orders.waiting) {
        return static_cast<HandleId>((id - 1) % orders.gates);
    }
    const Draw luck(scenario.seed, id, 0, Purpose::Gate);
    return static_cast<HandleId>(
        luck.uniform() < *orders.firstGate ? 0 : 1 + static_cast<Count>(luck.bits() & 0xFFU) % (orders.gates - 1));
}

/// The handle after those of the gates.
inline HandleId retryHandle(const Scenario& scenario) {
    return static_cast<HandleId>(scenario.orders.gates);
}

inline Order makeOrder(const Scenario& scenario, OrderId id, Duration now) {
    Order order{.arrivedAt = now, .queuedAt = now, .id = id};
    if (!order.happens(scenario, Purpose::Broken, scenario.orders.broken)) {
        order.number = originalNumber(id);
    }
    return order;
}

} // namespace ql
