#pragma once

#include "core/engine/pace.h"
#include "core/model/fleet.h"
#include "core/pool/event_handler.h"
#include "core/redis/queue.h"
#include "core/redis/roster.h"

#include <condition_variable>
#include <functional>
#include <thread>

namespace ql::redis {

struct ConsumerSetup {
    Address address;
    /// The workers and their rate, the failures, the attempts, the retry delays and the lease.
    Scenario rules = {};
    ConsumeMode mode = ConsumeMode::LeaderFollowers;
    Count permits = 2;
    /// Whether an attempt takes the workers' modelled time, or only what its real work takes.
    bool takesModelledTime = false;
    /// Shortens that time and the retry delays.
    double speed = 1;
    bool startsHalted = false;
    /// The name of its taxis on a stage.
    std::string label = {};

    // Each may be null or empty, and is used from several threads at once.
    EventHandler<Delivery>* handler = nullptr;
    /// Whether the handler finished an order whose worker then died, so that it must not be buried.
    std::function<bool(const Order&)> wasHandled = {};
    /// Its events carry no time.
    EventSink* listener = nullptr;
    CommandLog* log = nullptr;
};

/// The workers of one process. They keep trying through any failure of the server.
class Consumer {
public:
    explicit Consumer(ConsumerSetup setup);
    /// Gives back what has not been begun or is only waiting out its modelled time. It takes well
    /// under a second, even if the server has frozen.
    ~Consumer();
    Consumer(const Consumer&) = delete;
    Consumer& operator=(const Consumer&) = delete;

    /// Those that concern the workers: their number and rate, a removal, a crash.
    void apply(const Command& command);
    void setHalted(bool isHalted);

    [[nodiscard]] const std::string& process() const { return process_; }
    [[nodiscard]] Roster roster();
    /// What is wrong with the server just now.
    [[nodiscard]] std::optional<Trouble> trouble();
    /// Rethrows what the handler or the listener threw. The workers have stopped then.
    void rethrowFailure();

private:
    using Lock = std::unique_lock<std::mutex>;
    using Batch = std::vector<Message>;

    struct Seat {
        Seat(WorkerId number, const ConsumerSetup& setup) : id(number), queue(setup.address, setup.log) {}

        WorkerId id;
        Queue queue;
        std::thread thread;
        std::condition_variable wakeUp;
        bool isWanted = true;
        bool isCrashed = false;
        bool isWaitingOnServer = false;
        bool holdsPermit = false;
        std::vector<OrderId> inHand;
        /// The modelled time of its attempt, and what was left of it when it last set off.
        Duration serviceTime{};
        Duration timeLeft{};
        std::optional<WallClock::time_point> setOffAt;
        /// It grows while orders take less time than a round trip, and is 1 otherwise.
        Count batchSize = 1;
    };
    class Host;

    // consumer.cpp: the threads. All that take the lock expect it held, and return with it held.
    void runThread(const std::string& name, const std::function<void(Lock&)>& loop);
    void workerLoop(Seat& seat, Lock& lock);
    void process(Seat& seat, const Batch& batch, Lock& lock);
    bool passModelledTime(Seat& seat, const Order& order, Lock& lock);
    Settlement attempt(WorkerId worker, const Order& order);
    void settle(const std::vector<Settlement>& settlements, Lock& lock);
    void heartbeatLoop(Lock& lock);
    Duration beat(const Presence& presence, const Words& held);
    /// Runs `talk` without the lock. Returns false, after a pause, if the server gave trouble.
    bool talkToServer(Lock& lock, const std::function<void()>& talk);
    void setWorkers(Count count);
    void stop();
    void wakeAll();
    void report(EventKind kind, WorkerId worker, const Order& order = {}, Cause cause = Cause::None,
                std::int64_t value = 0) const;
    [[nodiscard]] bool isActive(const Seat& seat) const {
        return !stopping_ && !isHalted_ && seat.isWanted && !seat.isCrashed;
    }
    [[nodiscard]] Roster lockedRoster() const;
    [[nodiscard]] std::string ownerOf(const Seat& seat) const;

    // consume_modes.cpp: the ways to wait. Each may return with nothing, and is then called again.
    Batch fetch(Seat& seat, Lock& lock);
    Batch receive(Seat& seat, Queue& queue, Lock& lock);
    Batch blockWithPermit(Seat& seat, Lock& lock);
    Batch leadOrFollow(Seat& seat, Lock& lock);
    Batch popForGood(Seat& seat, Lock& lock);

    ConsumerSetup setup_;
    std::string process_;
    /// The leader's handle.
    Queue sharedQueue_;
    Queue heartbeatQueue_;
    std::mutex settleMutex_;
    Queue settleQueue_;

    std::mutex mutex_;
    std::deque<Seat> seats_;
    PoolModel pool_{HandleSetModel{1}, Rank::FirstInFirstOut};
    Rate rate_;
    bool isHalted_;
    bool stopping_ = false;
    /// One thread of a process at a time asks the server for a permit, and the others sleep.
    bool isAskingForPermit_ = false;
    Count permitsReleased_ = 0;
    bool isBeatWanted_ = false;
    int threadsRunning_ = 0;
    std::optional<Trouble> trouble_;
    std::exception_ptr failure_;
    std::condition_variable changed_;
    std::thread heartbeat_;
};

} // namespace ql::redis
