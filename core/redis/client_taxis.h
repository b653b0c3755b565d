#pragma once

#include "core/redis/blocked_clients.h"
#include "core/redis/session.h"
#include "core/run/snapshot.h"

namespace ql::redis {

/// A taxi that is not one of this run's.
struct OtherTaxi {
    /// What it is known by from one look to the next.
    std::string owner;
    TaxiView taxi;
    bool isPlainClient = false;
};

/// The clients that use the queue's list with plain commands: this window's console, and whoever else blocks on it.
/// All of it expects the run's lock.
class ClientTaxis {
public:
    explicit ClientTaxis(Session& session) : session_(session) {}

    /// Asks the server who is blocked, unless it has just been asked or has refused to say.
    void refresh(Connection& connection, Lock& lock);
    /// A client of the console has taken this text off the list, and drives away with it.
    void notePop(const std::string& label, std::string_view text);
    /// Not numbered yet.
    [[nodiscard]] std::vector<OtherTaxi> taxis() const;

private:
    struct Pop {
        Order order;
        WallClock::time_point at;
    };

    Session& session_;
    std::vector<BlockedClient> listed_;
    WallClock::time_point nextListAt_;
    /// By label.
    std::map<std::string, Pop> pops_;
    /// The server gives no id to an order that is popped. These count down, away from its own.
    OrderId nextPopId_ = std::numeric_limits<OrderId>::max();
};

} // namespace ql::redis
