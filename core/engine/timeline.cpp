#include "core/engine/timeline.h"

#include "core/model/feasibility.h"

namespace ql {

namespace {

Run opened(Scenario scenario) {
    Run run{Model(std::move(scenario))};
    run.advanceTo({});
    return run;
}

class StoryCollector final : public EventSink {
public:
    explicit StoryCollector(OrderId id) : id_(id) {}
    void record(const Event& event) override {
        if (event.order.id == id_) {
            events.push_back(event);
        }
    }
    std::vector<Event> events;

private:
    OrderId id_;
};

} // namespace

Timeline::Timeline(Scenario scenario)
    : scout_(opened(std::move(scenario))), checkpoints_(scout_, 2048),
      isEndless_(ordersNeverStop(scout_.model().scenario())) {}

Run Timeline::at(Duration time) const {
    Run run = restore(checkpoints_.last([time](const Run& kept) { return kept.isAtOrBefore(time); }));
    run.advanceTo(time);
    return run;
}

Run Timeline::afterSteps(Count steps) const {
    Run run = restore(checkpoints_.last([steps](const Run& kept) { return kept.steps() <= steps; }));
    for (Turn turn = run.model().nextTurn(); turn.exists() && run.steps() < steps; turn = run.model().nextTurn()) {
        run.step(turn, turn.due);
    }
    return run;
}

std::optional<Run> Timeline::whenReaching(const Measure& measure, Count target) const {
    if (measure(scout_) < target) {
        return std::nullopt;
    }
    Run run = restore(checkpoints_.last([&](const Run& kept) { return measure(kept) < target; }));
    run.advanceWhile([&](const Turn&) { return measure(run) < target; });
    return run;
}

std::vector<Event> Timeline::storyOf(OrderId id, const Run& until) const {
    const Run& start = checkpoints_.last([id](const Run& kept) { return kept.model().producer().lastId() < id; });
    Model model = restore(start).model();
    StoryCollector collector(id);
    for (Count step = start.steps(); step < until.steps(); ++step) {
        const Turn turn = model.nextTurn();
        model.step(turn, turn.due, &collector);
    }
    return std::move(collector.events);
}

void Timeline::branchAt(const Run& run) {
    checkpoints_.truncateAfter(run);
    scout_ = run;
    isEndless_ = ordersNeverStop(run.model().scenario());
}

bool Timeline::scout(Count steps, const Run& viewer) {
    // Bounds on what merely opening a huge scenario may cost.
    constexpr Count mostStepsAhead = 20'000'000;
    constexpr Count mostGrowthAhead = 1'500'000;
    constexpr auto stride = std::chrono::minutes{5};

    const Model& seen = viewer.model();
    const Duration nearby = (seen.now() / stride + 2) * Duration{stride};
    const auto isInRange = [&](const Turn& turn) {
        return (turn < Turn{nearby, Phase::StartOutage} || hasEndInSight()) &&
               scout_.steps() < viewer.steps() + mostStepsAhead &&
               scout_.model().totals().backlog < seen.totals().backlog + mostGrowthAhead;
    };

    const Count lastStep = scout_.steps() + steps;
    while (!scout_.isOver() && isInRange(scout_.model().nextTurn())) {
        if (scout_.steps() >= lastStep) {
            return true;
        }
        const Count pause = std::min(lastStep, checkpoints_.nextStep());
        scout_.advanceWhile([&](const Turn& turn) { return scout_.steps() < pause && isInRange(turn); });
        if (checkpoints_.wants(scout_)) {
            checkpoints_.add(scout_);
        }
    }
    return false;
}

bool Timeline::hasEndInSight() const {
    const Model& model = scout_.model();
    if (model.scenario().minutes || model.actionsApplied() < model.scenario().actions.size()) {
        return true;
    }
    const std::vector<Taxi>& taxis = model.fleet().taxis();
    return !isEndless_ && !model.isHaltedForGood() && std::ranges::any_of(taxis, &Taxi::counts);
}

Run Timeline::restore(const Run& checkpoint) const {
    Run run = checkpoint;
    run.amend(scout_.model().sharedScenario());
    return run;
}

} // namespace ql
