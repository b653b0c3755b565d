#pragma once

#include "core/pool/handle.h"

#include <map>

namespace ql {

/// The application's part of the pattern: what to do with one event.
/// It runs on the thread that took the event, with no lock held, so on several threads at once.
template <class Event>
class EventHandler {
public:
    virtual ~EventHandler() = default;
    virtual void handleEvent(const Event& event) = 0;
};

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
