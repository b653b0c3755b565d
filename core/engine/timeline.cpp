#include "core/engine/timeline.h"

#include "core/model/feasibility.h"

namespace ql {

namespace {

constexpr Count mostOrdersInMemory = 4'000'000;

/// At most. Those that wait from the start take no memory, and a delayed one is in every copy of the run.
Count ordersInMemory(const Scenario& scenario, const Totals& totals, const Journal& journal, Count delayed) {
    constexpr Count copies = 8;
    const Count untouched = scenario.orders.waiting - journal.count(EventKind::Take) - totals.losses();
    return totals.backlog - std::max<Count>(untouched, 0) + totals.dead + copies * delayed;
}

Count ordersInMemory(const Run& run) {
    const Model& model = run.model();
    return ordersInMemory(model.scenario(), model.totals(), run.journal(), std::ssize(model.broker().delayed()));
}

/// Reports progress by the work done. One step can bring many orders.
class Meter {
public:
    Meter(const Model& model, const ProgressReport& progress)
        : model_(model), progress_(progress), arrivedBefore_(model.totals().arrived) {}

    void noteStepsDone(Count steps) {
        for (; std::max(steps, model_.totals().arrived - arrivedBefore_) >= nextReport_;
             nextReport_ += Computation::stepsBetweenReports) {
            progress_(model_.now());
        }
    }

private:
    const Model& model_;
    const ProgressReport& progress_;
    Count arrivedBefore_;
    Count nextReport_ = Computation::stepsBetweenReports;
};

void replayWhile(Run& run, auto proceed, const ProgressReport& progress) {
    Meter meter(run.model(), progress);
    run.advanceWhile([&, first = run.steps()](const Turn& turn) {
        meter.noteStepsDone(run.steps() - first);
        return proceed(turn);
    });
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

Run openedRun(Scenario scenario) {
    Run run{Model(std::move(scenario))};
    run.advanceTo({});
    return run;
}

bool holdsTooManyOrders(const Snapshot& snapshot) {
    return ordersInMemory(*snapshot.scenario, snapshot.totals, snapshot.journal, snapshot.delayed) >=
           mostOrdersInMemory;
}

Timeline::Timeline(Scenario scenario)
    : furthest_(openedRun(std::move(scenario))),
      checkpoints_({furthest_, furthest_.steps(), furthest_.copyBytes()}, 2048),
      isEndless_(ordersNeverStop(furthest_.model().scenario())) {}

void Timeline::extendWhile(auto proceed, const ProgressReport& progress) {
    replayWhile(
        furthest_,
        [&](const Turn& turn) {
            if (furthest_.steps() >= checkpoints_.nextStep()) {
                addCheckpoint();
            }
            return proceed(turn) && !isFull();
        },
        progress);
}

Run Timeline::at(Duration time, const ProgressReport& progress, const Run* earlier) {
    const auto isBefore = [time](const Turn& turn) { return turn < Turn{time, Phase::StartOutage}; };
    extendWhile(isBefore, progress);
    if (furthest_.isAtOrBefore(time)) {
        return furthest_;
    }
    const Run& checkpoint = checkpoints_.last([time](const Run& kept) { return kept.isAtOrBefore(time); });
    const bool isNearer = earlier != nullptr && earlier->isAtOrBefore(time) && earlier->steps() > checkpoint.steps();
    Run run = restore(isNearer ? *earlier : checkpoint);
    replayWhile(run, isBefore, progress);
    return run;
}

Run Timeline::afterSteps(Count steps, const ProgressReport& progress) const {
    Run run = restore(checkpoints_.last([steps](const Run& kept) { return kept.steps() <= steps; }));
    Meter meter(run.model(), progress);
    const Count first = run.steps();
    for (Turn turn = run.model().nextTurn(); turn.exists() && run.steps() < steps; turn = run.model().nextTurn()) {
        run.step(turn, turn.due);
        meter.noteStepsDone(run.steps() - first);
    }
    return run;
}

std::optional<Run> Timeline::whenReaching(const Measure& measure, Count target, Duration from,
                                          const ProgressReport& progress) {
    const auto fallsShort = [&](const Run& run) { return measure(run.journal()) < target; };
    extendWhile([&](const Turn& turn) { return fallsShort(furthest_) && isInSight(turn, from); }, progress);
    if (fallsShort(furthest_)) {
        return std::nullopt;
    }
    Run run = restore(checkpoints_.last(fallsShort));
    replayWhile(run, [&](const Turn&) { return fallsShort(run); }, progress);
    return run;
}

std::vector<Event> Timeline::storyOf(OrderId id, Count steps, const ProgressReport& progress) const {
    const Run& start = checkpoints_.last([id](const Run& kept) { return kept.model().producer().lastId() < id; });
    Model model = restore(start).model();
    StoryCollector collector(id);
    Meter meter(model, progress);
    for (Count step = start.steps(); step < steps; ++step) {
        const Turn turn = model.nextTurn();
        model.step(turn, turn.due, &collector);
        meter.noteStepsDone(step - start.steps());
    }
    return std::move(collector.events);
}

void Timeline::branchAt(const Run& run) {
    checkpoints_.dropAfter(run.steps());
    furthest_ = run;
    isEndless_ = ordersNeverStop(run.model().scenario());
}

void Timeline::lookAhead(const RunSummary& shown, const ProgressReport& progress) {
    // Bounds on what merely opening a huge scenario may cost.
    constexpr Count mostSteps = 20'000'000;
    constexpr Count mostGrowth = 1'500'000;
    extendWhile(
        [&](const Turn& turn) {
            return isInSight(turn, shown.end) && furthest_.steps() < shown.steps + mostSteps &&
                   furthest_.model().totals().backlog < shown.totals.backlog + mostGrowth;
        },
        progress);
}

bool Timeline::isFull() const {
    return ordersInMemory(furthest_) >= mostOrdersInMemory;
}

void Timeline::addCheckpoint() {
    checkpoints_.add({furthest_, furthest_.steps(), furthest_.copyBytes()});
    // Checkpoints share their orders, but keep them long after the run is done with them.
    Count orders = 0;
    Count arrivedBefore = 0;
    for (const auto& entry : checkpoints_.entries()) {
        const Count arrived = entry.state.model().totals().arrived + entry.state.journal().count(EventKind::Return);
        orders += std::min(ordersInMemory(entry.state), arrived - std::exchange(arrivedBefore, arrived));
    }
    if (orders > mostOrdersInMemory) {
        checkpoints_.thin();
    }
}

bool Timeline::isInSight(const Turn& turn, Duration from) const {
    constexpr Duration stretch = std::chrono::minutes{5};
    const Model& model = furthest_.model();
    return turn < Turn{(from / stretch + 2) * stretch, Phase::StartOutage} || model.scenario().minutes ||
           model.actionsApplied() < model.scenario().actions.size() ||
           (!isEndless_ && !model.isHaltedForGood() && std::ranges::any_of(model.fleet().taxis(), &Taxi::counts));
}

Run Timeline::restore(const Run& checkpoint) const {
    Run run = checkpoint;
    run.amend(furthest_.model().sharedScenario());
    return run;
}

} // namespace ql
