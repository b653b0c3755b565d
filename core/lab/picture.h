#pragma once

#include "core/lab/trace.h"
#include "core/model/moment.h"
#include "core/run/snapshot.h"

#include <deque>
#include <map>

namespace ql::lab {

/// Turns what a student's program does into orders and taxis, for the stage and the chart.
class Picture : private EventSink {
public:
    /// `taxiOfThread` has 0 for a producer. Without a clock, a taxi's trip takes no particular time.
    Picture(std::shared_ptr<const Scenario> scenario, QList<WorkerId> taxiOfThread, bool hasClock);

    /// Time never goes back.
    void advanceTo(Duration time);
    void hear(const Note& note);
    /// A replay also knows what the object holds, and what each thread waits for.
    void adopt(const ProgramState& state);

    [[nodiscard]] Duration now() const { return now_; }
    [[nodiscard]] Snapshot snapshot() const;

private:
    struct Driver {
        Taxi taxi{Duty::OnDuty};
        Line line = Line::Sleep;
        Waiting waiting = Waiting::InPool;
        Duration freeSince{};
        /// The calls that it is in.
        QStringList calls = {};
    };

    void record(const Event& event) override;
    [[nodiscard]] Moment moment() { return {*scenario_, now_, statistics_, this}; }
    [[nodiscard]] Duration oldestArrival() const { return queue_.empty() ? never : queue_.front().arrivedAt; }
    void begin(const Note& call, Driver& driver, WorkerId id);
    void end(const Note& result, Driver& driver, WorkerId id);
    void arrive(OrderNumber number);
    void take(WorkerId id, OrderNumber number, const QString& message = {});
    void unload(WorkerId id, bool isInvoiced);
    void adoptQueue(const ProgramState& state);

    std::shared_ptr<const Scenario> scenario_;
    QList<WorkerId> taxiOfThread_;
    bool hasClock_;
    Duration now_{};
    Statistics statistics_;
    Journal journal_;
    std::deque<Order> queue_;
    /// By thread.
    std::map<int, Driver> drivers_;
    /// By thread: the order of a push that is under way, until it shows in the queue.
    std::map<int, OrderNumber> pushing_;
    /// By message id, or else by number.
    std::map<QString, Order> taken_;
    std::map<OrderId, bool> invoiced_;
    OrderId lastId_ = 0;
};

} // namespace ql::lab
