#include "core/model/model.h"

#include <algorithm>

namespace ql {

class Model::Target final : public ScriptTarget {
public:
    Target(Model& model, EventSink* sink)
        : model_(model), broker_(model.broker_), fleet_(model.fleet_),
          moment_{*model.scenario_, model.now_, model.statistics_, sink} {}

    void open() override {
        if (const Count waiting = moment_.scenario.orders.waiting; waiting > 0) {
            moment_.reportValue<EventKind::Stock>(waiting);
        }
        fleet_.resize(moment_, broker_, moment_.scenario.workers.count);
    }

    void offer(const Order& order) override { broker_.offer(moment_, order); }
    void closeMinute() override { moment_.statistics.closeMinute(model_.oldestArrival()); }
    void setHalted(bool isHalted) override { fleet_.setHalted(moment_, isHalted); }
    void announce(EventKind kind, std::int64_t value) override { moment_.announce(kind, value); }

    void carryOut(const Command& command) override {
        using Kind = Command::Kind;
        if (command.kind == Kind::SetWorkers) {
            fleet_.resize(moment_, broker_, command.value);
        } else if (command.kind == Kind::SetWorkerRate) {
            fleet_.setRate(Rate{command.value});
            announce(EventKind::WorkerRate, command.value);
        } else if (command.kind == Kind::RemoveWorker) {
            fleet_.remove(moment_, broker_, static_cast<WorkerId>(command.value));
        } else if (command.kind == Kind::CrashWorker) {
            fleet_.crash(moment_, broker_, static_cast<WorkerId>(command.value));
        } else if (command.kind == Kind::Resend) {
            broker_.resend(moment_, command.letters, command.value);
        } else {
            broker_.discard(moment_, command.letters);
        }
    }

private:
    const Model& model_;
    Broker& broker_;
    Fleet& fleet_;
    Moment moment_;
};

Model::Model(Scenario scenario, DeadLetters deadLetters)
    : scenario_(std::make_shared<const Scenario>(std::move(scenario))), script_(*scenario_),
      broker_(*scenario_, deadLetters), fleet_(*scenario_) {}

Model::Model(Scenario scenario, Duration end, const Script& script, Broker broker, Statistics statistics,
             HandOverQueue handedOver)
    : scenario_(std::make_shared<const Scenario>(std::move(scenario))), script_(script), broker_(std::move(broker)),
      fleet_(*scenario_, std::move(handedOver)), statistics_(std::move(statistics)), now_(end) {}

Turn Model::nextTurn() const {
    if (const WorkerId taxi = fleet_.moving(); taxi != 0 && !isOutOfTime()) {
        return {now_, Phase::Move, taxi};
    }
    Turn next = producerTurn();
    if (const WorkerId taxi = fleet_.firstDue(); taxi != 0 && fleet_.dueAt(taxi) <= next.due) {
        next = {fleet_.dueAt(taxi), Phase::Finish, taxi};
    }
    if (next.due > now_) {
        if (const WorkerId watcher = fleet_.readyWatcher(broker_); watcher != 0) {
            next = {now_, Phase::Select, watcher};
        }
    }
    return isOver(next) ? Turn{} : next;
}

Turn Model::producerTurn() const {
    return earlier(earlier(script_.plannedTurn(), broker_.nextTurn(*scenario_, now_)), script_.nextArrival());
}

Duration Model::oldestArrival() const {
    return std::min(broker_.oldestArrival(), oldestArrivalIn(fleet_.handOverQueue()));
}

bool Model::isOver(const Turn& next) const {
    return isOutOfTime() || (next.due > now_ && !scenario_->minutes && !hasWorkLeft());
}

bool Model::hasWorkLeft() const {
    return tally().backlog > 0 || script_.hasMore(*scenario_) || !broker_.isEmpty() ||
           fleet_.hasOrders(); // Duplicates are outside the backlog.
}

bool Model::isSureToFinish(WorkerId id) const {
    return fleet_.dueAt(id) <= script_.nextInterference(*scenario_);
}

Count Model::step(const Turn& turn, Duration at, EventSink* sink, Stride stride) {
    reached_ = at > now_ ? turn.phase : std::max(reached_, turn.phase);
    now_ = std::max(now_, at);
    const Moment moment{*scenario_, now_, statistics_, sink};
    Count transitions = 1;
    switch (turn.phase) {
    case Phase::Move:
    case Phase::Select:
        return fleet_.step(moment, broker_, turn.actor, stride);
    case Phase::Finish:
        transitions = fleet_.step(moment, broker_, turn.actor, stride);
        break;
    case Phase::Expire:
    case Phase::Return:
    case Phase::Admit:
        broker_.step(moment, turn.phase);
        break;
    case Phase::Arrive:
        broker_.offer(moment, script_.produce(*scenario_, now_));
        break;
    default:
        Target target(*this, sink);
        script_.playPlannedTurn(*scenario_, now_, target);
        break;
    }
    statistics_.notePeak();
    if (broker_.isOverfull()) {
        script_.cutShort();
    }
    return transitions;
}

void Model::interrupt(const Command& command, EventSink* sink) {
    Target target(*this, sink);
    script_.apply(*scenario_, {now_, command}, now_, target);
}

void Model::amend(std::shared_ptr<const Scenario> scenario) {
    scenario_ = std::move(scenario);
    script_.replan(*scenario_);
}

Duration Model::earliestActionTime(Duration time) const {
    const Duration earliest = reached_ <= Phase::Command ? now_ : now_ + Duration{1};
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(time, earliest));
}

std::size_t Model::copyBytes() const {
    return broker_.copyBytes() + statistics_.copyBytes() + fleet_.taxis().size() * sizeof(Taxi);
}

} // namespace ql
