#include "core/model/model.h"

#include "core/model/limits.h"

#include <algorithm>

namespace ql {

Model::Model(Scenario scenario, DeadLetters deadLetters)
    : scenario_(std::make_shared<const Scenario>(std::move(scenario))), producer_(*scenario_),
      broker_(*scenario_, deadLetters), fleet_(*scenario_) {
    const Scenario::Orders& orders = scenario_->orders;
    const auto lastBusy = std::ranges::find_if_not(orders.schedule.rbegin(), orders.schedule.rend(), &Rate::isZero);
    scheduleEnd_ = orders.steadyRate.isZero() ? orders.schedule.rend() - lastBusy : std::ssize(orders.schedule) + 1;
}

Turn Model::nextTurn() const {
    if (const WorkerId taxi = fleet_.moving(); taxi != 0 && !outOfTime_) {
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

Turn Model::turnOf(WorkerId actor) const {
    if (outOfTime_ || (totals().backlog == 0 && !nextTurn().exists())) {
        return {};
    }
    if (actor == producerId) {
        return producerTurn();
    }
    if (fleet_.isMoving(actor)) {
        return {now_, Phase::Move, actor};
    }
    if (fleet_.readyWatcher(broker_) == actor) {
        return {now_, Phase::Select, actor};
    }
    return fleet_.dutyOf(actor) == Duty::Absent ? Turn{} : Turn{fleet_.dueAt(actor), Phase::Finish, actor};
}

Turn Model::producerTurn() const {
    Turn next = scriptTurn_;
    const auto consider = [&next](Duration due, Phase phase) {
        if (due < next.due) { // In the order of the phases, so the first one wins a tie.
            next = {due, phase};
        }
    };
    consider(broker_.nextExpiry(*scenario_), Phase::Expire);
    consider(std::max(broker_.nextReturn(), now_), Phase::Return);
    consider(broker_.canAdmitHeld() ? now_ : never, Phase::Admit);
    consider(producer_.nextOrderAt(), Phase::Arrive);
    return next;
}

bool Model::isOver(const Turn& next) const {
    return outOfTime_ || (next.due > now_ && !scenario_->minutes && !hasWorkLeft());
}

bool Model::hasWorkLeft() const {
    return totals().backlog > 0 || producer_.nextOrderAt() != never || statistics_.closedMinutes() + 1 < scheduleEnd_ ||
           nextAction_ < scenario_->actions.size() || !broker_.isEmpty() ||
           fleet_.hasOrders(); // Duplicates are outside the backlog.
}

std::optional<Delivery> Model::step(const Turn& turn, Duration at, EventSink* sink) {
    reached_ = at > now_ ? turn.phase : std::max(reached_, turn.phase);
    now_ = std::max(now_, at);
    const Moment moment{*scenario_, now_, statistics_, sink};
    switch (turn.phase) {
    case Phase::Move:
    case Phase::Finish:
    case Phase::Select:
        return fleet_.step(moment, broker_, turn.actor);
    case Phase::Expire:
        broker_.expire(moment);
        break;
    case Phase::Return:
        broker_.returnDelayed(moment);
        break;
    case Phase::Admit:
        broker_.admitHeld(moment);
        break;
    case Phase::Arrive:
        broker_.offer(moment, producer_.produce(*scenario_, now_));
        break;
    default:
        stepScript(moment, turn);
        break;
    }
    statistics_.notePeak();
    return std::nullopt;
}

void Model::stepScript(const Moment& moment, const Turn& turn) {
    if (turn.phase == Phase::Open) {
        if (scenario_->orders.waiting > 0) {
            moment.reportValue<EventKind::Stock>(scenario_->orders.waiting);
        }
        fleet_.resize(moment, broker_, scenario_->workers.count);
    } else if (turn.phase == Phase::CloseMinute) {
        closeMinute(moment, turn.due);
    } else if (turn.phase == Phase::StartOutage) {
        const Outage& outage = scenario_->outages[nextOutage_++];
        outageEnd_ = std::max(outage.at + outage.length, fleet_.isHalted() ? outageEnd_ : Duration{});
        fleet_.halt(moment);
    } else if (turn.phase == Phase::Command) {
        apply(moment, scenario_->actions[nextAction_++]);
    } else {
        outageEnd_ = never;
        fleet_.resume(moment);
    }
    planScript();
}

void Model::closeMinute(const Moment& moment, Duration end) {
    statistics_.closeMinute();
    const Count closed = statistics_.closedMinutes();
    // Random arrivals may come out a little above the expected number that was checked.
    outOfTime_ = closed >= scenario_->minutes.value_or(limits::minutes) ||
                 totals().arrived > limits::orders + limits::orders / 100;
    const auto minute = static_cast<std::size_t>(closed);
    // A rate that the user set holds until the schedule changes.
    if (const Rate rate = scenario_->orders.rateIn(minute);
        !outOfTime_ && rate != scenario_->orders.rateIn(minute - 1)) {
        setOrderRate(moment, end, rate);
    }
}

void Model::apply(const Moment& moment, const Action& action) {
    const Command& command = action.command;
    switch (command.kind) {
    case Command::Kind::SetWorkers:
        fleet_.resize(moment, broker_, command.value);
        break;
    case Command::Kind::SetOrderRate:
        setOrderRate(moment, action.at, Rate{command.value});
        break;
    case Command::Kind::SetWorkerRate:
        fleet_.setRate(Rate{command.value});
        moment.reportValue<EventKind::WorkerRate>(command.value);
        break;
    case Command::Kind::RemoveWorker:
        fleet_.remove(moment, broker_, static_cast<WorkerId>(command.value));
        break;
    case Command::Kind::CrashWorker:
        fleet_.crash(moment, broker_, static_cast<WorkerId>(command.value));
        break;
    case Command::Kind::SendBroken:
        for (Count sent = 0; sent < command.value; ++sent) {
            broker_.offer(moment, producer_.produceBroken(*scenario_, now_));
        }
        break;
    case Command::Kind::StartRush:
        producer_.startRush(action.at, command.value);
        moment.reportValue<EventKind::Rush>(command.value);
        break;
    case Command::Kind::SetOutage:
        outageEnd_ = never;
        if (command.value != 0) {
            fleet_.halt(moment);
        } else {
            fleet_.resume(moment);
        }
        break;
    case Command::Kind::Resend:
        broker_.resend(moment, command.letters, command.value);
        break;
    case Command::Kind::Discard:
        broker_.discard(moment, command.letters);
        break;
    }
}

void Model::setOrderRate(const Moment& moment, Duration from, Rate rate) {
    producer_.setRate(*scenario_, from, rate);
    moment.reportValue<EventKind::OrderRate>(rate.thousandths);
}

void Model::planScript() {
    const Scenario& script = *scenario_;
    scriptTurn_ = std::min(Turn{statistics_.minuteEnd(), Phase::CloseMinute}, Turn{outageEnd_, Phase::EndOutage});
    if (nextOutage_ < script.outages.size()) {
        scriptTurn_ = std::min(scriptTurn_, Turn{script.outages[nextOutage_].at, Phase::StartOutage});
    }
    if (nextAction_ < script.actions.size()) {
        scriptTurn_ = std::min(scriptTurn_, Turn{script.actions[nextAction_].at, Phase::Command});
    }
}

void Model::amend(std::shared_ptr<const Scenario> scenario) {
    scenario_ = std::move(scenario);
    if (scriptTurn_.phase != Phase::Open) {
        planScript();
    }
}

Duration Model::earliestActionTime(Duration time) const {
    const Duration earliest = reached_ <= Phase::Command ? now_ : now_ + Duration{1};
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(time, earliest));
}

std::size_t Model::copyBytes() const {
    return broker_.copyBytes() + statistics_.copyBytes() + fleet_.taxis().size() * sizeof(Taxi);
}

} // namespace ql
