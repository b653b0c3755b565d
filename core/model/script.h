#pragma once

#include "core/model/event.h"
#include "core/model/producer.h"
#include "core/model/turn.h"

namespace ql {

/// What a script acts on: the queue and the workers of some kind of run.
class ScriptTarget {
public:
    virtual ~ScriptTarget() = default;

    virtual void open() = 0;
    virtual void offer(const Order& order) = 0;
    virtual void closeMinute() = 0;
    /// Called only when that changes.
    virtual void setHalted(bool isHalted) = 0;
    /// One that concerns the workers or the dead letters.
    virtual void carryOut(const Command& command) = 0;
    /// `EventKind::OrderRate` or `EventKind::Rush`.
    virtual void announce(EventKind kind, std::int64_t value) = 0;
};

/// Plays all that a scenario fixes in advance: the orders, the minutes, the outages and the actions.
/// Every kind of run has one, and gives it the same scenario each time, apart from added actions.
class Script {
public:
    explicit Script(const Scenario& scenario);

    /// The next turn that is not an arrival.
    [[nodiscard]] const Turn& plannedTurn() const { return planned_; }
    [[nodiscard]] Turn nextArrival() const { return {producer_.nextOrderAt(), Phase::Arrive}; }

    /// Makes the order of `nextArrival`.
    Order produce(const Scenario& scenario, Duration now) { return producer_.produce(scenario, now); }
    void playPlannedTurn(const Scenario& scenario, Duration now, ScriptTarget& target);
    void apply(const Scenario& scenario, const Action& action, Duration now, ScriptTarget& target);
    /// After the scenario's actions have changed. None that has been applied may differ.
    void replan(const Scenario& scenario);

    /// The run has passed a limit.
    void cutShort() { isOutOfTime_ = true; }

    /// Whether any order or action is still to come.
    [[nodiscard]] bool hasMore(const Scenario& scenario) const {
        return producer_.nextOrderAt() != never || closedMinutes_ + 1 < scheduleEnd_ ||
               nextAction_ < scenario.actions.size();
    }
    /// When the next action or outage comes, or the time is up.
    [[nodiscard]] Duration nextInterference(const Scenario& scenario) const;
    /// The run has reached its `minutes`, or a limit.
    [[nodiscard]] bool isOutOfTime() const { return isOutOfTime_; }
    /// Halted, with no end to the outage in sight.
    [[nodiscard]] bool isHaltedForGood() const { return isHalted_ && outageEnd_ == never; }
    [[nodiscard]] std::size_t actionsApplied() const { return nextAction_; }
    [[nodiscard]] const Producer& producer() const { return producer_; }

    bool operator==(const Script&) const = default;

private:
    void plan(const Scenario& scenario);
    void closeMinute(const Scenario& scenario, ScriptTarget& target);
    void setOrderRate(const Scenario& scenario, Duration from, Rate rate, ScriptTarget& target);
    void setHalted(bool isHalted, ScriptTarget& target);

    Producer producer_;
    /// Kept, as it seldom changes.
    Turn planned_{Duration{}, Phase::Open};
    std::size_t nextAction_ = 0;
    std::size_t nextOutage_ = 0;
    Duration outageEnd_ = never;
    Count closedMinutes_ = 0;
    /// From this minute on, the schedule brings no more orders.
    Count scheduleEnd_ = 0;
    bool isHalted_ = false;
    bool isOutOfTime_ = false;
};

} // namespace ql
