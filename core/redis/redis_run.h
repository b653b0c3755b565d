#pragma once

#include "core/redis/consumer.h"
#include "core/redis/order_book.h"
#include "core/redis/script_player.h"
#include "core/redis/server_load.h"
#include "core/redis/stage_feed.h"

namespace ql::redis {

/// A scenario on a real server: its producer and its workers run here, and whatever else uses the
/// same queue is seen too. One thread of its own does all the talking, so no call here waits for the server.
class RedisRun {
public:
    /// For a window the run begins paused and never ends. For a report it starts at once, and its
    /// status stays as it was at the end.
    enum class Audience : std::uint8_t { Window, Report };

    struct Status {
        Snapshot snapshot;
        View view = {};
        WallClock::time_point takenAt = WallClock::now();
        std::optional<Trouble> trouble = std::nullopt;
        ConsumeMode mode = ConsumeMode::LeaderFollowers;
        std::optional<ServerLoad> load = std::nullopt;
        std::optional<Duration> latency = std::nullopt;
        /// The script has ended and the backlog is empty, or the minutes are up.
        bool isFinished = false;
    };

    /// Without `takesModelledTime`, nothing waits for the clock. The setup's listener gets events
    /// with their times. Throws `Error` if the scenario cannot run on Redis.
    RedisRun(ConsumerSetup setup, Audience audience);
    ~RedisRun();
    RedisRun(const RedisRun&) = delete;
    RedisRun& operator=(const RedisRun&) = delete;

    /// Rethrows what the handler or the listener threw.
    [[nodiscard]] Status status();
    /// Waits for the next look at the server.
    [[nodiscard]] Status nextStatus();

    void act(const Command& command);
    /// This process's clock, producer and workers rest. The others go on.
    void setPaused(bool isPaused);
    void setMode(ConsumeMode mode, Count permits);

private:
    void threadMain();
    void post(std::function<void()> request);
    /// Returns when to come back.
    WallClock::time_point work(const std::vector<std::function<void()>>& requests);
    void produce(Duration time);
    void begin();
    void watch();
    void haltOrResume();
    [[nodiscard]] Duration minuteEnd() const { return oneMinute * (feed_.snapshot().closedMinutes + 1); }
    void passOn(const Command& command);
    void startConsumer();
    [[nodiscard]] Duration scriptTime();

    // Only for the run's own thread.
    Audience audience_;
    ConsumerSetup setup_;
    OrderBook book_;
    Queue queue_;
    Queue watcher_;
    ScriptPlayer script_;
    StageFeed feed_;
    LoadMeter meter_;
    std::unique_ptr<Consumer> consumer_;
    Count rejected_ = 0;
    Count looks_ = 0;
    WallClock::time_point measureAt_;
    WallClock::time_point lookAt_;
    std::optional<ServerLoad> load_;
    bool stopping_ = false;
    bool isInOutage_ = false;
    bool isPaused_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::function<void()>> requests_;
    Status status_;
    Count statusCount_ = 0;
    std::exception_ptr failure_;
    std::thread thread_;
};

} // namespace ql::redis
