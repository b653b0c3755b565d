#pragma once

#include "core/model/fleet.h"
#include "core/model/producer.h"

#include <memory>

namespace ql {

/// What happens at one instant happens in this order.
enum class Phase : std::uint8_t {
    Open,
    Move, ///< a taxi goes on to its next wait
    Finish,
    CloseMinute,
    StartOutage,
    Command,
    EndOutage,
    Expire,
    Return,
    Admit,
    Arrive,
    Select,
};

/// The actor that does everything which is not a taxi's business.
inline constexpr WorkerId producerId = 0;

/// One transition that an actor can make.
struct Turn {
    Duration due = never;
    Phase phase = Phase::Open;
    WorkerId actor = producerId;

    [[nodiscard]] bool exists() const { return due != never; }
    auto operator<=>(const Turn&) const = default;
};

/// All the rules, as a state machine that can be copied. Every engine drives this one class.
class Model {
public:
    explicit Model(Scenario scenario, DeadLetters deadLetters = DeadLetters::Keep);

    /// The turn that comes next in a repeatable run. It does not exist once the run is over.
    [[nodiscard]] Turn nextTurn() const;
    /// What one actor waits for, whatever the others do. A live run lets these race.
    [[nodiscard]] Turn turnOf(WorkerId actor) const;

    /// Makes one transition at the time `at`, or now if that is later.
    std::optional<Delivery> step(const Turn& turn, Duration at, EventSink* sink);

    /// Applies a command now, outside the script, so that it does not replay.
    void interrupt(const Command& command, EventSink* sink) {
        apply({*scenario_, now_, statistics_, sink}, {now_, command});
    }

    /// Replaces the script. Nothing that has been applied already may differ.
    void amend(std::shared_ptr<const Scenario> scenario);
    /// The first whole millisecond from `time` on at which a new action would still come in order.
    [[nodiscard]] Duration earliestActionTime(Duration time) const;

    /// The run has reached its `minutes`, or a limit: no action can prolong it.
    [[nodiscard]] bool isOutOfTime() const { return outOfTime_; }
    [[nodiscard]] bool hasHitALimit() const { return outOfTime_ && !scenario_->minutes && hasWorkLeft(); }
    [[nodiscard]] bool hasWorkLeft() const;
    /// Halted, with no end to the outage in sight.
    [[nodiscard]] bool isHaltedForGood() const { return fleet_.isHalted() && outageEnd_ == never; }

    [[nodiscard]] Duration now() const { return now_; }
    /// How far the run has come: its time, and the latest phase that has run then.
    [[nodiscard]] Turn lastTurn() const { return {now_, reached_}; }
    [[nodiscard]] std::size_t actionsApplied() const { return nextAction_; }
    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const std::shared_ptr<const Scenario>& sharedScenario() const { return scenario_; }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }
    [[nodiscard]] const Totals& totals() const { return statistics_.totals(); }
    [[nodiscard]] const Producer& producer() const { return producer_; }
    [[nodiscard]] const Broker& broker() const { return broker_; }
    [[nodiscard]] const Fleet& fleet() const { return fleet_; }
    [[nodiscard]] std::size_t copyBytes() const;

    bool operator==(const Model&) const = default;

private:
    [[nodiscard]] Turn producerTurn() const;
    [[nodiscard]] bool isOver(const Turn& next) const;
    void stepScript(const Moment& moment, const Turn& turn);
    void closeMinute(const Moment& moment, Duration end);
    void apply(const Moment& moment, const Action& action);
    void setOrderRate(const Moment& moment, Duration from, Rate rate);
    void planScript();

    std::shared_ptr<const Scenario> scenario_;
    Producer producer_;
    Broker broker_;
    Fleet fleet_;
    Statistics statistics_;

    Duration now_{};
    Phase reached_ = Phase::Open;
    /// The next of the turns that the scenario fixes in advance. Kept, as it seldom changes.
    Turn scriptTurn_{Duration{}, Phase::Open};
    std::size_t nextAction_ = 0;
    std::size_t nextOutage_ = 0;
    Duration outageEnd_ = never;
    /// From this minute on, the schedule brings no more orders.
    Count scheduleEnd_ = 0;
    bool outOfTime_ = false;
};

} // namespace ql
