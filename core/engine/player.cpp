#include "core/engine/player.h"

#include <algorithm>

namespace ql {

namespace {

Measure eventsOf(EventKind kind) {
    return [kind](const Journal& journal) { return journal.count(kind); };
}

} // namespace

Player::Player(Scenario scenario, EventHandler<Delivery>* handler)
    : isOwnAction_(scenario.actions.size()), timeline_(std::move(scenario)), playback_(timeline_.furthest(), handler),
      shown_(playback_.snapshot()), known_(shown_) {}

RunStatus Player::status() {
    RunStatus now = playback_.status();
    now.isBusy = now.isBusy || computation_.isRunning();
    if (computation_.isRunning() && computesCommand_) {
        now.computedUpTo = computation_.reached();
    }
    return now;
}

Snapshot Player::look() {
    refuseLate(computation_.poll());
    shown_ = playback_.snapshot();
    if (!computation_.isRunning()) {
        lookAhead();
    }
    if (shown_.steps >= known_.steps && shown_.time >= known_.end) {
        known_ = RunSummary(shown_);
    }
    return shown_;
}

void Player::rewindTo(const Stop& stop) {
    refuseLate(shown_.time >= stop.time ? seek(stop.time) : moveTo(eventsOf(stop.event.value()), 1));
}

Refused Player::play() {
    cancelCommand();
    const Refused refusal = refusalOf(Ability::Play);
    playback_.setPlaying(!refusal);
    return refusal;
}

void Player::pause() {
    cancelCommand();
    playback_.setPlaying(false);
}

Refused Player::setSpeed(double speed) {
    playback_.setSpeed(speed);
    return {};
}

Refused Player::act(const Command& command) {
    computation_.cancel();
    return playback_.act([&](Run& run, Duration at) {
        Scenario script = run.model().scenario();
        const auto applied = static_cast<Count>(run.model().actionsApplied());
        for (auto index = std::ssize(script.actions) - 1; index >= applied; --index) {
            if (isOwnAction_[static_cast<std::size_t>(index)]) {
                script.actions.erase(script.actions.begin() + index);
                isOwnAction_.erase(isOwnAction_.begin() + index);
            }
        }
        const Count index = addAction(run, std::move(script), {at, command});
        isOwnAction_.insert(isOwnAction_.begin() + index, true);
        timeline_.branchAt(run);
        known_ = RunSummary(Snapshot(run, run.model().now()));
        return index;
    });
}

Refused Player::step(StepSize size) {
    cancelCommand();
    playback_.step(size);
    return {};
}

Refused Player::stepBack(StepSize size) {
    pause();
    shown_ = playback_.exactSnapshot();
    Duration lastStepAt{};
    bool isWithinInstant = false;
    playback_.engine().inspect([&](const LockstepEngine::State& state) {
        lastStepAt = state.run.model().now();
        isWithinInstant = state.run.model().fleet().moving() != 0;
    });
    if (size == StepSize::Transition) {
        return compute(
            [this, steps = shown_.steps - (shown_.time > lastStepAt ? 0 : 1)](const ProgressReport& progress) {
                Run run = timeline_.afterSteps(steps, progress);
                const Duration clock = run.model().now();
                return showing(std::move(run), clock);
            });
    }
    const Journal& journal = shown_.journal;
    const bool isPastInstant = journal.instantEnd > 0 && shown_.time > journal.recent[journal.instantEnd - 1].time;
    return moveTo(&Journal::instants, journal.instants - (isPastInstant || isWithinInstant ? 0 : 1));
}

Refused Player::seek(Duration time) {
    return compute([this, target = std::clamp(time, Duration{}, limits::runLength)](const ProgressReport& progress) {
        Run run = timeline_.at(target, progress);
        const bool fallsShort = run.model().nextTurn() < Turn{target, Phase::StartOutage};
        const Duration clock = fallsShort ? run.model().now() : target;
        return showing(std::move(run), clock, Playback::Arrival::AtATime,
                       fallsShort ? Refused(Refusal::TooManyOrders) : std::nullopt);
    });
}

Refused Player::jump(EventKind kind, Direction direction) {
    pause();
    shown_ = playback_.exactSnapshot();
    const Journal& journal = shown_.journal;
    Count target = journal.count(kind);
    if (direction == Direction::Forward) {
        return moveTo(eventsOf(kind), target + 1);
    }
    // Skip those of the instant on show: the viewer is at them already.
    for (auto serial = std::max(journal.instantBegin, journal.recent.begin()); serial < journal.instantEnd; ++serial) {
        const Event& event = journal.recent[serial];
        target -= event.kind == kind && event.time == shown_.time ? 1 : 0;
    }
    return target > 0 ? moveTo(eventsOf(kind), target) : Refusal::NoEventBefore;
}

Refused Player::tellStory(OrderId id, const StoryListener& listener) {
    pause();
    return compute([this, id, listener, steps = playback_.snapshot().steps](const ProgressReport& progress) {
        return [listener, story = timeline_.storyOf(id, steps, progress)] {
            listener(story);
            return Refused();
        };
    });
}

Refused Player::compute(const Computation::Work& work) {
    computesCommand_ = true;
    return computation_.start(work);
}

void Player::cancelCommand() {
    if (computesCommand_) {
        computation_.cancel();
    }
}

void Player::lookAhead() {
    computesCommand_ = false;
    computation_.start([this, from = RunSummary(shown_)](const ProgressReport& progress) {
        timeline_.lookAhead(from, progress);
        return [this] {
            if (const Run& run = timeline_.furthest(); run.steps() > known_.steps) {
                known_ = RunSummary(Snapshot(run, run.model().now()));
            }
            return Refused();
        };
    });
}

Refused Player::moveTo(const Measure& measure, Count target) {
    return compute([this, measure, target, from = shown_.time](const ProgressReport& progress) -> Computation::Finish {
        std::optional<Run> run = timeline_.whenReaching(measure, target, from, progress);
        if (!run) {
            return [isFull = timeline_.isFull()] { return isFull ? Refusal::TooManyOrders : Refusal::NoEventAhead; };
        }
        const Duration clock = run->model().now();
        return showing(std::move(*run), clock);
    });
}

Computation::Finish Player::showing(Run run, Duration clock, Playback::Arrival arrival, Refused refusal) {
    return [this, found = std::move(run), clock, arrival, refusal]() mutable {
        playback_.show(std::move(found), clock, arrival);
        return refusal;
    };
}

} // namespace ql
