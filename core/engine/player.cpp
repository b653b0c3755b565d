#include "core/engine/player.h"

#include <algorithm>

namespace ql {

namespace {

/// The clock never runs ahead of a turn that the threads have yet to take.
Duration clockOf(const ThreadedEngine::State& state) {
    const Model& model = state.run.model();
    const Turn next = model.nextTurn();
    return next.exists() ? std::max(model.now(), std::min(state.pace.now(), next.due)) : model.now();
}

Count instantsOf(const Run& run) {
    return run.journal().instants;
}

} // namespace

class Player::LiveLog final : public EventSink {
public:
    void record(const Event& event) override {
        if (event.order.id != 0) {
            events.push(event);
        }
    }
    Latest<Event, 1U << 16U> events;
};

Player::Player(Scenario scenario, TurnTaking rule, EventHandler<Delivery>* handler)
    : rule_(rule), isOwnAction_(scenario.actions.size()), timeline_(std::move(scenario)),
      stills_(timeline_.frontier(), 1), liveLog_(isLive() ? std::make_unique<LiveLog>() : nullptr),
      engine_(std::make_unique<ThreadedEngine>(rule, ThreadedEngine::State{timeline_.frontier(), Pace::paused({})},
                                               handler, liveLog_.get())) {}

Player::~Player() = default;

Snapshot Player::snapshot() {
    Snapshot seen = takeSnapshot();
    if (isPlaying_ && !wasPastStop_ && isPastStop(seen)) { // The threads have gone a little too far.
        pause();
        if (seen.time >= stop_.time) {
            seek(stop_.time);
        } else {
            moveTo([kind = stop_.event.value()](const Run& run) { return run.journal().count(kind); }, 1);
        }
        seen = takeSnapshot();
    }
    wasPastStop_ = isPastStop(seen);
    furthest_ = std::max(furthest_, seen.time);
    furthestSteps_ = std::max(furthestSteps_, seen.steps);
    return seen;
}

bool Player::isPastStop(const Snapshot& snapshot) const {
    return snapshot.time >= stop_.time || (stop_.event && snapshot.journal.count(*stop_.event) > 0);
}

Snapshot Player::takeSnapshot() {
    if (lookBack_) {
        return {*lookBack_, lookBack_->model().now()};
    }
    std::optional<Snapshot> snapshot;
    bool lags = false;
    engine_->inspect([&](const ThreadedEngine::State& state) {
        const Duration clock = clockOf(state);
        snapshot.emplace(state.run, clock);
        lags = state.pace.now() - clock > scaled(std::chrono::milliseconds{250}, speed_);
        if (isLive() && stills_.wants(state.run)) {
            stills_.add(state.run);
        }
    });
    if (lags && isPlaying_) { // Run slower than asked, and do not race to catch up later.
        repace();
    }
    return std::move(snapshot.value());
}

void Player::play() {
    lookBack_.reset();
    isPlaying_ = true;
    repace();
}

void Player::pause() {
    isPlaying_ = false;
    repace();
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    repace();
}

void Player::step(StepSize stride) {
    if (lookBack_) {
        moveTo(instantsOf, instantsOf(*lookBack_) + 1);
        return;
    }
    isPlaying_ = false;
    engine_->change([stride](ThreadedEngine::State& state) {
        state.pace = Pace::paused(clockOf(state));
        if (stride == StepSize::Transition) {
            state.stepTarget = std::max(state.stepTarget.value_or(0), state.run.steps()) + 1;
        } else {
            state.stepTarget.reset();
            state.instantTarget = std::max(state.instantTarget, instantsOf(state.run)) + 1;
        }
    });
}

void Player::stepBack(StepSize stride) {
    pause();
    const auto [run, clock] = shown();
    const Journal& journal = run.journal();
    const bool isPastItsBeat = journal.instantEnd > 0 && clock > journal.recent[journal.instantEnd - 1].time;
    if (isLive()) {
        show(stills_.last([&run = run](const Run& still) { return still.steps() < run.steps(); }), {});
    } else if (stride == StepSize::Transition) {
        Run earlier = timeline_.afterSteps(run.steps() - (clock > run.model().now() ? 0 : 1));
        const Duration time = earlier.model().now();
        show(std::move(earlier), time);
    } else {
        moveTo(instantsOf, instantsOf(run) - (isPastItsBeat || run.model().fleet().moving() != 0 ? 0 : 1));
    }
}

void Player::seek(Duration time) {
    time = std::clamp(time, Duration{}, limits::runLength);
    if (isLive()) {
        const Present now = present();
        const auto isEarlier = [time](const Run& still) { return still.model().now() <= time; };
        show(time >= now.clock ? now.run : stills_.last(isEarlier), {});
        return;
    }
    scoutUntil([time](const Run& frontier) { return frontier.model().now() >= time; });
    show(timeline_.at(time), time);
}

bool Player::jump(EventKind kind, Direction direction) {
    pause();
    const Measure count = [kind](const Run& run) { return run.journal().count(kind); };
    const Present from = shown();
    if (direction == Direction::Forward) {
        return moveTo(count, count(from.run) + 1);
    }
    // Skip those of the instant on show: the viewer is at them already.
    const Journal& journal = from.run.journal();
    Count target = count(from.run);
    for (std::size_t serial = std::max(journal.instantBegin, journal.recent.begin()); serial < journal.instantEnd;
         ++serial) {
        const Event& event = journal.recent[serial];
        target -= event.kind == kind && (event.time == from.clock || isLive()) ? 1 : 0;
    }
    return target > 0 && moveTo(count, target);
}

bool Player::act(const Command& command) {
    bool isRefused = isLookingBack();
    std::optional<RunSummary> abandoned;
    if (const Present now = present(); !isLive() && (now.run.steps() < furthestSteps_ || now.clock < furthest_)) {
        scoutUntil([this](const Run& frontier) { return frontier.steps() >= furthestSteps_; });
        abandoned = outlook();
    }
    engine_->change([&](ThreadedEngine::State& state) {
        const Model& model = state.run.model();
        const Duration at = model.earliestActionTime(clockOf(state));
        isRefused =
            isRefused || model.isOutOfTime() || at >= oneMinute * model.scenario().minutes.value_or(limits::minutes);
        if (isRefused) {
            return;
        }

        auto script = std::make_shared<Scenario>(model.scenario());
        std::vector<Action>& actions = script->actions;
        for (auto index = std::ssize(actions) - 1; index >= static_cast<Count>(model.actionsApplied()); --index) {
            if (isOwnAction_[static_cast<std::size_t>(index)]) {
                actions.erase(actions.begin() + index);
                isOwnAction_.erase(isOwnAction_.begin() + index);
            }
        }
        const auto place = std::ranges::upper_bound(actions, at, {}, &Action::at) - actions.begin();
        actions.insert(actions.begin() + place, {at, command});
        isOwnAction_.insert(isOwnAction_.begin() + place, true);

        state.run.amend(std::move(script));
        timeline_.branchAt(state.run);
        // Applied here and not by the producer, so that the very next snapshot shows it.
        state.run.advanceWhile([&](const Turn&) { return static_cast<Count>(model.actionsApplied()) <= place; },
                               liveLog_.get());
        state.pace = paceFrom(at);
        state.instantTarget = 0;
        state.stepTarget.reset();
        furthest_ = at;
        furthestSteps_ = state.run.steps();
    });
    if (!isRefused && abandoned) {
        ghost_ = std::move(abandoned);
    }
    return !isRefused;
}

bool Player::scout() {
    constexpr Count stepsInAFewMilliseconds = 40'000;
    return !isLive() && timeline_.scout(stepsInAFewMilliseconds, present().run);
}

bool Player::isStepping() {
    bool isBehind = false;
    engine_->inspect([&](const ThreadedEngine::State& state) {
        const Turn next = state.run.model().nextTurn();
        isBehind = next.exists() && !state.holdsBack(next);
    });
    return isBehind;
}

RunSummary Player::outlook() {
    const Present now = present();
    const Run& frontier = timeline_.frontier();
    if (isLive() || frontier.steps() < now.run.steps()) {
        return RunSummary({now.run, now.clock});
    }
    return RunSummary({frontier, std::max(frontier.model().now(), now.clock)});
}

const std::vector<Journal::Span>& Player::knownOutages() const {
    return (isLive() ? stills_.last([](const Run&) { return true; }) : timeline_.frontier()).journal().outages;
}

bool Player::hasOwnActions() const {
    return std::ranges::count(isOwnAction_, true) > 0;
}

std::vector<Event> Player::storyOf(OrderId id) {
    const Present until = shown();
    if (!isLive()) {
        return timeline_.storyOf(id, until.run);
    }
    std::vector<Event> story;
    engine_->inspect([&](const ThreadedEngine::State&) {
        const auto& events = liveLog_->events;
        for (std::size_t serial = events.begin(); serial < events.end(); ++serial) {
            if (events[serial].order.id == id && events[serial].time <= until.clock) {
                story.push_back(events[serial]);
            }
        }
    });
    return story;
}

Player::Present Player::present() {
    std::optional<Present> copy;
    engine_->inspect([&](const ThreadedEngine::State& state) { copy = {state.run, clockOf(state)}; });
    return std::move(copy.value());
}

Player::Present Player::shown() {
    return lookBack_ ? Present{*lookBack_, lookBack_->model().now()} : present();
}

Pace Player::paceFrom(Duration clock) const {
    return isPlaying_ ? Pace::playing(clock, speed_) : Pace::paused(clock);
}

void Player::repace() {
    engine_->change([this](ThreadedEngine::State& state) {
        state.pace = paceFrom(clockOf(state));
        state.instantTarget = 0;
        state.stepTarget = state.stepTarget && !isPlaying_ ? std::optional(state.run.steps()) : std::nullopt;
    });
}

void Player::show(Run run, Duration clock) {
    if (isLive()) {
        pause();
        lookBack_ = run.steps() < present().run.steps() ? std::optional(std::move(run)) : std::nullopt;
        return;
    }
    engine_->change([&](ThreadedEngine::State& state) {
        const auto steps = isPlaying_ ? std::nullopt : std::optional(run.steps());
        state = {std::move(run), paceFrom(clock), 0, steps};
    });
}

bool Player::moveTo(const Measure& measure, Count target) {
    if (isLive()) {
        const Run& still = stills_.firstPast([&](const Run& kept) { return measure(kept) < target; });
        const Run now = present().run;
        if (measure(now) < target) {
            return false;
        }
        show(measure(still) >= target ? still : now, {});
        return true;
    }
    scoutUntil([&](const Run& frontier) { return measure(frontier) >= target; });
    std::optional<Run> run = timeline_.whenReaching(measure, target);
    if (run) {
        const Duration clock = run->model().now();
        show(std::move(*run), clock);
    }
    return run.has_value();
}

void Player::scoutUntil(const std::function<bool(const Run&)>& isFarEnough) {
    while (!isFarEnough(timeline_.frontier()) && scout()) {
    }
}

} // namespace ql
