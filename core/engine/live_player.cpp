#include "core/engine/live_player.h"

#include "core/engine/playback.h"

namespace ql {

namespace {

Checkpoints<Snapshot>::Entry entryOf(const Snapshot& state) {
    return {state, state.steps,
            sizeof(Snapshot) + state.journal.trace.points().size() * sizeof(BacklogTrace::Point) +
                state.taxis.size() * sizeof(TaxiView) + state.minutes.copyBytes() + state.deadLetters.copyBytes() +
                state.journal.fates.copyBytes() + state.positions.size() * sizeof(Position)};
}

Snapshot firstSnapshotOf(LiveRun& run) {
    run.waitForCommands();
    return run.snapshot();
}

} // namespace

void LivePlayer::OrderLog::record(const Event& event) {
    if (event.order.id != 0) {
        events->push(event);
    }
}

LivePlayer::LivePlayer(Scenario scenario, EventHandler<Delivery>* handler)
    : run_({.scenario = std::move(scenario), .handler = handler, .listener = &log_}), present_(firstSnapshotOf(run_)),
      kept_(entryOf(present_), 1) {}

RunStatus LivePlayer::status() {
    return {isPlaying_, speed_, run_.isBusy()};
}

Refused LivePlayer::refusalOf(Ability ability) const {
    if (ability == Ability::Branch || ability == Ability::StepByTransition) {
        return Refusal::FollowsRealClock;
    }
    return ability == Ability::Act && past_ ? Refusal::ShowsItsPast : refusalIn(present_, ability);
}

Snapshot LivePlayer::look() {
    if (std::optional<Snapshot> settled = run_.settledSnapshot()) {
        present_ = std::move(*settled);
    }
    if (present_.steps >= kept_.nextStep()) {
        kept_.add(entryOf(present_));
    }
    return shown();
}

Refused LivePlayer::play() {
    past_.reset();
    const Refused refusal = refusalOf(Ability::Play);
    isPlaying_ = !refusal;
    isPlaying_ ? run_.play(speed_) : run_.pause();
    return refusal;
}

void LivePlayer::pause() {
    isPlaying_ = false;
    run_.pauseOnceSettled();
}

Refused LivePlayer::setSpeed(double speed) {
    speed_ = speed;
    if (isPlaying_) {
        run_.play(speed);
    }
    return {};
}

Refused LivePlayer::act(const Command& command) {
    if (const Refused refusal = refusalOf(Ability::Act)) {
        return refusal;
    }
    run_.act(command);
    run_.waitForCommands();
    // So that the very next snapshot shows it, even if the taxis that it wakes have to wait for a processor.
    constexpr int mostTries = 200;
    for (int tried = 0; tried < mostTries; ++tried) {
        if (std::optional<Snapshot> settled = run_.settledSnapshot()) {
            present_ = std::move(*settled);
            break;
        }
    }
    return {};
}

Refused LivePlayer::step(StepSize /*size*/) {
    if (past_) {
        showFirst([steps = past_->steps](const Snapshot& state) { return state.steps > steps; });
    } else {
        isPlaying_ = false;
        run_.step();
    }
    return {};
}

Refused LivePlayer::stepBack(StepSize /*size*/) {
    showLast([steps = shown().steps](const Snapshot& state) { return state.steps < steps; });
    return {};
}

Refused LivePlayer::seek(Duration time) {
    if (time >= present_.time) {
        show(present_);
    } else {
        showLast([time](const Snapshot& state) { return state.time <= time; });
    }
    return {};
}

Refused LivePlayer::jump(EventKind kind, Direction direction) {
    pause();
    Count target = shown().journal.count(kind) + 1;
    if (direction == Direction::Back) { // Past those that were new in the snapshot on show.
        target = kept_.last([this](const Snapshot& state) { return state.steps < shown().steps; }).journal.count(kind);
    }
    if (target == 0 || target > present_.journal.count(kind) ||
        (direction == Direction::Back && shown().steps <= kept_.entries().front().steps)) {
        return direction == Direction::Back ? Refusal::NoEventBefore : Refusal::NoEventAhead;
    }
    showFirst([=](const Snapshot& state) { return state.journal.count(kind) >= target; });
    return {};
}

Refused LivePlayer::tellStory(OrderId id, const StoryListener& listener) {
    pause();
    std::vector<Event> story;
    run_.inspect([&](const Script&, const LiveState&) {
        const auto& events = *log_.events;
        for (std::size_t serial = events.begin(); serial < events.end(); ++serial) {
            if (events[serial].order.id == id && events[serial].time <= shown().time) {
                story.push_back(events[serial]);
            }
        }
    });
    listener(std::move(story));
    return {};
}

void LivePlayer::showFirst(const std::function<bool(const Snapshot&)>& isFarEnough) {
    const auto found = std::ranges::find_if(kept_.entries(), isFarEnough, &Checkpoints<Snapshot>::Entry::state);
    show(found != kept_.entries().end() ? found->state : present_);
}

void LivePlayer::showLast(const std::function<bool(const Snapshot&)>& isEarlyEnough) {
    show(kept_.last(isEarlyEnough));
}

void LivePlayer::show(const Snapshot& kept) {
    pause();
    past_ = kept.steps < present_.steps ? std::optional(kept) : std::nullopt;
}

} // namespace ql
