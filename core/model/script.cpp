#include "core/model/script.h"

#include "core/model/limits.h"

#include <algorithm>
#include <utility>

namespace ql {

Script::Script(const Scenario& scenario) : producer_(scenario) {
    const Scenario::Orders& orders = scenario.orders;
    const auto lastBusy = std::ranges::find_if_not(orders.schedule.rbegin(), orders.schedule.rend(), &Rate::isZero);
    scheduleEnd_ = orders.steadyRate.isZero() ? orders.schedule.rend() - lastBusy : std::ssize(orders.schedule) + 1;
}

void Script::playPlannedTurn(const Scenario& scenario, Duration now, ScriptTarget& target) {
    if (planned_.phase == Phase::Open) {
        target.open();
    } else if (planned_.phase == Phase::CloseMinute) {
        closeMinute(scenario, target);
    } else if (planned_.phase == Phase::StartOutage) {
        const Outage& outage = scenario.outages[nextOutage_++];
        outageEnd_ = std::max(outage.at + outage.length, isHalted_ ? outageEnd_ : Duration{});
        setHalted(true, target);
    } else if (planned_.phase == Phase::Command) {
        apply(scenario, scenario.actions[nextAction_++], now, target);
    } else {
        outageEnd_ = never;
        setHalted(false, target);
    }
    plan(scenario);
}

void Script::apply(const Scenario& scenario, const Action& action, Duration now, ScriptTarget& target) {
    const Command& command = action.command;
    switch (command.kind) {
    case Command::Kind::SetOrderRate:
        setOrderRate(scenario, action.at, Rate{command.value}, target);
        break;
    case Command::Kind::PlaceOrders:
        for (Count sent = 0; sent < command.value; ++sent) {
            target.offer(producer_.producePlaced(scenario, now));
        }
        break;
    case Command::Kind::SendBroken:
        for (Count sent = 0; sent < command.value; ++sent) {
            target.offer(producer_.produceBroken(scenario, now));
        }
        break;
    case Command::Kind::StartRush:
        producer_.startRush(action.at, command.value);
        target.announce(EventKind::Rush, command.value);
        break;
    case Command::Kind::SetOutage:
        outageEnd_ = never;
        setHalted(command.value != 0, target);
        replan(scenario);
        break;
    default:
        target.carryOut(command);
        break;
    }
}

void Script::replan(const Scenario& scenario) {
    if (planned_.phase != Phase::Open) {
        plan(scenario);
    }
}

Duration Script::nextInterference(const Scenario& scenario) const {
    return std::min({oneMinute * scenario.minutes.value_or(limits::minutes),
                     nextOutage_ < scenario.outages.size() ? scenario.outages[nextOutage_].at : never,
                     nextAction_ < scenario.actions.size() ? scenario.actions[nextAction_].at : never});
}

void Script::plan(const Scenario& scenario) {
    planned_ = earlier({oneMinute * (closedMinutes_ + 1), Phase::CloseMinute}, {outageEnd_, Phase::EndOutage});
    if (nextOutage_ < scenario.outages.size()) {
        planned_ = std::min(planned_, Turn{scenario.outages[nextOutage_].at, Phase::StartOutage});
    }
    if (nextAction_ < scenario.actions.size()) {
        planned_ = std::min(planned_, Turn{scenario.actions[nextAction_].at, Phase::Command});
    }
}

void Script::closeMinute(const Scenario& scenario, ScriptTarget& target) {
    target.closeMinute();
    // Random arrivals may come out a little above the expected number that was checked.
    isOutOfTime_ = ++closedMinutes_ >= scenario.minutes.value_or(limits::minutes) ||
                   producer_.lastId() > limits::orders + limits::orders / 100;
    const auto minute = static_cast<std::size_t>(closedMinutes_);
    // A rate that the user set holds until the schedule changes.
    if (const Rate rate = scenario.orders.rateIn(minute); !isOutOfTime_ && rate != scenario.orders.rateIn(minute - 1)) {
        setOrderRate(scenario, planned_.due, rate, target);
    }
}

void Script::setOrderRate(const Scenario& scenario, Duration from, Rate rate, ScriptTarget& target) {
    producer_.setRate(scenario, from, rate);
    target.announce(EventKind::OrderRate, rate.thousandths);
}

void Script::setHalted(bool isHalted, ScriptTarget& target) {
    if (std::exchange(isHalted_, isHalted) != isHalted) {
        target.setHalted(isHalted);
    }
}

} // namespace ql
