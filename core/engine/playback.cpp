#include "core/engine/playback.h"

#include "core/engine/settling.h"

#include "core/engine/timeline.h"

#include <algorithm>

namespace ql {

namespace {

/// The clock never runs ahead of a turn that the threads have yet to take.
Duration clockOf(const LockstepEngine::State& state) {
    const Model& model = state.run.model();
    const Turn next = model.nextTurn();
    return next.exists() ? std::max(model.now(), std::min(state.pace.now(), next.due)) : model.now();
}

} // namespace

Playback::Playback(Run run, EventHandler<Delivery>* handler)
    : engine_({std::move(run), Pace::paused({})}, handler, nullptr) {}

Snapshot Playback::snapshot() {
    std::optional<Snapshot> seen;
    bool lags = false;
    engine_.inspect([&](const LockstepEngine::State& state) {
        const Duration clock = clockOf(state);
        if (isPlaying_) {
            seen = settledSnapshot(state.run, clock);
        } else {
            seen = arrival_ == Arrival::AtATime ? snapshotBeforeArrivals(state.run, clock) : Snapshot(state.run, clock);
        }
        lags = state.pace.now() - clock > scaled(std::chrono::milliseconds{250}, speed_);
    });
    if (lags && isPlaying_) { // Run slower than asked, and do not race to catch up later.
        repace();
    }
    return std::move(seen.value());
}

Snapshot Playback::exactSnapshot() {
    std::optional<Snapshot> seen;
    engine_.inspect([&](const LockstepEngine::State& state) { seen.emplace(state.run, clockOf(state)); });
    return std::move(seen.value());
}

RunStatus Playback::status() {
    RunStatus now{isPlaying_, speed_};
    engine_.inspect([&now](const LockstepEngine::State& state) {
        const Turn next = state.run.model().nextTurn();
        now.isBusy = next.exists() && !state.holdsBack(next);
    });
    return now;
}

void Playback::setPlaying(bool isPlaying) {
    if (std::exchange(isPlaying_, isPlaying) && !isPlaying) {
        settleThreads();
    }
    arrival_ = isPlaying ? Arrival::AtATurn : arrival_;
    repace();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    repace();
}

void Playback::step(StepSize size) {
    const std::size_t eventsShown = snapshot().journal.recent.end();
    if (eventsShown > exactSnapshot().journal.recent.end()) { // What has been shown ahead does not happen again.
        const bool hasHiddenArrivals = !isPlaying_;
        settleThreads();
        if (hasHiddenArrivals && exactSnapshot().journal.recent.end() > eventsShown) {
            arrival_ = Arrival::AtATurn;
            return;
        }
    }
    isPlaying_ = false;
    arrival_ = Arrival::AtATurn;
    engine_.change([size](LockstepEngine::State& state) {
        state.pace = Pace::paused(clockOf(state));
        if (size == StepSize::Transition) {
            state.stepTarget = std::max(state.stepTarget.value_or(0), state.run.steps()) + 1;
        } else {
            state.stepTarget.reset();
            state.instantTarget = std::max(state.instantTarget, state.run.journal().instants) + 1;
        }
    });
}

void Playback::show(Run run, Duration clock, Arrival arrival) {
    arrival_ = isPlaying_ ? Arrival::AtATurn : arrival;
    engine_.change([&](LockstepEngine::State& state) {
        const auto steps = isPlaying_ ? std::nullopt : std::optional(run.steps());
        state = {std::move(run), paceFrom(clock), 0, steps};
    });
}

Refused Playback::act(const std::function<Count(Run&, Duration)>& amend) {
    Refused refusal;
    engine_.change([&](LockstepEngine::State& state) {
        const Model& model = state.run.model();
        const Duration at = model.earliestActionTime(clockOf(state));
        if (model.isOutOfTime() || at >= oneMinute * model.scenario().minutes.value_or(limits::minutes)) {
            refusal = Refusal::OutOfTime;
            return;
        }
        const Count index = amend(state.run, at);
        // Applied here and not by the producer, so that the very next snapshot shows it.
        state.run.advanceWhile([&](const Turn&) { return static_cast<Count>(model.actionsApplied()) <= index; });
        state.pace = paceFrom(at);
        arrival_ = Arrival::AtATurn;
        state.instantTarget = 0;
        state.stepTarget.reset();
    });
    return refusal;
}

Pace Playback::paceFrom(Duration clock) const {
    return isPlaying_ ? Pace::playing(clock, speed_) : Pace::paused(clock);
}

void Playback::repace() {
    engine_.change([this](LockstepEngine::State& state) {
        state.pace = paceFrom(clockOf(state));
        state.instantTarget = 0;
        state.stepTarget = state.stepTarget && !isPlaying_ ? std::optional(state.run.steps()) : std::nullopt;
    });
}

void Playback::settleThreads() {
    engine_.change([](LockstepEngine::State& state) {
        const Duration clock = clockOf(state);
        settle(state.run, clock);
        state.pace = Pace::paused(clock);
        state.instantTarget = 0;
        state.stepTarget.reset();
    });
}

Count addAction(Run& run, Scenario script, const Action& action) {
    std::vector<Action>& actions = script.actions;
    const auto index = std::ranges::upper_bound(actions, action.at, {}, &Action::at) - actions.begin();
    actions.insert(actions.begin() + index, action);
    run.amend(std::make_shared<const Scenario>(std::move(script)));
    return index;
}

Refused refusalIn(const Snapshot& state, Ability ability) {
    if (ability == Ability::Act && state.isOutOfTime) {
        return Refusal::OutOfTime;
    }
    const bool goesOn = ability == Ability::Play || ability == Ability::Act;
    return goesOn && holdsTooManyOrders(state) ? Refused(Refusal::TooManyOrders) : std::nullopt;
}

} // namespace ql
