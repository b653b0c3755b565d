#pragma once

#include "core/model/event.h"
#include "core/redis/connection.h"

#include <array>
#include <span>

namespace ql::redis {

/// A larger message becomes a dead letter. claim.lua knows this number too.
inline constexpr std::size_t longestMessage = std::size_t{64} << 10U;

/// The keys of a queue, after its prefix, in the order of the scripts' KEYS.
inline constexpr auto keyNames =
    std::to_array<std::string_view>({"orders", "inbox", "returning", "claims", "totals", "log", "leases", "delayed",
                                     "parked", "dead", "workers", "permits"});

/// The first number in a text, or `missingNumber`.
OrderNumber numberIn(std::string_view text);

struct Message {
    Order order;
    /// Whole in a claim that has just been made. Anywhere else, only its start.
    std::string text = {};
    /// Of a claim: what its owner settles it with.
    std::string token = {};
    Cause cause = Cause::None;
    /// On the server's clock: when it was claimed or buried, or is due.
    std::chrono::milliseconds at{};

    /// Of a claim: "process/taxi".
    [[nodiscard]] std::string_view owner() const;
    /// Of a claim: it was popped for good, and is on record only so that a stage can show and count it.
    [[nodiscard]] bool isUnacknowledged() const { return token.find('!') != std::string::npos; }
};

struct ClaimRequest {
    std::string owner;
    Count most = 1;
    Duration lease{};
    /// A blocking call has just moved an order to the inbox.
    bool isInInbox = false;
    /// A text from `BLPOP`, to put on record in place of taking any.
    std::optional<std::string> popped = std::nullopt;
    /// The tokens of claims that are done.
    Words done = {};
};

struct Claimed {
    /// See `Delivery`.
    std::uint64_t epoch = 0;
    std::vector<Message> messages = {};
};

/// How a claim ends.
struct Settlement {
    enum class Verdict : std::uint8_t {
        Done,
        Retry,  ///< after `delay`
        Return, ///< to the back, at once
        Dead,
        Lost,
        Release, ///< to the front
    };

    std::string token;
    /// With any attempt counted that it has used up.
    Order order;
    Verdict verdict = Verdict::Done;
    Cause cause = Cause::None;
    Duration delay{};
};

enum class Whose : std::uint8_t { Own, Expired };

struct Presence {
    std::string process;
    std::string text;
};

struct Tended {
    std::optional<Duration> nextRetryIn;
    /// In the list itself, where a blocked client would have got them.
    Count listed = 0;
    Count permitsTaken = 0;
    Claimed expired = {};
};

struct Counts {
    std::chrono::milliseconds time{};
    Count waiting = 0;
    Count claimed = 0;
    Count delayed = 0;
    Count permitsTaken = 0;
    /// Those that have not been discarded.
    Count deadLetters = 0;
    Count done = 0;
    Count dead = 0;
    Count lost = 0;
    Count failed = 0;
    /// That of the next order to be pushed.
    Count nextId = 1;
    Count logged = 0;
    std::uint64_t epoch = 0;

    [[nodiscard]] Count backlog() const { return waiting + claimed + delayed; }
};

/// What the server has recorded.
struct LogEntry {
    EventKind kind = EventKind::Take;
    /// A process, a taxi of one, or "-" for a timer.
    std::string actor;
    Message message;
    Duration retryIn{};
};

/// The queue at one moment. Its lists hold only their first entries.
struct View : Counts {
    std::vector<Message> front = {};
    std::vector<Message> claims = {};
    std::vector<Message> soonest = {};
    std::vector<Presence> workers = {};
    std::vector<LogEntry> log = {};
};

/// A reliable queue on a server, through one connection. It touches only keys under its own
/// prefix. Everything throws `Error`. The Lua files beside this one hold the server's half.
class Queue {
public:
    explicit Queue(Address address, CommandLog* log = nullptr);

    /// Returns the new size. If they do not all fit, none is pushed.
    Count push(std::span<const std::string> texts, std::optional<Count> capacity = std::nullopt);
    /// With a plain `RPUSH`, for texts that are known to be new.
    void append(std::span<const std::string> texts);
    Count size() { return run({"size"}).number; }

    /// For good, with no acknowledgement. It waits for one for up to `patience`.
    std::optional<std::string> pop(Duration patience = {});

    /// Undoes a pop.
    void putBack(const std::string& text) { connection_.call({"LPUSH", keys_[0], text}); }

    /// Sends a command that blocks until there is an order: `BLMOVE` to the inbox, or else `BLPOP`.
    /// `endWait` reads its reply, once the connection's socket is readable.
    void beginWait(bool isAcknowledged);
    /// The order's text.
    std::string endWait();
    /// Hangs up. Returns the text if the server had answered by the time that it noticed.
    std::optional<std::string> abandonWait();
    /// Moves an order to the inbox, if there is one.
    bool pollForOrder();

    Claimed claim(const ClaimRequest& request);
    /// Sends so many claims, each a command of its own, without waiting for their replies. One `claim` must
    /// have worked before, and no other call may come until all are received. An error drops the rest.
    void sendClaims(const ClaimRequest& request, Count times);
    Claimed receiveClaims(const std::string& owner, Count times);
    /// Returns how many of them were still there to settle.
    Count settle(const std::string& actor, std::span<const Settlement> settlements, Whose whose = Whose::Own);
    /// Ends the delay of an order that waits for its next attempt.
    void retry(const std::string& actor, const Order& order);
    /// `held` are the tokens of the claims and the permits whose leases are renewed.
    Tended tend(const Presence& presence, Duration lease, const Words& held);
    void leave(const std::string& process) { run({"leave", process}); }

    /// A counting semaphore for all processes. A token has no space in it.
    bool acquire(const std::string& token, Count limit, Duration lease);
    void release(const std::string& token) { run({"release", token}); }

    /// Those of these ids, or with none all of them, each once and the oldest first.
    std::vector<Message> deadLetters(const std::vector<OrderId>& ids = {});
    /// Each goes back as `order`, which must have a number.
    void resend(const std::string& actor, std::span<const Message> letters, std::span<const Order> orders);
    void discard(const std::string& actor, std::span<const Message> letters);

    Counts count();
    /// With the log after its entry `seen`. The server keeps a log only while somebody looks.
    View look(std::optional<Count> seen = std::nullopt);
    /// How many orders each of these processes has finished while somebody looked.
    std::vector<Count> doneBy(const Words& processes);
    /// Deletes all of this queue's keys, whatever they hold.
    void clear();
    /// Any call does so when it has to. A class's students may not, and depend on their teacher's connection for it.
    void loadScripts();

    [[nodiscard]] Connection& connection() { return connection_; }

private:
    Reply run(const Words& arguments);
    Reply runScript(const Words& arguments);
    [[nodiscard]] Words commandFor(const Words& arguments) const;
    void verifyKeys();

    Connection connection_;
    Words keys_;
    bool isVerified_ = false;
};

} // namespace ql::redis
