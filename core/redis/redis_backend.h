#pragma once

#include "core/redis/heartbeat.h"
#include "core/redis/name_tally.h"
#include "core/redis/server_load.h"
#include "core/redis/server_stage.h"
#include "core/redis/server_totals.h"

#include <future>

namespace ql::redis {

/// What a viewer is told of the server.
struct ServerStatus {
    View view = {};
    /// The first few.
    std::vector<Message> deadLetters = {};
    std::optional<Trouble> trouble = std::nullopt;
    ConsumeMode mode = ConsumeMode::LeaderFollowers;
    std::optional<ServerLoad> load = std::nullopt;
    /// On the run's clock: the median of the latest waits.
    std::optional<Duration> latency = std::nullopt;
    /// Only on a shared server.
    std::vector<NamedWork> tally = {};
};

/// The queue of a live run on a server, which other programs may use too. It keeps trying through any trouble.
class RedisBackend final : public Backend {
public:
    RedisBackend(LiveState& state, Workers& workers, Setup setup);

    void serve(WorkerId id) override { rank_.serve(id); }
    void settle(const Moment& moment, WorkerId id, const Order& order, Outcome outcome) override;
    void loadNext(WorkerId id) override;
    void sendSettlements(WorkerId id, Lock& lock) override;

    bool open(Lock& lock) override;
    void offer(const Order& order, Lock& lock) override;
    [[nodiscard]] Turn nextTurn(Duration now) const override;
    void step(Phase phase, Lock& lock) override;
    void handleDeadLetters(const Command& command, Lock& lock) override;
    void closeMinute(Lock& lock) override;
    WallClock::time_point synchronise(Lock& lock, bool mayBeOver) override;

    void dismiss(WorkerId id) override { rank_.dismiss(id); }
    void stop() override;
    void close() override;
    void recheck() override;

    [[nodiscard]] bool isAtRest(bool isATaxiFree) const override;
    [[nodiscard]] bool isEmpty() const override;
    [[nodiscard]] Duration oldestArrival() const override { return session_.book.oldestArrival(); }
    void describe(Snapshot& snapshot) const override;

    // Without the lock.
    [[nodiscard]] ServerStatus status();
    /// A taxi that has an order changes over once it is done.
    void setMode(ConsumeMode mode, Count permits);
    /// The console's clients that block on the queue, and what one has taken off it.
    void noteConsoleWaiters(Words labels);
    void noteConsolePop(const std::string& label, std::string_view text);

private:
    /// What a taxi has claimed, and what it has to tell the server.
    struct Hand {
        std::vector<Message> claimed = {};
        std::size_t next = 0;
        WallClock::time_point since = {};
        Words done = {};
        std::vector<Settlement> settlements = {};
        /// They become timers once the server has them.
        std::multimap<Duration, Settlement> retries = {};
    };

    Claim receive(WorkerId id, Claimed claimed);
    void reportEnd(const Moment& moment, WorkerId id, const Settlement& settlement);
    void enqueue(const Order& order, Lock& lock);
    void push(Lock& lock);
    void reject(std::span<const Order> orders, Cause cause);
    void sendOverdue(Lock& lock);
    bool look(Lock& lock);
    void describeCrashedClaims(Snapshot& snapshot) const;
    void watchStage(Lock& lock);
    /// The server has heard all that the taxis have done.
    [[nodiscard]] bool isQuiet() const;

    Session session_;
    LiveState& state_;
    Workers& workers_;
    TaxiRank rank_;
    std::vector<Hand> hands_{limits::workers + 1};
    /// For the taxis whose own connection is not free just then.
    Queue& settleQueue_;
    std::mutex settleMutex_;
    /// This process's retries and crashed claims return by the run's clock, whatever its speed.
    std::multimap<Duration, Settlement> timers_;

    // The script's thread pushes and looks.
    Queue& scriptQueue_;
    Queue& lookQueue_;
    Count stocked_ = 0;
    /// The backlog at the first look.
    std::optional<Count> found_;
    std::vector<Order> unsent_;
    /// Sent to a server that froze before it answered. It may yet carry them out.
    std::vector<Order> unanswered_;
    /// Timers that are due, and that the server has not been told of.
    std::vector<Settlement> overdue_;
    Count nextId_ = 0;
    Count rejected_ = 0;
    /// When this process last finished an order, if it has since the last look.
    std::optional<Duration> lastLeftAt_;
    /// A look has found work that this process knows nothing of.
    bool areOthersBusy_ = false;
    Count claimsAtLook_ = 0;
    WallClock::time_point lookedAt_;
    ServerTotals totals_;
    ServerStage stage_;
    NameTally tally_;
    /// How the free taxis waited when the run last stood still. It gives up its blocked calls and its
    /// permits then, so that others get the orders, but the picture must not change.
    struct Stillness {
        std::map<WorkerId, bool> wasRefusedAPermit = {};
        Count permitsTaken = 0;
    };
    std::optional<Stillness> stillness_ = Stillness{};
    LoadMeter meter_;
    std::optional<ServerLoad> load_;
    std::optional<WallClock::time_point> measuredAt_;
    Count looks_ = 0;

    std::promise<void> closed_;
    std::future<void> watchdog_;
    /// Last, as its thread uses the rest.
    Heartbeat heartbeat_;
};

} // namespace ql::redis
