#pragma once

namespace ql {

/// The application's part of the pattern: what to do with one event.
/// It runs on the thread that took the event, with no lock held, so on several threads at once.
template <class Event>
class EventHandler {
public:
    virtual ~EventHandler() = default;
    virtual void handleEvent(const Event& event) = 0;
};

} // namespace ql
