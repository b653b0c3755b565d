#include "core/lab/picture.h"

namespace ql::lab {

namespace {

/// 0 for anything that is not an order.
OrderNumber numberIn(const QString& value) {
    return value.startsWith(u'\'') ? std::max(0LL, unquoted(value).toLongLong()) : 0;
}

bool isWork(const QString& call) {
    return call == u"process" || call == u"send_bill";
}

Waiting waitingOf(const ThreadState& thread) {
    using Doing = ThreadState::Doing;
    switch (thread.doing) {
    case Doing::Running:
    case Doing::Woken:
        return thread.line > 0 ? Waiting::Awake : Waiting::Outside;
    case Doing::ForLock:
        return Waiting::ForLock;
    case Doing::ForPermit:
        return Waiting::ForPermit;
    case Doing::OnCondition:
    case Doing::OnEvent:
        return Waiting::Asleep;
    case Doing::OnServer:
        return Waiting::Blocked;
    case Doing::Sleeping:
    case Doing::Spinning:
        return Waiting::Polling;
    default:
        return Waiting::Outside;
    }
}

} // namespace

Picture::Picture(std::shared_ptr<const Scenario> scenario, QList<WorkerId> taxiOfThread, bool hasClock)
    : scenario_(std::move(scenario)), taxiOfThread_(std::move(taxiOfThread)), hasClock_(hasClock) {
    for (int thread = 0; thread < taxiOfThread_.size(); ++thread) {
        drivers_[thread] = {};
    }
}

void Picture::advanceTo(Duration time) {
    while (statistics_.minuteEnd() <= time) {
        statistics_.closeMinute(oldestArrival());
    }
    now_ = std::max(now_, time);
    journal_.closeInstant();
}

void Picture::record(const Event& event) {
    journal_.record(event);
    journal_.trace.record(now_, statistics_.tally().backlog);
    statistics_.notePeak();
}

void Picture::hear(const Note& note) {
    Driver& driver = drivers_[note.thread];
    const WorkerId id = taxiOfThread_.value(note.thread);
    if (note.kind == Note::Kind::Called) {
        begin(note, driver, id);
    } else if (note.kind <= Note::Kind::Raised && !driver.calls.empty()) {
        end(note, driver, id);
    } else if (note.kind == Note::Kind::Blocks) {
        driver.waiting = Waiting::Blocked;
    }
}

void Picture::begin(const Note& call, Driver& driver, WorkerId id) {
    const QString name = call.words.value(0);
    driver.calls << name;
    if (name == u"push") {
        pushing_[call.thread] = numberIn(call.words.value(1));
    }
    if (id == 0) {
        return;
    }
    if (isWork(name)) {
        take(id, numberIn(call.words.value(1)));
        driver.taxi.startedAt = now_;
        return;
    }
    unload(id, true); // A taxi that asks for more has delivered what it had.
    driver.line = name == u"select" ? Line::Select : Line::Sleep;
    if (name == u"handle") {
        take(id, numberIn(call.words.value(2)), call.words.value(1));
    }
}

void Picture::end(const Note& result, Driver& driver, WorkerId id) {
    const QString name = driver.calls.takeLast();
    driver.waiting = Waiting::InPool;
    if (const auto pushed = pushing_.extract(result.thread); pushed && result.kind == Note::Kind::Raised) {
        const Order refused{now_, now_, pushed.mapped(), ++lastId_};
        statistics_.count<EventKind::Arrive>({now_, EventKind::Arrive, Cause::None, 0, refused});
        journal_.record({now_, EventKind::Arrive, Cause::None, 0, refused});
        moment().report<EventKind::Reject>(0, refused, Cause::QueueFull);
    } else if (pushed) {
        arrive(pushed.mapped());
    }
    if (id != 0 && (name == u"pop" || name == u"select")) {
        driver.line = driver.taxi.order ? driver.line : Line::Sleep;
        take(id, numberIn(result.words.value(0)));
    } else if (id != 0 && (isWork(name) || name == u"handle")) {
        unload(id, isWork(name));
    }
}

void Picture::arrive(OrderNumber number) {
    if (const auto push = std::ranges::find(pushing_, number, &decltype(pushing_)::value_type::second);
        push != pushing_.end()) {
        pushing_.erase(push);
    }
    queue_.push_back({now_, now_, number, ++lastId_});
    moment().report<EventKind::Arrive>(0, queue_.back());
}

void Picture::take(WorkerId id, OrderNumber number, const QString& message) {
    Driver& driver = drivers_[static_cast<int>(taxiOfThread_.indexOf(id))];
    if (number == 0 || (driver.taxi.order && driver.taxi.order->number == number)) {
        return;
    }
    const QString key = message.isEmpty() ? QString::number(number) : message;
    const bool isBeingPushed = std::ranges::count(pushing_, number, &decltype(pushing_)::value_type::second) > 0;
    if (std::ranges::count(queue_, number, &Order::number) == 0 && (isBeingPushed || !taken_.contains(key))) {
        arrive(number);
    }
    Order order;
    if (const auto waiting = std::ranges::find(queue_, number, &Order::number); waiting != queue_.end()) {
        order = taken_[key] = *waiting;
        queue_.erase(waiting);
    } else {
        order = taken_[key];
        order.isDuplicate = true;
    }
    unload(id, false);
    moment().report<EventKind::Take>(id, order);
    driver.taxi.load(order, 0, now_);
    driver.taxi.serviceTime = scenario_->workers.rate.interval();
    driver.line = Line::Process;
}

void Picture::unload(WorkerId id, bool isInvoiced) {
    Driver& driver = drivers_[static_cast<int>(taxiOfThread_.indexOf(id))];
    if (!driver.taxi.order) {
        return;
    }
    Order order = driver.taxi.unload(now_);
    driver.line = Line::Sleep;
    driver.freeSince = now_;
    if (isInvoiced) {
        ++driver.taxi.invoices;
        order.isDuplicate = std::exchange(invoiced_[order.id], true);
        order.isDuplicate ? moment().report<EventKind::BillTwice>(id, order)
                          : moment().report<EventKind::Done>(id, order);
    } else if (order.isDuplicate) {
        moment().report<EventKind::Skip>(id, order);
    }
}

void Picture::adoptQueue(const ProgramState& state) {
    std::map<OrderNumber, std::ptrdiff_t> counts;
    for (const QString& value : state.queued) {
        const OrderNumber number = numberIn(value);
        const bool isBeingPushed = std::ranges::count(pushing_, number, &decltype(pushing_)::value_type::second) > 0;
        const bool isSpent =
            std::ranges::any_of(taken_, [number](const auto& it) { return it.second.number == number; });
        const std::ptrdiff_t copies = ++counts[number];
        if (number != 0 && copies > std::ranges::count(queue_, number, &Order::number) &&
            (isBeingPushed || (!isSpent && copies == 1))) {
            arrive(number);
        }
    }
    for (int thread = 0; thread < state.threads.size(); ++thread) {
        for (const QString& value : state.threads[thread].has) {
            const bool hasLeft = !counts.contains(numberIn(value)) && drivers_[thread].calls.value(0) != u"push" &&
                                 std::ranges::count(queue_, numberIn(value), &Order::number) > 0;
            if (hasLeft && taxiOfThread_.value(thread) != 0 && !drivers_[thread].calls.contains(u"recover")) {
                take(taxiOfThread_[thread], numberIn(value));
            }
        }
    }
    std::erase_if(queue_, [&counts](const Order& order) { return !counts.contains(order.number); });
}

void Picture::adopt(const ProgramState& state) {
    for (auto& [thread, driver] : drivers_) {
        if (state.threads.value(thread).doing != ThreadState::Doing::Dead) {
            continue;
        }
        driver.taxi.duty = Duty::Crashed;
        driver.line = Line::Outside;
        if (const std::optional<Order> order = driver.taxi.order) {
            const QString value = u'\'' + QString::number(order->number) + u'\'';
            if (!state.stored.contains(value) || state.queued.contains(value) || invoiced_[order->id]) {
                driver.taxi.order.reset();
                taken_.erase(QString::number(order->number));
            }
            if (!state.stored.contains(value) && !invoiced_[order->id]) {
                moment().report<EventKind::Lose>(taxiOfThread_.value(thread), *order, Cause::Crashed);
            }
        }
    }
    adoptQueue(state);
    for (auto& [thread, driver] : drivers_) {
        const bool hasARole =
            driver.calls.contains(u"join") &&
            (driver.line == Line::Select || state.threads.value(thread).doing > ThreadState::Doing::Woken);
        driver.waiting = hasARole ? Waiting::InPool : waitingOf(state.threads.value(thread));
    }
}

Snapshot Picture::snapshot() const {
    Snapshot shown(scenario_, now_, Script(*scenario_), statistics_, oldestArrival(), journal_);
    shown.orderRate = scenario_->orders.rateIn(static_cast<std::size_t>(now_ / oneMinute));
    shown.workerRate = scenario_->workers.rate;
    shown.waiting = std::ssize(queue_);
    shown.held = hasClock_ ? std::ssize(pushing_) : 0;
    shown.gates = {{shown.waiting, {queue_.begin(), queue_.begin() + std::min(shown.waiting, Snapshot::frontLength)}}};
    shown.handles = {queue_.empty() ? HandleState::Idle : HandleState::Ready, HandleState::Idle};
    for (const auto& [thread, driver] : drivers_) {
        if (const WorkerId id = taxiOfThread_.value(thread); id != 0) {
            shown.addTaxi(id, driver.taxi, driver.line, now_);
            shown.taxis.back().waiting = driver.waiting;
            const auto isAhead = [&, since = std::pair(driver.freeSince, thread)](const auto& other) {
                return std::pair(other.second.freeSince, other.first) <= since;
            };
            shown.taxis.back().rank =
                driver.line == Line::Select ? 0 : static_cast<int>(std::ranges::count_if(drivers_, isAhead));
        }
    }
    shown.hasClock = hasClock_;
    return hasClock_ ? shown : shown.withoutMotion();
}

} // namespace ql::lab
