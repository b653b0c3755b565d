#include "ui/runs/launcher.h"

#include "core/engine/fixed_run.h"
#include "core/engine/live_player.h"
#include "core/engine/player.h"
#include "core/model/feasibility.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"

namespace ql {

namespace {

/// `original`, with the rates and the workers that the user has set in the run of `played`.
Scenario withControlsOf(const Scenario& played, const Scenario& original) {
    Scenario next = original;
    next.orders = played.orders; // An earlier round may have changed them.
    next.workers = played.workers;
    for (const Action& action : played.actions) {
        if (std::ranges::find(original.actions, action) != original.actions.end()) {
            continue;
        }
        const Command& command = action.command;
        if (command.kind == Command::Kind::SetOrderRate) {
            next.orders.schedule.clear();
            next.orders.steadyRate = Rate{command.value};
        } else if (command.kind == Command::Kind::SetWorkers) {
            next.workers.count = command.value;
        } else if (command.kind == Command::Kind::SetWorkerRate) {
            next.workers.rate = Rate{command.value};
        }
    }
    return next;
}

} // namespace

Launcher::Launcher(CurrentRun& run, const Guidance& guidance, Comparison& comparison, EventHandler<Delivery>& handler)
    : run_(run), guidance_(guidance), comparison_(comparison), handler_(handler) {
    connect(&run, &CurrentRun::sampled, this, &Launcher::watchServer);
    connect(&run, &CurrentRun::scriptChanged, this, [this] { announce(&Launcher::changed); });
    connect(&guidance, &Guidance::stagingChanged, this, [this] { ownRun_ = {}; });
    connect(&guidance, &Guidance::lessonToggled, this, [this] {
        leaveRedis(); // A lesson does not belong on the class's server.
        start(original_);
    });
}

void Launcher::load(const Scenario& scenario, std::optional<Scenario> original) {
    comparison_.setPrevious({});
    original_ = std::move(original).value_or(scenario);
    start(scenario);
    announce(&Launcher::opened);
}

void Launcher::revise(const Scenario& scenario, std::optional<Scenario> original) {
    if (comparison_.furthestSeen() > Duration{}) {
        comparison_.setPrevious(run_.summary());
    }
    original_ = std::move(original).value_or(scenario);
    start(scenario);
    announce(&Launcher::changed);
}

void Launcher::restart() {
    if (run_.refusalOf(Ability::Play) == Refusal::HasFailed) {
        load(original_); // The user has no choice, so the actions are left as with any other scenario.
    } else {
        comparison_.setPrevious(hasOwnActions() ? run_.summary() : nullptr);
        start(original_);
    }
    emit run_.scriptChanged();
}

void Launcher::setKind(RunKind kind) {
    if (std::exchange(kind_, kind) != kind || isOnRedis_) {
        leaveRedis();
        load(original_);
    }
}

void Launcher::useRedis(const RedisChoice& choice) {
    try {
        link_ = std::make_shared<RedisLink>(choice, &handler_);
    } catch (const redis::Error& error) {
        emit run_.notice(troubleText(error.trouble()));
        return;
    }
    load(original_);
}

void Launcher::emptyQueue() try {
    if (isOnRedis_) {
        link_->emptyQueue();
        revise(withControlsOf(*run_.snapshot()->scenario, original_), original_);
    }
} catch (const redis::Error& error) {
    emit run_.notice(error.trouble().kind == redis::Trouble::Kind::NotAllowed
                         ? Text::tr("Only the teacher's account may empty this queue.")
                         : troubleText(error.trouble()));
}

void Launcher::provideRedis() {
    if (guidance_.staging().redisMode && !link_) {
        useRedis({});
    }
}

void Launcher::showPuzzle(const Snapshot& shown) {
    const bool isCut = !ownRun_ || shown.steps != run_.snapshot()->steps + 1;
    ownRun_ = [shown] { return std::make_shared<FixedRun>(shown, Refusal::MovesAreChosen); };
    run_.replace(ownRun_(), isCut);
}

void Launcher::showOwnRun(std::function<std::shared_ptr<RunSource>()> make) {
    ownRun_ = std::move(make);
    load(original_);
}

Scenario Launcher::scenarioToSave() const {
    Scenario scenario = script();
    if (hasOwnActions() && findEndlessness(scenario)) {
        scenario.minutes = std::min<Count>(comparison_.horizon() / oneMinute + 1, limits::minutes);
    }
    return scenario;
}

void Launcher::start(const Scenario& scenario) {
    std::optional<redis::Trouble> trouble;
    run_.start(scenario, [&]() -> std::shared_ptr<RunSource> {
        const Staging& staging = guidance_.staging();
        isOnRedis_ = link_ && (!staging.isLesson || staging.redisMode);
        try {
            if (isOnRedis_) {
                link_->start(scenario, staging.redisMode);
                return link_;
            }
            if (link_) {
                link_->pause();
            }
        } catch (const redis::Error& error) {
            trouble = error.trouble();
            leaveRedis();
        }
        if (ownRun_) {
            return ownRun_();
        }
        if (kind() == RunKind::Live) {
            return std::make_shared<LivePlayer>(scenario, &handler_);
        }
        return std::make_shared<Player>(scenario, &handler_);
    });
    if (trouble) {
        emit run_.notice(troubleText(*trouble) + u' ' + Text::tr("So it runs without Redis."));
    }
}

void Launcher::announce(void (Launcher::*news)(const Scenario&)) {
    if (!guidance_.staging().isLesson) {
        emit(this->*news)(script());
    }
}

void Launcher::leaveRedis() {
    isOnRedis_ = false;
    link_.reset();
}

void Launcher::watchServer() {
    if (!isOnRedis_) {
        return;
    }
    if (run_.refusalOf(Ability::Play) == Refusal::HasFailed) {
        leaveRedis();
    } else {
        run_.setAlarm(link_->alarm());
    }
}

bool Launcher::hasOwnActions() const {
    return script().actions != original_.actions;
}

} // namespace ql
