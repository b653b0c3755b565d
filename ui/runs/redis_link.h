#pragma once

#include "core/engine/run_source.h"
#include "core/redis/client_monitor.h"
#include "core/redis/redis_run.h"
#include "core/redis/servers/class_server.h"
#include "core/redis/servers/private_server.h"

namespace ql {

struct RedisChoice {
    /// Empty for a private server.
    std::optional<redis::Address> address = std::nullopt;
    /// The taxis' name on other stages. Empty for the computer's.
    std::string label = {};
    /// A helper brings workers and sends no orders.
    bool isHelper = false;
    /// The server at `address`, if this window hosts it.
    std::shared_ptr<redis::ClassServer> hosted = nullptr;
};

/// The window's connection to a server: the run on it, and what has been measured there.
class RedisLink final : public RunSource {
public:
    struct Measurement {
        std::optional<redis::ServerLoad> load;
        std::optional<Duration> latency;
    };

    /// Throws `redis::Error`. `handler` must outlive it.
    RedisLink(RedisChoice choice, EventHandler<Delivery>* handler);

    /// Paused. A private server's queue is emptied first. A shared one's is topped up to the starting backlog, and a
    /// hosted server that is in trouble is started anew. Throws `redis::Error`.
    void start(Scenario scenario, std::optional<redis::ConsumeMode> mode);
    /// For everybody. `start` must follow. Throws `redis::Error`.
    void emptyQueue();
    void setMode(redis::ConsumeMode mode, Count permits);
    /// Until the next start, `commands` has those of the student's program too. Only on a private server.
    void logOtherClients();
    void noteConsoleWaiters(redis::Words labels) { run_->server().noteConsoleWaiters(std::move(labels)); }
    void noteConsolePop(const std::string& label, std::string_view text) { run_->server().noteConsolePop(label, text); }

    [[nodiscard]] RunStatus status() override;
    [[nodiscard]] RunSummary summary() override { return RunSummary(last_.value()); }
    [[nodiscard]] Refused refusalOf(Ability ability) const override;
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor) override { return run_->run().osThreadId(actor); }
    Refused play() override;
    void pause() override { setPlaying(false); }
    Refused act(const Command& command) override;
    Refused tellStory(OrderId /*id*/, const StoryListener& /*listener*/) override { return Refusal::KeepsNoHistory; }

    /// The teacher has paused, and the class is working off the backlog.
    [[nodiscard]] bool isDraining() const { return isDraining_; }
    [[nodiscard]] bool isHelper() const { return isHelper_; }
    [[nodiscard]] const std::string& label() const { return setup_.label; }
    [[nodiscard]] bool isPrivate() const { return server_ != nullptr; }
    [[nodiscard]] bool isStandIn() const { return server_ && server_->isStandIn(); }
    /// Null unless this window hosts the server.
    [[nodiscard]] const redis::ClassServer* hosted() const { return hosted_.get(); }
    [[nodiscard]] redis::Tenancy tenancy() const { return setup_.tenancy; }
    [[nodiscard]] const redis::Address& address() const { return setup_.address; }
    [[nodiscard]] redis::ConsumeMode mode() const { return setup_.mode; }
    [[nodiscard]] Count permits() const { return setup_.permits; }
    /// As of the last snapshot.
    [[nodiscard]] const redis::ServerStatus& server() const { return status_; }
    /// What is wrong with the server and what to do, in the language of the moment. Empty if all is well.
    [[nodiscard]] std::function<QString()> alarm() const;
    [[nodiscard]] const Measurement& measured(redis::ConsumeMode mode) const {
        return measured_.back().second[static_cast<std::size_t>(mode)];
    }
    [[nodiscard]] std::vector<redis::LoggedCommand> commands() { return log_.commands(); }

private:
    [[nodiscard]] Snapshot look() override;
    void setPlaying(bool isPlaying);
    [[nodiscard]] bool hasHostedServerFailed() const { return hosted_ && (status_.trouble || !hosted_->isRunning()); }
    void startWithTheClass(const Snapshot& seen);
    void keepUpWithTheClass(const Snapshot& seen);

    std::unique_ptr<redis::PrivateServer> server_;
    std::shared_ptr<redis::ClassServer> hosted_;
    bool isHelper_;
    redis::CommandLog log_;
    std::unique_ptr<redis::ClientMonitor> monitor_;
    EventHandler<Delivery>* handler_;
    redis::Setup setup_;
    std::unique_ptr<redis::RedisRun> run_;
    redis::ServerStatus status_;
    std::optional<Snapshot> last_;
    /// Only figures of one scenario compare. The current one comes last.
    std::vector<std::pair<Scenario, std::array<Measurement, redis::consumeModeNames.size()>>> measured_;
    bool isPlaying_ = false;
    bool isDraining_ = false;
    bool isToBeEmptied_ = false;
    /// The run has not been played yet, and began with a backlog that others may start on.
    std::optional<bool> awaitsTheClass_;
};

} // namespace ql
