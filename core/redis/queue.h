#pragma once

#include "core/model/event.h"
#include "core/redis/connection.h"

#include <optional>
#include <span>

namespace ql::redis {

/// A larger message becomes a dead letter.
inline constexpr std::size_t longestMessage = std::size_t{64} << 10U;

/// The first number in a text, or `missingNumber`.
OrderNumber numberIn(std::string_view text);

/// A message that has been taken from the list: claimed, delayed or dead.
struct Message {
    Order order;
    std::string text;
    /// A claim's owner, or the name of the cause.
    std::string note = {};
    /// On the server's clock.
    std::chrono::milliseconds at{};
    std::chrono::milliseconds dueIn{};
};

/// How a claim ends.
struct Settlement {
    enum class Verdict : std::uint8_t { Done, Retry, Dead, Lost, Release };
    Order order;
    Verdict verdict = Verdict::Done;
    Cause cause = Cause::None;
    Duration delay{};
};

/// The model's own decision on an attempt that has failed or whose lease has run out.
Settlement afterFailure(const Scenario& rules, const Order& order, Cause cause);

struct Heartbeat {
    std::optional<Duration> nextRetryIn;
    std::vector<Message> expired;
};

struct Presence {
    std::string process;
    std::string text;
};

/// The queue at one moment. Its lists hold only their first entries, and those only in part.
struct View {
    std::chrono::milliseconds time{};
    Count waiting = 0;
    Count claimed = 0;
    Count delayed = 0;
    Count permitsTaken = 0;
    Count done = 0;
    Count dead = 0;
    Count lost = 0;
    Count attempts = 0;
    Words front = {};
    std::vector<Message> claims = {};
    std::vector<Message> soonest = {};
    std::vector<Message> deadLetters = {};
    std::vector<Presence> workers = {};

    [[nodiscard]] Count backlog() const { return waiting + claimed + delayed; }
};

/// A reliable queue on a server, through one connection. It touches only keys under its own
/// prefix. Everything throws `Error`. queue.lua holds the server's half.
class Queue {
public:
    explicit Queue(Address address, CommandLog* log = nullptr) : connection_(std::move(address), log) {}

    /// Returns the new size. If they do not all fit, none is pushed.
    Count push(std::span<const std::string> texts, std::optional<Count> capacity = std::nullopt);
    Count size() { return run({"size"}).number; }
    /// Waiting, claimed or delayed.
    Count unfinished() { return run({"unfinished"}).number; }
    /// For good, with no acknowledgement.
    std::optional<std::string> pop();
    std::optional<std::string> blockingPop(Duration timeout);

    /// Blocks until an order has been moved to where the next claim finds it.
    bool awaitOrder(Duration timeout);
    /// The same, but it answers at once.
    bool pollForOrder();
    /// `popped` registers a text from `blockingPop`, in place of taking any.
    std::vector<Message> claim(Count most, Duration lease, const std::string& owner,
                               const std::optional<std::string>& popped = std::nullopt);
    /// Returns how many of them were still the caller's to settle.
    Count settle(std::span<const Settlement> settlements);
    /// `held` are the ids and the permits whose leases are renewed.
    Heartbeat tend(const Presence& presence, Duration lease, const Words& held);
    void leave(const std::string& process) { run({"leave", process}); }

    /// A counting semaphore for all processes. A token has a slash in it.
    bool acquire(const std::string& token, Count limit, Duration lease);
    void release(const std::string& token) { run({"release", token}); }

    /// One with no number gets `number`, or with 0 the one that goes with its id.
    void resend(const std::vector<OrderId>& ids, OrderNumber number);
    void discard(const std::vector<OrderId>& ids);

    View look();
    /// Deletes all of this queue's keys.
    void clear() { run({"clear"}); }

    [[nodiscard]] Connection& connection() { return connection_; }

private:
    Reply run(const Words& arguments);
    Reply runScript(const Words& arguments);
    void verifyKeys();

    Connection connection_;
    bool isVerified_ = false;
};

} // namespace ql::redis
