#pragma once

#include <exception>

namespace ql {

/// A handler throws this to fail one event, and its thread goes on to the next.
/// Any other exception stops the pool.
class EventFailed : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "the event failed"; }
};

/// The application's part of the pattern: what to do with one event.
/// It runs on the thread that took the event, with no lock held, so on several threads at once.
template <class Event>
class EventHandler {
public:
    virtual ~EventHandler() = default;
    virtual void handleEvent(const Event& event) = 0;
};

} // namespace ql
