#pragma once

#include "core/live/live_state.h"
#include "core/run/snapshot.h"

namespace ql {

/// The pool's event in a live run: a taxi has an order from the queue in hand.
struct Claim {
    WorkerId worker = 0;
    /// See `Delivery`.
    std::uint64_t epoch = 0;
};

/// Where the orders of a live run wait: in memory, or on a server.
///
/// A function that is given the run's lock may release it for a while. The others expect it, except where noted.
class Backend {
public:
    virtual ~Backend() = default;

    // For each taxi's own thread.

    /// Waits for orders, and has `Workers` handle each, until the taxi is dismissed. Without the lock.
    virtual void serve(WorkerId id) = 0;
    /// An attempt has ended.
    virtual void settle(const Moment& moment, WorkerId id, const Order& order, Outcome outcome) = 0;
    /// Loads the taxi with a further order that it has claimed along with the last, if there is one.
    virtual void loadNext(WorkerId /*id*/) {}
    /// Passes on what the taxi has settled, and gives back any order that it has not begun.
    virtual void sendSettlements(WorkerId /*id*/, Lock& /*lock*/) {}

    // For the script's thread.

    /// Puts the orders that wait at the start into the queue. If it is not done yet, it is called again.
    virtual bool open(Lock& /*lock*/) { return true; }
    virtual void offer(const Order& order, Lock& lock) = 0;
    /// The queue's own timers.
    [[nodiscard]] virtual Turn nextTurn(Duration now) const = 0;
    virtual void step(Phase phase, Lock& lock) = 0;
    /// `Resend` or `Discard`.
    virtual void handleDeadLetters(const Command& command, Lock& lock) = 0;
    virtual void closeMinute(Lock& /*lock*/) {}
    /// Sends what has been offered, and finds out what others have done. Returns when to call it again.
    virtual WallClock::time_point synchronise(Lock& /*lock*/, bool /*mayBeOver*/) {
        return WallClock::time_point::max();
    }

    // For any thread.

    /// Without the lock. The taxi's `serve` returns, or its next one does.
    virtual void dismiss(WorkerId id) = 0;
    /// Without the lock. Every `serve` returns, now and later.
    virtual void stop() = 0;
    /// Without the lock, once the script and the taxis have ended. It ends its own threads.
    virtual void close() {}
    /// `LiveState::isOpen` or the number of taxis has changed.
    virtual void recheck() = 0;

    /// Nothing is on its way between the queue and a taxi, or is about to be.
    [[nodiscard]] virtual bool isAtRest(bool isATaxiFree) const = 0;
    /// It holds no order that is still to be done.
    [[nodiscard]] virtual bool isEmpty() const = 0;
    /// Of the orders that no taxi has taken yet, or `never`.
    [[nodiscard]] virtual Duration oldestArrival() const = 0;
    /// It holds more than the limits allow.
    [[nodiscard]] virtual bool isOverfull() const { return false; }
    /// Adds the queue to a snapshot that has everything else.
    virtual void describe(Snapshot& snapshot) const = 0;
};

} // namespace ql
