#include "tests/support/runs.h"

#include "core/engine/inline_engine.h"
#include "core/files/scenario_file.h"

#include <algorithm>

namespace ql::test {

std::vector<Event> EventList::ofKind(EventKind kind) const {
    std::vector<Event> found;
    std::ranges::copy_if(all, std::back_inserter(found), [kind](const Event& event) { return event.kind == kind; });
    return found;
}

QList<double> EventList::secondsOf(EventKind kind) const {
    QList<double> seconds;
    for (const Event& event : ofKind(kind)) {
        seconds << toSeconds(event.time);
    }
    return seconds;
}

QList<Count> EventList::idsOf(EventKind kind) const {
    QList<Count> ids;
    for (const Event& event : ofKind(kind)) {
        ids << event.order.id;
    }
    return ids;
}

Played::Played(const Scenario& scenario) : model(scenario) {
    runInline(model, &events);
}

Played::Played(const char* toml) : Played(parseScenario(QString::fromUtf8(toml), Ending::Required)) {}

QList<Count> Played::column(Count MinuteRow::* field) const {
    const auto rows = model.statistics().table(model.now());
    QList<Count> values;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        values << rows[index].*field;
    }
    return values;
}

double Played::emptyAtSeconds() const {
    return toSeconds(totals().emptyAt().value_or(std::chrono::seconds{-1}));
}

namespace {

/// Found by looking in every place, not from the counters.
std::vector<OrderId> unfinishedOrders(const Model& model) {
    std::vector<OrderId> ids;
    const auto note = [&ids](const Order& order) {
        if (order.id != 0 && !order.isDuplicate) {
            ids.push_back(order.id);
        }
    };
    const Broker& broker = model.broker();
    for (const OrderQueue& gate : broker.gates()) {
        for (Count position = 0; position < gate.size(); ++position) {
            note(gate.at(model.scenario(), position));
        }
    }
    for (const auto& [order, handle] : model.fleet().handOverQueue()) {
        note(order);
    }
    for (std::size_t position = 0; position < broker.held().size(); ++position) {
        note(broker.held()[position]);
    }
    for (const Delayed& delayed : broker.delayed()) {
        note(delayed.order);
    }
    for (const Taxi& taxi : model.fleet().taxis()) {
        note(taxi.order.value_or(Order{}));
    }
    std::ranges::sort(ids);
    return ids;
}

std::string brokenPoolInvariant(const Model& model) {
    const Fleet& fleet = model.fleet();
    int leaders = 0;
    for (WorkerId id = 1; id <= fleet.highestId(); ++id) {
        leaders += fleet.pool().role(id) == Role::Leader ? 1 : 0;
    }
    if (leaders > 1) {
        return "two leaders";
    }
    if (model.nextTurn().due > model.now() && !model.isOutOfTime()) { // The instant has settled.
        if (leaders == 0 && !fleet.pool().followers().empty()) {
            return "a follower sleeps with no leader";
        }
        const bool hasSleepers = fleet.withPool([](const auto& pool) { return !pool.followers().empty(); });
        if (hasSleepers && !fleet.isHalted() && (model.broker().waiting() > 0 || !fleet.handOverQueue().empty())) {
            return "an order waits while a taxi sleeps";
        }
        if (leaders == 1 && model.broker().waiting() > 0 && !fleet.isHalted()) {
            return "an order waits beside an idle leader";
        }
    }
    return {};
}

} // namespace

std::string brokenInvariant(const Model& model) {
    const Tally& totals = model.tally();
    const std::vector<OrderId> unfinished = unfinishedOrders(model);
    if (std::ranges::adjacent_find(unfinished) != unfinished.end()) {
        return "an order is in two places";
    }
    if (std::ssize(unfinished) != totals.backlog || totals.arrived != model.producer().lastId() ||
        totals.arrived != totals.done + totals.dead + totals.expired + totals.rejected + totals.lost + totals.backlog) {
        return "an order is not accounted for";
    }
    const Scenario::Queue& queue = model.scenario().queue;
    if (queue.enabled && queue.capacity && model.broker().waiting() > *queue.capacity) {
        return "the queue is over its capacity";
    }
    return brokenPoolInvariant(model);
}

} // namespace ql::test
