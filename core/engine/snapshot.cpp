#include "core/engine/snapshot.h"

#include <algorithm>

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

std::vector<TaxiView> viewTaxis(const Fleet& fleet, Rank order, Duration clock) {
    std::vector<int> ranks(fleet.taxis().size());
    std::vector<ThreadId> followers = fleet.withPool([](const auto& pool) { return pool.followers(); });
    int rank = 0;
    while (!followers.empty()) {
        ranks[takeNext(followers, order)] = ++rank;
    }
    for (const WorkerId id : fleet.allMoving()) {
        ranks[id] = fleet.line(id) == Line::Join || fleet.line(id) == Line::Doze ? ++rank : -1;
    }

    std::vector<TaxiView> views;
    const Duration now = fleet.workClock(clock);
    for (WorkerId id = 1; id <= fleet.highestId(); ++id) {
        const Taxi& taxi = fleet.taxis()[id];
        if (taxi.duty != Duty::Absent) {
            const Duration onOrder = taxi.order ? now - taxi.startedAt : Duration{};
            views.push_back({id, taxi.duty, fleet.role(id), fleet.line(id), ranks[id], taxi.order, taxi.outcome,
                             taxi.serviceTime, ratio(onOrder, taxi.serviceTime),
                             ratio(taxi.busyFor + onOrder, now - taxi.joinedAt), taxi.invoices,
                             fleet.role(id) == Role::Leader || fleet.pool().leader() == id,
                             taxi.unacknowledged && fleet.line(id) == Line::Join});
        }
    }
    return views;
}

} // namespace

Snapshot::Snapshot(const Run& run, Duration clock)
    : scenario(run.model().sharedScenario()), time(clock), steps(run.steps()),
      isAtStartOfInstant(run.isAtOrBefore(clock)), isOver(run.isOver()), isOutOfTime(run.model().isOutOfTime()),
      isHalted(run.model().fleet().isHalted()), totals(run.model().totalsAt(std::max(clock, run.model().now()))),
      minutes(run.model().statistics().table(clock)), closedMinutes(run.model().statistics().closedMinutes()),
      journal(run.journal()), orderRate(run.model().producer().rate()), rushLeft(run.model().producer().rushLeft()),
      held(static_cast<Count>(run.model().broker().held().size())), waiting(run.model().broker().waiting()),
      handedOver(std::ssize(run.model().fleet().handOverQueue())), delayed(std::ssize(run.model().broker().delayed())),
      delayedFront(firstToReturn(run.model().broker().delayed())), deadLetters(run.model().broker().deadLetters()),
      workerRate(run.model().fleet().rate()), workers(run.model().fleet().count()),
      taxis(viewTaxis(run.model().fleet(), scenario->pool.rank, clock)) {
    const Broker& broker = run.model().broker();
    for (const OrderQueue& queue : broker.gates()) {
        GateView& gate = gates.emplace_back(GateView{queue.size()});
        for (Count position = 0; position < std::min(queue.size(), frontLength); ++position) {
            gate.front.push_back(queue.at(*scenario, position));
        }
    }
    for (HandleId handle = 0; handle <= retryHandle(*scenario); ++handle) {
        const HandleState open = broker.hasEvent(handle) ? HandleState::Ready : HandleState::Idle;
        handles.push_back(run.model().fleet().pool().handles().isSuspended(handle) ? HandleState::Suspended : open);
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
