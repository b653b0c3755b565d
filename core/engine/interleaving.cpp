#include "core/engine/interleaving.h"

namespace ql {

namespace {

/// Every order that is somewhere, with a marker between one place and the next.
void forEachOrder(const Model& model, const auto& visit) {
    const Broker& broker = model.broker();
    for (const OrderQueue& gate : broker.gates()) {
        for (Count position = 0; position < gate.size(); ++position) {
            visit(gate.at(model.scenario(), position));
        }
        visit(Order{});
    }
    for (std::size_t position = 0; position < broker.held().size(); ++position) {
        visit(broker.held()[position]);
    }
    visit(Order{});
    std::vector<Delayed> delayed = broker.delayed();
    std::ranges::sort(delayed, &Delayed::returnsAfter);
    for (const Delayed& each : delayed) {
        visit(each.order);
    }
    visit(Order{});
    for (std::size_t position = 0; position < broker.deadLetters().size(); ++position) {
        visit(broker.deadLetters()[position].order);
    }
    for (const Taxi& taxi : model.fleet().taxis()) {
        visit(taxi.order.value_or(Order{}));
    }
}

std::optional<Fault> poolFault(const Model& model) {
    const Fleet& fleet = model.fleet();
    const PoolModel& pool = fleet.pool();
    int leaders = 0;
    for (WorkerId id = 1; id <= fleet.highestId(); ++id) {
        leaders += pool.role(id) == Role::Leader ? 1 : 0;
    }
    if (leaders > 1) {
        return Fault::TwoLeaders;
    }
    if (pool.followers().empty() || pool.leadership().waking()) {
        return std::nullopt;
    }
    if (!pool.leader()) {
        return Fault::LostWakeUp;
    }
    return model.broker().waiting() > 0 && pool.line(*pool.leader()) == Line::Process ? std::optional(Fault::Unwatched)
                                                                                      : std::nullopt;
}

} // namespace

template <class Machine>
Interleaving<Machine>::Interleaving(const Scenario& scenario, Allowance allowance, std::optional<LockedLines> lock)
    : machine_(Model(scenario)), allowance_(allowance), lock_(lock) {
    machine_.step(model().nextTurn(), {}, nullptr);
}

template <class Machine>
const Model& Interleaving<Machine>::model() const {
    if constexpr (std::is_same_v<Machine, Run>) {
        return machine_.model();
    } else {
        return machine_;
    }
}

template <class Machine>
std::vector<Move> Interleaving<Machine>::moves() const {
    const Fleet& fleet = model().fleet();
    std::vector<Move> possible;
    const auto offer = [&possible](bool isPossible, Move::Kind kind, WorkerId taxi = 0) {
        if (isPossible) {
            possible.push_back({kind, taxi});
        }
    };
    const WorkerId watcher = fleet.readyWatcher(model().broker());
    for (WorkerId id = 1; id <= fleet.highestId(); ++id) {
        const bool isRunning = fleet.line(id) != Line::Outside;
        const bool isReady = id == watcher || fleet.isMoving(id) || fleet.dueAt(id) != never;
        offer(isReady && !isLockedOut(id), Move::Kind::Step, id);
        offer(allowance_.crashes > 0 && isRunning, Move::Kind::Crash, id);
        offer(allowance_.removals > 0 && fleet.taxis()[id].counts(), Move::Kind::Remove, id);
    }
    offer(model().producer().nextOrderAt() < oneMinute && model().producer().lastId() < mostOrders, Move::Kind::Arrive);
    offer(model().broker().nextReturn() != never, Move::Kind::Timer);
    offer(allowance_.shutdowns > 0, Move::Kind::Shutdown);
    return possible;
}

template <class Machine>
bool Interleaving<Machine>::isLockedOut(WorkerId id) const {
    const Fleet& fleet = model().fleet();
    if (!lock_ || fleet.line(id) != lock_->first) {
        return false;
    }
    for (WorkerId other = 1; other <= fleet.highestId(); ++other) {
        if (fleet.line(other) == lock_->last) {
            return true;
        }
    }
    return false;
}

template <class Machine>
void Interleaving<Machine>::make(const Move& move) {
    switch (move.kind) {
    case Move::Kind::Step:
        step(Phase::Move, move.taxi);
        break;
    case Move::Kind::Arrive:
        step(Phase::Arrive, producerId);
        break;
    case Move::Kind::Timer:
        step(Phase::Return, producerId);
        break;
    case Move::Kind::Crash:
        --allowance_.crashes;
        interrupt({Command::Kind::CrashWorker, move.taxi});
        break;
    case Move::Kind::Remove:
        --allowance_.removals;
        interrupt({Command::Kind::RemoveWorker, move.taxi});
        break;
    case Move::Kind::Shutdown:
        --allowance_.shutdowns;
        interrupt({Command::Kind::SetWorkers, 0});
        break;
    }
}

template <class Machine>
void Interleaving<Machine>::step(Phase phase, WorkerId actor) {
    // A second for each move, so that a viewer sees them side by side. No rule here looks at the time.
    const Duration time = model().now() + std::chrono::seconds{1};
    if (const auto delivery = model().deliveryOf(actor)) {
        ++bills_.at(delivery->order.id);
    }
    machine_.step({time, phase, actor}, time, nullptr);
}

template <class Machine>
void Interleaving<Machine>::interrupt(const Command& command) {
    machine_.interrupt(command, nullptr);
}

template <class Machine>
std::optional<Fault> Interleaving<Machine>::fault() const {
    if (const auto found = orderFault()) {
        return found;
    }
    if (const auto found = poolFault(model())) {
        return found;
    }
    // With nothing left that can happen by itself, every order is done or every taxi has gone.
    const Fleet& fleet = model().fleet();
    const bool isAtRest =
        std::ranges::none_of(moves(), [](const Move& move) { return move.kind <= Move::Kind::Timer; });
    const bool hasTaxis =
        std::ranges::any_of(fleet.taxis(), [](const Taxi& taxi) { return taxi.duty != Duty::Absent; });
    const bool isStuck = model().totals().backlog > 0 || fleet.count() == 0;
    return isAtRest && hasTaxis && isStuck ? std::optional(Fault::Deadlock) : std::nullopt;
}

template <class Machine>
std::optional<Fault> Interleaving<Machine>::orderFault() const {
    std::array<int, mostOrders + 1> places{};
    forEachOrder(model(), [&places](const Order& order) { places.at(order.id) += order.isDuplicate ? 0 : 1; });
    for (OrderId id = 1; id <= model().producer().lastId(); ++id) {
        if (bills_[id] > 1) {
            return Fault::BilledTwice;
        }
        if (places[id] + bills_[id] != 1) {
            return places[id] == 0 ? Fault::LostOrder : Fault::TakenTwice;
        }
    }
    return std::nullopt;
}

template <class Machine>
std::string Interleaving<Machine>::key() const {
    std::string bytes;
    const auto add = [&bytes](auto... values) { (bytes.push_back(static_cast<char>(values)), ...); };
    const auto addOrder = [&add](const Order& order) {
        add(order.id | (order.isDuplicate ? 32U : 0U) | (order.wasTaken ? 64U : 0U), order.attempts);
    };
    const Fleet& fleet = model().fleet();
    const PoolModel& pool = fleet.pool();

    add(allowance_.crashes, allowance_.removals, allowance_.shutdowns, model().producer().lastId());
    bytes.append(bills_.begin() + 1, bills_.begin() + 1 + model().producer().lastId());
    forEachOrder(model(), addOrder);
    for (WorkerId id = 1; id <= fleet.highestId(); ++id) {
        const Taxi& taxi = fleet.taxis()[id];
        add(taxi.duty, pool.line(id), pool.heldHandle(id).value_or(-1), taxi.sharedEvent.value_or(Order{}).id);
        addOrder(taxi.unacknowledged && pool.line(id) != Line::Outside ? *taxi.unacknowledged : Order{});
    }
    for (HandleId handle = 0; handle <= retryHandle(model().scenario()); ++handle) {
        add(pool.handles().isSuspended(handle));
    }
    add(pool.handles().lastServed(), pool.leader().value_or(0), pool.leadership().waking().value_or(0));
    std::ranges::for_each(pool.followers(), add);
    return bytes;
}

template class Interleaving<Model>;
template class Interleaving<Run>;
template SearchResult searchForFault(const Interleaving<Model>&, Count, const SearchGoal&);

} // namespace ql
