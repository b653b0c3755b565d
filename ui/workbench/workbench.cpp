#include "ui/workbench/workbench.h"

#include "core/model/feasibility.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"

namespace ql {

Workbench::Workbench(Scenario scenario, QObject* parent) : QObject(parent), original_(scenario) {
    frameTimer_.setInterval(16);
    frameTimer_.setTimerType(Qt::PreciseTimer);
    connect(&frameTimer_, &QTimer::timeout, this, [this] { refresh(false); });
    start(std::move(scenario), TurnTaking::Lockstep);
}

void Workbench::load(Scenario scenario, std::optional<Scenario> original) {
    if (!staging_.isLesson && (std::exchange(isRevised_, false) || player_->hasOwnActions())) {
        displaced_ = *snapshot_->scenario;
    }
    predecessor_.reset();
    original_ = std::move(original).value_or(scenario);
    start(std::move(scenario), staging_.isLesson ? TurnTaking::Lockstep : player_->rule());
}

void Workbench::revise(Scenario scenario, std::optional<Scenario> original) {
    if (player_->furthest() > Duration{}) {
        predecessor_ = outlook_;
    }
    isRevised_ = !staging_.isLesson;
    original_ = std::move(original).value_or(scenario);
    start(std::move(scenario), player_->rule());
}

void Workbench::restart() {
    predecessor_ = player_->hasOwnActions() ? outlook_ : std::nullopt;
    start(original_, player_->rule());
    emit scriptChanged();
}

void Workbench::setRule(TurnTaking rule) {
    if (rule != player_->rule() || isOnRedis_) {
        predecessor_.reset();
        isOnRedis_ = false;
        link_.reset();
        start(original_, rule);
    }
}

void Workbench::useRedis(const RedisChoice& choice) {
    try {
        link_ = std::make_unique<RedisLink>(choice, &invoices_);
    } catch (const redis::Error& error) {
        emit notice(troubleText(error.trouble()));
        return;
    }
    predecessor_.reset();
    start(original_, player_->rule());
}

void Workbench::provideRedis() {
    if (staging_.redisMode && !link_) {
        useRedis({});
    }
}

void Workbench::start(Scenario scenario, TurnTaking rule) {
    constexpr double comfortableSpeed = 3;
    const double speed = player_ ? player_->speed() : comfortableSpeed;
    player_.reset(); // Its threads end before the new ones start.
    std::optional<redis::Trouble> refusal;
    isOnRedis_ = link_ && (!staging_.isLesson || staging_.redisMode);
    try {
        if (isOnRedis_) {
            link_->start(scenario, staging_.redisMode);
        } else if (link_) {
            link_->setPlaying(false);
        }
    } catch (const redis::Error& error) {
        refusal = error.trouble();
        isOnRedis_ = false;
        link_.reset();
    }
    player_ = std::make_unique<Player>(std::move(scenario), rule, &invoices_);
    player_->setSpeed(speed);
    player_->setStop(stop_);
    refreshAll(true);
    emit loaded();
    if (refusal) {
        emit notice(troubleText(*refusal) + u' ' + Text::tr("So it runs without Redis."));
    }
}

void Workbench::togglePlay() {
    if (refusesAsLocked()) {
        return;
    }
    provideRedis();
    if (isOnRedis_) {
        link_->setPlaying(!isRunning());
    } else if (isRunning()) {
        player_->pause();
    } else if (snapshot_->isOver && player_->isLive()) {
        restart();
        player_->play();
    } else {
        if (snapshot_->isOver) {
            seek({});
        }
        player_->play();
    }
    refreshAll(false);
}

void Workbench::pause() {
    if (isOnRedis_) {
        link_->setPlaying(false);
    }
    player_->pause();
    refreshAll(false);
}

void Workbench::setSpeed(double speed) {
    player_->setSpeed(speed);
    refreshAll(false);
}

void Workbench::step() {
    if (refusesToTravel()) {
        return;
    }
    const bool wasLookingBack = player_->isLookingBack();
    player_->step(stride_);
    refreshAll(wasLookingBack);
}

void Workbench::stepBack() {
    if (refusesToTravel()) {
        return;
    }
    player_->stepBack(stride_);
    refreshAll(true);
}

void Workbench::seek(Duration time) {
    if (refusesToTravel()) {
        return;
    }
    player_->pause();
    player_->seek(time);
    refreshAll(true);
}

void Workbench::jump(EventKind kind, Direction direction) {
    if (refusesToTravel()) {
        return;
    }
    const bool hasMoved = player_->jump(kind, direction);
    refreshAll(hasMoved);
    if (!hasMoved) {
        emit notice(direction == Direction::Forward ? Text::tr("No such event lies ahead.")
                                                    : Text::tr("There was no such event before this."));
    }
}

void Workbench::act(const Command& command) {
    provideRedis();
    if (isOnRedis_) {
        link_->act(command);
        return;
    }
    const bool hasActed = player_->act(command);
    refreshAll(false);
    if (hasActed) {
        emit scriptChanged();
    } else {
        emit notice(player_->isLookingBack()
                        ? Text::tr("A live run cannot be changed in the past. Press Play to return to the present.")
                        : Text::tr("This run's time is up. Go back on the timeline to change something."));
    }
}

void Workbench::setStaging(Staging staging) {
    if (staging_.isLesson != staging.isLesson) {
        // A lesson's run is not the user's work, and the playground's pins do not belong in a lesson.
        std::swap(pins_, otherPins_);
        isOnRedis_ = false;
        link_.reset(); // Nor does a lesson belong on the class's server.
        start(original_, player_->rule());
    }
    staging_ = std::move(staging);
    isLocked_ = false;
    exhibit_.reset();
    prediction_.clear();
    experiment_ = {};
    setStop({});
    emit stagingChanged();
}

void Workbench::setLocked(bool isLocked) {
    if (std::exchange(isLocked_, isLocked) != isLocked) {
        pause();
    }
}

void Workbench::exhibit(const Run& run) {
    Snapshot shown = Snapshot(run, run.model().now()).asStill(); // It has no clock.
    shown.isOver = false;
    const bool isCut = !exhibit_ || shown.steps != exhibit_->steps + 1;
    exhibit_ = std::make_shared<const Snapshot>(std::move(shown));
    isLocked_ = true;
    refreshAll(isCut);
}

void Workbench::setStride(StepSize stride) {
    if (std::exchange(stride_, stride) != stride) {
        refreshAll(false);
    }
}

void Workbench::setStop(const Stop& stop) {
    stop_ = stop;
    player_->setStop(stop);
}

void Workbench::setPrediction(Prediction prediction) {
    if (prediction != prediction_) {
        prediction_ = std::move(prediction);
        refreshAll(false);
    }
}

void Workbench::showExperiment(std::function<PlotData()> plot) {
    experiment_ = std::move(plot);
    emit stagingChanged();
}

bool Workbench::refusesAsLocked() {
    if (isLocked_) {
        emit notice(exhibit_ ? Text::tr("Here you are the scheduler. Choose each move in the lesson.")
                             : Text::tr("Make your prediction first. Then the run will show whether it holds."));
    }
    return isLocked_;
}

bool Workbench::refusesToTravel() {
    if (isOnRedis_) {
        emit notice(Text::tr("A run on Redis follows the real clock. It cannot be stepped or rewound."));
    }
    return isOnRedis_ || refusesAsLocked();
}

void Workbench::pauseRedisAtStop() {
    const bool isPast = snapshot_->time >= stop_.time || (stop_.event && snapshot_->journal.count(*stop_.event) > 0);
    if (!std::exchange(wasPastStop_, isPast) && isPast) {
        link_->setPlaying(false);
    }
}

void Workbench::pin() {
    if (pins_.size() < mostPins) {
        std::size_t slot = 0;
        while (slot < pins_.size() && pins_[slot].slot == slot) {
            ++slot;
        }
        pins_.insert(pins_.begin() + static_cast<std::ptrdiff_t>(slot), {slot, player_->outlook()});
    }
    refreshAll(false);
}

void Workbench::unpin(std::size_t slot) {
    std::erase_if(pins_, [slot](const Pin& pinned) { return pinned.slot == slot; });
    refreshAll(false);
}

Duration Workbench::horizon() const {
    Duration end = std::max({outlook().end, player_->furthest(), oneMinute});
    if (const auto minutes = snapshot_->scenario->minutes; minutes && player_->isLive()) {
        end = oneMinute * *minutes;
    } else if (player_->isLive() || isOnRedis_) {
        end = std::max(end, oneMinute * std::ssize(snapshot_->scenario->orders.schedule));
    }
    end = std::max(end, ghost() ? ghost()->end : Duration{});
    for (const Pin& pinned : pins_) {
        end = std::max(end, pinned.run.end);
    }
    for (const auto& [time, backlog] : prediction_) {
        end = std::max(end, std::min(time, end * 2));
    }
    return std::chrono::ceil<std::chrono::minutes>(end);
}

Scenario Workbench::scenarioToSave() const {
    Scenario scenario = isOnRedis_ ? original_ : *snapshot_->scenario;
    if (player_->hasOwnActions() && findEndlessness(scenario)) {
        scenario.minutes = std::min(horizon() / oneMinute + 1, limits::minutes);
    }
    return scenario;
}

void Workbench::refreshAll(bool isCut) {
    sinceDetails_.invalidate();
    refresh(isCut);
}

void Workbench::refresh(bool isCut) {
    // Asked before the snapshot is taken, so that the last frame shows the end of the step.
    const bool isStepping = player_->isStepping();
    const bool isScouting = !isOnRedis_ && player_->scout();
    if (isOnRedis_) {
        snapshot_ = std::make_shared<const Snapshot>(link_->snapshot());
        pauseRedisAtStop();
    } else {
        snapshot_ = exhibit_ ? exhibit_ : std::make_shared<const Snapshot>(player_->snapshot());
    }

    if (snapshot_->scenario->queue.enabled || !staging_.showsTwin) {
        twin_.reset();
    } else if (!twin_ || !twin_->follows(snapshot_->scenario)) {
        twin_.emplace(snapshot_->scenario);
    }
    twinSnapshot_ =
        twin_ ? std::make_shared<const Snapshot>(twin_->snapshotAt(snapshot_->time, snapshot_->isAtStartOfInstant))
              : nullptr;

    if (!isRunning() && !isStepping && !isScouting && !isOnRedis_) {
        frameTimer_.stop();
    } else if (isIdle()) {
        frameTimer_.start();
    }
    constexpr int detailMilliseconds = 100;
    const bool areDetailsDue = isIdle() || !sinceDetails_.isValid() || sinceDetails_.hasExpired(detailMilliseconds);
    if (areDetailsDue) {
        sinceDetails_.start();
        outlook_ = isOnRedis_ ? RunSummary(*snapshot_) : player_->outlook();
    }
    emit refreshed(isCut);
    if (areDetailsDue) {
        emit detailsRefreshed();
    }
}

} // namespace ql
