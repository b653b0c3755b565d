#pragma once

#include "core/model/order.h"
#include "core/pool/event_handler.h"

#include <map>

namespace ql {

/// An invoice to make: the real work that a taxi's thread does for an order.
struct Delivery {
    Order order;
    WorkerId worker = 0;
    /// When the attempt ends.
    Duration at{};
    HandleId handle = 0;
    /// A queue on a server that is emptied counts its ids from 1 again, under another epoch.
    std::uint64_t epoch = 0;

    bool operator==(const Delivery&) const = default;
};

/// Returns false if the handler fails the attempt.
inline bool deliver(EventHandler<Delivery>& handler, const Delivery& delivery) {
    try {
        handler.handleEvent(delivery);
    } catch (const EventFailed&) {
        return false;
    }
    return true;
}

/// Gives each handle its own handler. The event says which handle it came from.
template <class Event>
class HandlerTable final : public EventHandler<Event> {
public:
    /// Before the threads start. The handler must outlive them.
    void attach(HandleId handle, EventHandler<Event>& handler) { handlers_[handle] = &handler; }

    void handleEvent(const Event& event) override { handlers_.at(event.handle)->handleEvent(event); }

private:
    std::map<HandleId, EventHandler<Event>*> handlers_;
};

} // namespace ql
