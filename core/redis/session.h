#pragma once

#include "core/live/live_state.h"
#include "core/model/delivery.h"
#include "core/redis/consume_mode.h"
#include "core/redis/order_book.h"
#include "core/redis/queue.h"

#include <deque>
#include <unordered_map>

namespace ql::redis {

/// The most orders that a taxi claims at once.
inline constexpr Count largestBatch = 128;

inline constexpr std::chrono::milliseconds troublePause{200};

/// What a run keeps asking the server about.
enum class Interest : std::uint8_t {
    /// Only whether any work is left. Its snapshots count nothing.
    Nothing,
    Totals,
    /// Also the list, the dead letters and other programs' taxis.
    Stage,
};

/// How a run uses a server.
struct Setup {
    Address address;
    ConsumeMode mode = ConsumeMode::LeaderFollowers;
    Count permits = 2;
    /// A taxi claims more than one only while orders take less time than a round trip.
    Count batch = largestBatch;
    /// The name of its taxis on a stage.
    std::string label = {};
    Interest interest = Interest::Totals;
    /// Whether the handler finished an order whose worker then died, so that it must not be buried. It may be empty.
    std::function<bool(const Delivery&)> wasHandled = {};
    /// It may be null.
    CommandLog* log = nullptr;
    Tenancy tenancy = Tenancy::Shared;
    /// What the server already has counts towards the scenario's starting backlog.
    bool topsUp = false;
};

/// What the threads of one run know about their server. All of it expects the run's lock.
class Session {
public:
    struct Held {
        Order order;
        /// Sorts the claims as they stood in the list. A new order's id does that, and a retry came after the last new
        /// one.
        std::pair<OrderId, Count> place;
    };

    Session(LiveState& runState, Setup chosen);

    /// A connection that lasts as long as the session. It connects when it is first used.
    Queue& newQueue(bool isLogged = true) {
        return queues_.emplace_back(setup.address, isLogged ? setup.log : nullptr);
    }
    /// Frees every thread that is waiting for the server, for good.
    void hangUp();

    /// Calls `exchange` without the lock. Returns false if the server gave trouble.
    bool talk(Lock& lock, const std::function<void()>& exchange);
    /// The same, again and again, until it works or the run stops.
    bool insist(Lock& lock, const std::function<void()>& exchange);
    /// Between two tries.
    void pause(Lock& lock);

    void hold(const Message& claim);
    [[nodiscard]] std::string ownerOf(WorkerId id) const { return process + '/' + std::to_string(id); }

    LiveState& state;
    Setup setup;
    const std::string process;
    /// How soon others take over this process's claims if it dies. A taxi's crash goes by the run's clock instead.
    const Duration lease;
    /// What is wrong with the server just now.
    std::optional<Trouble> trouble;
    /// The claims whose leases this process renews, by token.
    std::unordered_map<std::string, Held> held;
    Count claimsMade = 0;
    Count permitsReleased = 0;
    OrderBook book;
    /// The labels of this window's console clients that block on the queue.
    Words consoleWaiters;

    // So that the run's clock can wait for the server.
    /// Orders in the list, as far as is known here.
    Count unclaimed = 0;
    /// The script's calls that are under way and change the list.
    Count exchanges = 0;

private:
    std::deque<Queue> queues_;
    OrderId lastNewId_ = 0;
    bool hasHungUp_ = false;
};

/// What becomes of a claim whose worker has died, once its lease is over.
Settlement afterCrash(const Scenario& scenario, const Message& claim);

} // namespace ql::redis
