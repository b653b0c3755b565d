#include "ui/runs/redis_link.h"

#include <QSysInfo>

namespace ql {

RedisLink::RedisLink(RedisChoice choice, EventHandler<Delivery>* handler)
    : server_(choice.address ? nullptr : std::make_unique<redis::PrivateServer>()), isHelper_(choice.isHelper),
      setup_{.address = server_ ? server_->address() : choice.address.value(),
             .takesModelledTime = true,
             .label = choice.label.empty() ? QSysInfo::machineHostName().toStdString() : std::move(choice.label),
             .handler = handler,
             .log = &log_} {}

void RedisLink::start(Scenario scenario, std::optional<redis::ConsumeMode> mode) {
    using redis::RedisRun;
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
    setup_.rules = std::move(scenario);
    setup_.mode = mode.value_or(setup_.mode);
    run_.reset();
    if (server_) {
        redis::Queue(setup_.address).clear();
    }
    run_ = std::make_unique<RedisRun>(setup_, RedisRun::Audience::Window);
    status_ = run_->status();
    setup_.mode = status_->mode;
    setPlaying(isHelper_);
}

void RedisLink::setPlaying(bool isPlaying) {
    isPlaying_ = isPlaying;
    run_->setPaused(!isPlaying);
}

void RedisLink::setMode(redis::ConsumeMode mode, Count permits) {
    setup_.mode = mode;
    setup_.permits = permits;
    run_->setMode(mode, permits);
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
    run_->act(command);
    return {};
}

Snapshot RedisLink::look() {
    const redis::RedisRun::Status& seen = status_.emplace(run_->status());
    if (Measurement& measurement = measured_.back().second[static_cast<std::size_t>(seen.mode)];
        isPlaying_ && seen.load) {
        measurement = {seen.load, seen.latency ? seen.latency : measurement.latency};
    }
    Snapshot shown = seen.snapshot;
    const Duration age = std::min<Duration>(WallClock::now() - seen.takenAt, std::chrono::milliseconds{100});
    for (TaxiView& taxi : shown.taxis) {
        if (taxi.order && (!taxi.name.empty() || (isPlaying_ && !shown.isHalted))) {
            taxi.progress = std::min(0.99, taxi.progress + toSeconds(age) / toSeconds(taxi.serviceTime));
        }
    }
    return shown;
}

} // namespace ql
