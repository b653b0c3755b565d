#include "ui/runs/redis_link.h"

#include <QSysInfo>

namespace ql {

RedisLink::RedisLink(RedisChoice choice, EventHandler<Delivery>* handler)
    : server_(choice.address ? nullptr : std::make_unique<redis::PrivateServer>()), isHelper_(choice.isHelper),
      handler_(handler),
      setup_{.address = server_ ? server_->address() : choice.address.value(),

             .label = choice.label.empty() ? QSysInfo::machineHostName().toStdString() : std::move(choice.label),
             .interest = redis::Interest::Stage,
             .log = &log_,
             .tenancy = server_ ? redis::Tenancy::Private : redis::Tenancy::Shared} {}

void RedisLink::start(Scenario scenario, std::optional<redis::ConsumeMode> mode) {
    if (isHelper_) {
        scenario.orders = {};
        scenario.actions.clear();
        scenario.outages.clear();
        scenario.description.clear();
    }
    scenario.minutes.reset(); // Others may go on pushing.
    if (const auto known = std::ranges::find(measured_, scenario, &decltype(measured_)::value_type::first);
        known != measured_.end()) {
        std::iter_swap(known, measured_.end() - 1);
    } else {
        measured_.emplace_back().first = scenario;
    }
    setup_.mode = mode.value_or(setup_.mode);
    run_.reset();
    monitor_.reset();
    log_.clear();
    if (server_) {
        redis::Queue(setup_.address).clear();
    }
    run_ = std::make_unique<redis::RedisRun>(
        LiveSetup{.scenario = std::move(scenario), .handler = handler_, .isEndless = true}, setup_);
    static_cast<void>(look());
    setup_.mode = status_.mode;
    setPlaying(isHelper_);
}

void RedisLink::setPlaying(bool isPlaying) {
    isPlaying_ = isPlaying;
    isPlaying ? run_->run().play(1) : run_->run().pause();
}

void RedisLink::setMode(redis::ConsumeMode mode, Count permits) {
    if (std::exchange(setup_.mode, mode) != mode) {
        log_.clear(); // Its claims would be read as those of the new mode.
    }
    setup_.permits = permits;
    run_->server().setMode(mode, permits);
}

void RedisLink::logOtherClients() try {
    if (isPrivate() && !monitor_) {
        monitor_ = std::make_unique<redis::ClientMonitor>(setup_.address, log_);
    }
} catch (const redis::Error&) { // NOLINT(bugprone-empty-catch): the run reports any trouble with its server
}

RunStatus RedisLink::status() {
    return {.isPlaying = isPlaying_,
            .isBusy = true,
            .isShared = true,
            .hasLeader = mode() == redis::ConsumeMode::LeaderFollowers};
}

Refused RedisLink::refusalOf(Ability ability) const {
    return ability == Ability::Play || ability == Ability::Act ? Refused() : Refusal::FollowsRealClock;
}

Refused RedisLink::play() {
    setPlaying(true);
    return {};
}

Refused RedisLink::act(const Command& command) {
    run_->run().act(command);
    return {};
}

Snapshot RedisLink::look() {
    status_ = run_->server().status();
    if (Measurement& measurement = measured_.back().second[static_cast<std::size_t>(status_.mode)];
        isPlaying_ && status_.load) {
        measurement = {status_.load, status_.latency ? status_.latency : measurement.latency};
    }
    return last_.emplace(run_->run().snapshot());
}

} // namespace ql
