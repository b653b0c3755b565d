#pragma once

#include "core/run/snapshot.h"

namespace ql::classroom {

/// Where an order that somebody placed is now.
struct PlacedOrder {
    enum class State : std::uint8_t {
        Waiting,
        /// Held back by the app, waiting for another attempt, or too far back to be counted.
        Delayed,
        InTaxi,
        Done,
        DeadLetter,
        /// Refused, expired, lost or discarded.
        Gone,
    };

    Order order;
    State state = State::Delayed;
    /// While it waits: how many are before it at its gate.
    Count ahead = 0;
    /// That has it, or had it.
    WorkerId taxi = 0;
    /// From its arrival to its invoice.
    Duration took{};
};

/// In the order in which they were placed.
std::vector<PlacedOrder> placedOrders(const Snapshot& snapshot);

/// How many orders the scenario's actions place, now or later.
Count ordersPlacedBy(const Scenario& scenario);

} // namespace ql::classroom
