#include "ui/runs/redis_link.h"

#include "ui/stage/activity.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"

#include <QSysInfo>

namespace ql {

RedisLink::RedisLink(RedisChoice choice, EventHandler<Delivery>* handler)
    : server_(choice.address ? nullptr : std::make_unique<redis::PrivateServer>()), hosted_(std::move(choice.hosted)),
      isHelper_(choice.isHelper), handler_(handler),
      setup_{.address = server_ ? server_->address() : choice.address.value(),

             .label = choice.label.empty() ? QSysInfo::machineHostName().toStdString() : std::move(choice.label),
             .interest = redis::Interest::Stage,
             .log = &log_,
             .tenancy = server_ ? redis::Tenancy::Private : redis::Tenancy::Shared,
             .topsUp = true} {}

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
    if (hasHostedServerFailed()) {
        hosted_->restart();
    }
    if (std::exchange(isToBeEmptied_, false) || server_) {
        redis::Queue(setup_.address).clear();
    }
    run_ = std::make_unique<redis::RedisRun>(
        LiveSetup{.scenario = std::move(scenario), .handler = handler_, .isEndless = true}, setup_);
    awaitsTheClass_ = false;
    static_cast<void>(look());
    setup_.mode = status_.mode;
    setPlaying(isHelper_);
    if (!isHelper_ && !server_) {
        awaitsTheClass_.reset();
    }
}

void RedisLink::emptyQueue() {
    if (!hasHostedServerFailed()) {
        redis::Queue(setup_.address).clear();
    }
    isToBeEmptied_ = true; // This run may push until it ends.
}

std::function<QString()> RedisLink::alarm() const {
    using Kind = redis::Trouble::Kind;
    if (!status_.trouble) {
        return {};
    }
    if (hosted_) {
        return [hasStopped = status_.trouble->kind == Kind::Unreachable] {
            return (hasStopped ? Text::tr("The class's server has stopped.")
                               : Text::tr("The class's server is stuck, or its data is damaged.")) +
                   u' ' + Text::tr("Restart starts it anew, with an empty queue and the same password.");
        };
    }
    return [lasting = *status_.trouble] {
        return troubleText(lasting) + u' ' +
               (lasting.kind == Kind::WrongPassword ? Text::tr("Connect again from the menu “Run on Redis”.")
                                                    : Text::tr("QueueLab keeps trying."));
    };
}

/// The others' taxis do not wait for Play, and a chart whose clock stands still would show nothing of their work.
void RedisLink::startWithTheClass(const Snapshot& seen) {
    if (!awaitsTheClass_ && status_.view.time.count() > 0) {
        awaitsTheClass_ = seen.scenario->orders.waiting > 0 || (hosted_ && status_.view.backlog() > 0);
    }
    if (awaitsTheClass_.value_or(false) && (seen.inTaxis() > 0 || seen.totals.done > 0)) {
        setPlaying(true);
    }
}

/// Nor do they stop at a pause. So that stops only the orders, for as long as they have work.
void RedisLink::keepUpWithTheClass(const Snapshot& seen) {
    const bool drains = hosted_ && !isPlaying_ && seen.time > Duration{} && !status_.trouble &&
                        seen.totals.backlog > 0 && std::ranges::any_of(seen.taxis, isGuest);
    if (std::exchange(isDraining_, drains) != drains) {
        drains ? run_->run().playWithoutOrders() : run_->run().pause();
    }
}

void RedisLink::setPlaying(bool isPlaying) {
    isDraining_ = false;
    isPlaying_ = isPlaying;
    awaitsTheClass_ = isPlaying ? std::optional(false) : awaitsTheClass_;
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
    Snapshot seen = run_->run().snapshot();
    startWithTheClass(seen);
    keepUpWithTheClass(seen);
    return last_.emplace(std::move(seen));
}

} // namespace ql
