#pragma once

#include "core/redis/private_server.h"
#include "core/redis/redis_run.h"

namespace ql {

struct RedisChoice {
    /// Empty for a private server.
    std::optional<redis::Address> address = std::nullopt;
    /// The taxis' name on other stages. Empty for the computer's.
    std::string label = {};
    /// A helper brings workers and sends no orders.
    bool isHelper = false;
};

/// The window's connection to a server: the run on it, and what has been measured there.
class RedisLink {
public:
    struct Measurement {
        std::optional<redis::ServerLoad> load;
        std::optional<Duration> latency;
    };

    /// Throws `redis::Error`. `handler` must outlive it.
    RedisLink(RedisChoice choice, EventHandler<Delivery>* handler);

    /// Paused. A private server's queue is emptied first; a shared one never is. Throws `redis::Error`.
    void start(Scenario scenario, std::optional<redis::ConsumeMode> mode);
    void setPlaying(bool isPlaying);
    void setMode(redis::ConsumeMode mode, Count permits);
    void act(const Command& command) { run_->act(command); }
    /// The latest look at the server, with the taxis moved on to this instant.
    Snapshot snapshot();

    [[nodiscard]] bool isPlaying() const { return isPlaying_; }
    [[nodiscard]] bool isHelper() const { return isHelper_; }
    [[nodiscard]] const std::string& label() const { return setup_.label; }
    [[nodiscard]] bool isPrivate() const { return server_ != nullptr; }
    [[nodiscard]] const redis::Address& address() const { return setup_.address; }
    [[nodiscard]] redis::ConsumeMode mode() const { return setup_.mode; }
    [[nodiscard]] Count permits() const { return setup_.permits; }
    /// As of the last snapshot.
    [[nodiscard]] const redis::RedisRun::Status& status() const { return status_.value(); }
    [[nodiscard]] const Measurement& measured(redis::ConsumeMode mode) const {
        return measured_.back().second[static_cast<std::size_t>(mode)];
    }
    [[nodiscard]] redis::Words commands() { return log_.lines(); }

private:
    std::unique_ptr<redis::PrivateServer> server_;
    bool isHelper_;
    redis::CommandLog log_;
    redis::ConsumerSetup setup_;
    std::unique_ptr<redis::RedisRun> run_;
    std::optional<redis::RedisRun::Status> status_;
    /// Only figures of one scenario compare. The current one comes last.
    std::vector<std::pair<Scenario, std::array<Measurement, redis::consumeModeNames.size()>>> measured_;
    bool isPlaying_ = false;
};

} // namespace ql
