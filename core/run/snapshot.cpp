#include "core/run/snapshot.h"

#include <algorithm>
#include <array>

namespace ql {

namespace {

/// The few that return first, without sorting the whole heap.
std::vector<Delayed> firstToReturn(const std::vector<Delayed>& heap) {
    constexpr std::ptrdiff_t levels = 3; // The n-th to return is at most n levels deep.
    std::vector<Delayed> top(heap.begin(),
                             heap.begin() + std::min(std::ssize(heap), (std::ptrdiff_t{1} << levels) - 1));
    std::ranges::sort(top, [](const Delayed& a, const Delayed& b) { return b.returnsAfter(a); });
    top.resize(std::min<std::size_t>(top.size(), levels));
    return top;
}

double ratio(Duration part, Duration whole) {
    return whole > Duration{} ? std::clamp(toSeconds(part) / toSeconds(whole), 0.0, 1.0) : 0;
}

} // namespace

Snapshot::Snapshot(std::shared_ptr<const Scenario> rules, Duration clock, const Script& script,
                   const Statistics& statistics, Duration oldestArrival, Journal past)
    : scenario(std::move(rules)), time(clock), isOutOfTime(script.isOutOfTime()),
      totals(statistics.totals(clock, oldestArrival)), minutes(statistics.table(clock)),
      closedMinutes(statistics.closedMinutes()), journal(std::move(past)), orderRate(script.producer().rate()),
      rushLeft(script.producer().rushLeft()) {}

Snapshot::Snapshot(const Run& run, Duration clock)
    : Snapshot(run.model().sharedScenario(), clock, run.model().script(), run.model().statistics(),
               run.model().oldestArrival(), run.journal()) {
    const Fleet& fleet = run.model().fleet();
    totals = run.model().totalsAt(std::max(clock, run.model().now()));
    steps = run.steps();
    isAtStartOfInstant = run.isAtOrBefore(clock);
    isOver = run.isOver();
    isHalted = fleet.isHalted();
    handedOver = std::ssize(fleet.handOverQueue());
    workerRate = fleet.rate();

    showQueue(run.model().broker());
    for (HandleId handle = 0; handle <= retryHandle(*scenario); ++handle) {
        handles[handle] = fleet.pool().handles().isSuspended(handle) ? HandleState::Suspended : handles[handle];
    }
    for (WorkerId id = 1; id <= fleet.highestId(); ++id) {
        addTaxi(id, fleet.taxis()[id], fleet.line(id), fleet.workClock(clock));
    }
    for (TaxiView& view : taxis) { // Without the safeguard, one that is processing may still hold the lead.
        view.holdsLead = view.holdsLead || fleet.pool().leader() == view.id;
    }
    rankTaxis(fleet.withPool([](const auto& pool) { return pool.followers(); }));
}

void Snapshot::showQueue(const Broker& broker) {
    held = static_cast<Count>(broker.held().size());
    waiting = broker.waiting();
    delayed = std::ssize(broker.delayed());
    delayedFront = firstToReturn(broker.delayed());
    deadLetters = broker.deadLetters();
    for (const OrderQueue& queue : broker.gates()) {
        GateView& gate = gates.emplace_back(GateView{queue.size()});
        for (Count position = 0; position < std::min(queue.size(), frontLength); ++position) {
            gate.front.push_back(queue.at(*scenario, position));
        }
        queue.visitFollowed(journal.fates.empty() ? 0 : 2 * limits::followedOrders,
                            [this](const Order& order, Count ahead) { positions.push_back({order.id, ahead}); });
    }
    for (HandleId handle = 0; handle <= retryHandle(*scenario); ++handle) {
        handles.push_back(broker.hasEvent(handle) ? HandleState::Ready : HandleState::Idle);
    }
}

void Snapshot::addTaxi(WorkerId id, const Taxi& added, Line line, Duration now) {
    if (added.duty != Duty::Absent) {
        const Duration onOrder = added.order ? now - added.startedAt : Duration{};
        taxis.push_back({id, added.duty, roleAt(line), line, 0, added.order, added.outcome, added.serviceTime,
                         ratio(onOrder, added.serviceTime), ratio(added.busyFor + onOrder, now - added.joinedAt),
                         added.invoices, roleAt(line) == Role::Leader, added.unacknowledged && line == Line::Join});
        workers += added.counts() ? 1 : 0;
    }
}

void Snapshot::rankTaxis(std::vector<ThreadId> followers) {
    std::array<int, dispatcherId + 1> places{};
    int last = 0;
    while (!followers.empty()) {
        places[takeNext(followers, scenario->pool.rank)] = ++last;
    }
    for (TaxiView& view : taxis) {
        const bool isTaking = view.line == Line::Promote || view.line == Line::Take || view.line == Line::Resume;
        view.rank = view.isJoining() ? ++last : places[view.id] - (isTaking ? 1 : 0);
    }
}

const TaxiView* Snapshot::taxi(WorkerId id) const {
    const auto found = std::ranges::lower_bound(taxis, id, {}, &TaxiView::id);
    return found != taxis.end() && found->id == id ? &*found : nullptr;
}

Snapshot Snapshot::withoutMotion() const {
    Snapshot still = *this;
    for (TaxiView& view : still.taxis) {
        view.progress = view.line == Line::Process ? 0.42 : 0;
    }
    return still;
}

Count Snapshot::inTaxis() const {
    return std::ranges::count_if(taxis, [](const TaxiView& view) { return view.order.has_value(); });
}

} // namespace ql
