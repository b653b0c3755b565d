#pragma once

#include "core/os/sockets.h"
#include "core/pool/event_handler.h"
#include "core/pool/leadership.h"

#include <cstddef>
#include <optional>

namespace ql {

template <class Event>
class HandleSet;

/// A source of events that the system can wait on: a socket, or a wake-up that another thread signals.
/// It is suspended while a thread is in `isReady` or `take`, so those two need no lock against each other.
template <class Event>
class Handle {
public:
    /// The handler must outlive the pool's threads.
    explicit Handle(EventHandler<Event>& handler) : handler_(handler) {}
    virtual ~Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    /// The leader asks this once it has been woken, as a readable socket need not hold a whole event.
    virtual bool isReady() { return true; }
    /// Takes one event. Empty if it has been withdrawn since it was selected.
    virtual std::optional<Event> take(ThreadId thread) = 0;
    /// The handler has returned, or has failed the event.
    virtual void finish(const Event& /*event*/, bool /*hasFailed*/) {}

    [[nodiscard]] EventHandler<Event>& handler() const { return handler_; }
    /// A set counts its handles from 0, as they are added.
    [[nodiscard]] std::size_t id() const { return id_; }

private:
    friend class HandleSet<Event>;

    EventHandler<Event>& handler_;
    std::size_t id_ = 0;

    // The rest is guarded by the set's mutex.
    std::optional<os::SocketId> socket_;
    bool isWatched_ = false;
    bool isQueued_ = false;
    /// It was signalled while it was suspended.
    bool isDeferred_ = false;
    int suspensions_ = 0;
};

} // namespace ql
