#include "core/model/feasibility.h"

#include "core/model/limits.h"
#include "core/model/model.h"

#include <algorithm>

namespace ql {

namespace {

struct Demand {
    /// Until the run's end, or with no end until the rate changes for the last time.
    double orders = 0;
    Rate finalRate;
};

Demand demandOf(const Scenario& scenario) {
    const Duration end = scenario.minutes ? oneMinute * *scenario.minutes : never;
    Demand demand{static_cast<double>(scenario.orders.waiting), scenario.orders.rateIn(0)};
    Duration counted{};
    const auto changeRate = [&](Duration at, Rate rate) {
        at = std::min(at, end);
        demand.orders += demand.finalRate.perMinute() * toSeconds(at - counted) / 60;
        counted = at;
        demand.finalRate = rate;
    };

    std::size_t minute = 1;
    const auto followSchedule = [&](Duration until) {
        for (; minute <= scenario.orders.schedule.size() && oneMinute * minute <= until; ++minute) {
            if (scenario.orders.rateIn(minute) != scenario.orders.rateIn(minute - 1)) {
                changeRate(oneMinute * minute, scenario.orders.rateIn(minute));
            }
        }
    };
    for (const auto& [at, command, line] : scenario.actions) {
        followSchedule(at);
        if (command.kind == Command::Kind::SetOrderRate) {
            changeRate(at, Rate{command.value});
        } else if (at < end &&
                   (command.kind == Command::Kind::PlaceOrders || command.kind == Command::Kind::SendBroken ||
                    command.kind == Command::Kind::StartRush)) {
            demand.orders += static_cast<double>(command.value);
        }
    }
    followSchedule(limits::runLength);
    if (scenario.minutes) {
        changeRate(end, {});
    }
    return demand;
}

std::int64_t highest(const Scenario& scenario, Command::Kind kind, std::int64_t initial) {
    for (const Action& action : scenario.actions) {
        initial = action.command.kind == kind ? std::max(initial, action.command.value) : initial;
    }
    return initial;
}

bool mayStopAllWork(const Action& action) {
    const Command& command = action.command;
    return (command.kind == Command::Kind::SetWorkers && command.value == 0) ||
           (command.kind == Command::Kind::SetOutage && command.value != 0) ||
           command.kind == Command::Kind::RemoveWorker;
}

/// Only a rehearsal can tell whether the work is done before the last worker goes. Opening a file must
/// be quick, so a long run gets the benefit of the doubt, and is refused when it reaches the limit.
bool leavesOrdersStranded(const Scenario& scenario) {
    Count stepsLeft = limits::stepsInAMoment;
    Model model(scenario, DeadLetters::IfResent);
    for (Turn turn = model.nextTurn(); turn.exists() && stepsLeft-- > 0; turn = model.nextTurn()) {
        model.step(turn, turn.due, nullptr);
        if (model.actionsApplied() < scenario.actions.size()) {
            continue;
        }
        if (model.fleet().count() > 0 && !model.isHaltedForGood()) {
            return false;
        }
        const bool staysQueued = model.broker().waiting() > 0 && model.broker().nextExpiry(scenario) == never;
        if (staysQueued || !model.fleet().handOverQueue().empty() ||
            (model.isHaltedForGood() && model.fleet().hasOrders())) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Problem> findConflict(const Scenario& scenario) {
    if (expectedOrders(scenario) > limits::orders + 0.5) {
        return Problem{Problem::Kind::TooManyOrders, std::string(orderRateKey)};
    }
    const Scenario::Queue& queue = scenario.queue;
    if (queue.enabled && queue.capacity && scenario.orders.waiting > *queue.capacity) {
        return Problem{Problem::Kind::OverCapacity, "orders.waiting"};
    }
    return std::nullopt;
}

double expectedOrders(const Scenario& scenario) {
    return demandOf(scenario).orders;
}

bool ordersNeverStop(const Scenario& scenario) {
    return !demandOf(scenario).finalRate.isZero();
}

std::optional<Problem> findEndlessness(const Scenario& scenario) {
    if (scenario.minutes) {
        return std::nullopt;
    }
    if (ordersNeverStop(scenario)) {
        return Problem{Problem::Kind::OrdersNeverStop, std::string(orderRateKey)};
    }
    const bool mayStrand = scenario.workers.count == 0 || std::ranges::any_of(scenario.actions, mayStopAllWork);
    if (mayStrand && leavesOrdersStranded(scenario)) {
        return Problem{Problem::Kind::NobodyWorks, "workers.count"};
    }

    const Scenario::Queue& queue = scenario.queue;
    const bool keepsEveryOrder = queue.enabled && !queue.retention && !queue.capacity;
    const auto workers = static_cast<double>(highest(scenario, Command::Kind::SetWorkers, scenario.workers.count));
    const Rate fastest{highest(scenario, Command::Kind::SetWorkerRate, scenario.workers.rate.thousandths)};
    if (keepsEveryOrder && expectedOrders(scenario) > workers * fastest.perMinute() * limits::minutes) {
        return Problem{Problem::Kind::TooLong, "workers.per_minute"};
    }
    return std::nullopt;
}

Problem brokenLimit(const Model& model, std::string_view key) {
    return {model.broker().isOverfull() ? Problem::Kind::TooMuchAtOnce : Problem::Kind::TooLong, std::string(key)};
}

} // namespace ql
