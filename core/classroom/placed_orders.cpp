#include "core/classroom/placed_orders.h"

namespace ql::classroom {

namespace {

PlacedOrder::State stateAfter(EventKind kind) {
    switch (kind) {
    case EventKind::Done:
        return PlacedOrder::State::Done;
    case EventKind::Dead:
        return PlacedOrder::State::DeadLetter;
    case EventKind::Resend:
        return PlacedOrder::State::Delayed;
    default:
        return PlacedOrder::State::Gone;
    }
}

} // namespace

std::vector<PlacedOrder> placedOrders(const Snapshot& snapshot) {
    std::vector<PlacedOrder> orders;
    const auto find = [&orders](OrderId id) {
        const auto found =
            std::ranges::lower_bound(orders, id, {}, [](const PlacedOrder& one) { return one.order.id; });
        return found != orders.end() && found->order.id == id ? &*found : nullptr;
    };
    for (std::size_t index = 0; index < snapshot.journal.fates.size(); ++index) {
        if (const Event& event = snapshot.journal.fates[index]; event.kind == EventKind::Arrive) {
            orders.push_back({event.order});
        } else if (PlacedOrder* placed = find(event.order.id)) {
            *placed = {event.order, stateAfter(event.kind), 0, event.worker, event.time - event.order.arrivedAt};
        }
    }
    // A second copy of an order that is done may be on its way too.
    const auto locate = [&find](OrderId id, PlacedOrder::State state, Count ahead, WorkerId taxi) {
        if (PlacedOrder* placed = find(id); placed != nullptr && placed->state == PlacedOrder::State::Delayed) {
            *placed = {placed->order, state, ahead, taxi};
        }
    };
    for (const Position& position : snapshot.positions) {
        locate(position.order, PlacedOrder::State::Waiting, position.ahead, 0);
    }
    for (const TaxiView& taxi : snapshot.taxis) {
        if (taxi.order && taxi.order->isFollowed) {
            locate(taxi.order->id, PlacedOrder::State::InTaxi, 0, taxi.id);
        }
    }
    return orders;
}

Count ordersPlacedBy(const Scenario& scenario) {
    Count orders = 0;
    for (const Action& action : scenario.actions) {
        orders += action.command.kind == Command::Kind::PlaceOrders ? action.command.value : 0;
    }
    return orders;
}

} // namespace ql::classroom
