#pragma once

#include "core/model/fleet.h"
#include "core/model/script.h"

#include <memory>

namespace ql {

/// A repeatable run, as a state machine that can be copied: the script, the queue and a model of the pool.
class Model {
public:
    explicit Model(Scenario scenario, DeadLetters deadLetters = DeadLetters::Keep);
    /// The end of a run that other threads have played. It has no taxis.
    Model(Scenario scenario, Duration end, const Script& script, Broker broker, Statistics statistics,
          HandOverQueue handedOver);

    /// The turn that comes next in a repeatable run. It does not exist once the run is over.
    [[nodiscard]] Turn nextTurn() const;

    /// Takes a turn at the time `at`, or now if that is later. Returns the number of transitions.
    Count step(const Turn& turn, Duration at, EventSink* sink, Stride stride = Stride::OneTransition);

    /// The invoice that a taxi is processing, if its attempt is set to make one.
    [[nodiscard]] std::optional<Delivery> deliveryOf(WorkerId id) const { return fleet_.deliveryOf(*scenario_, id); }
    /// Whether nothing in the script can keep that attempt from ending as planned.
    [[nodiscard]] bool isSureToFinish(WorkerId id) const;
    /// The handler has failed it.
    void failAttempt(WorkerId id) { fleet_.failAttempt(id); }

    /// Applies a command now, outside the script, so that it does not replay.
    void interrupt(const Command& command, EventSink* sink);

    /// Replaces the script. Nothing that has been applied already may differ.
    void amend(std::shared_ptr<const Scenario> scenario);
    /// The first whole millisecond from `time` on at which a new action would still come in order.
    [[nodiscard]] Duration earliestActionTime(Duration time) const;

    /// The run has reached its `minutes`, or a limit: no action can prolong it.
    [[nodiscard]] bool isOutOfTime() const { return script_.isOutOfTime(); }
    [[nodiscard]] bool hasHitALimit() const {
        return broker_.isOverfull() || (isOutOfTime() && !scenario_->minutes && hasWorkLeft());
    }
    [[nodiscard]] bool hasWorkLeft() const;
    /// Halted, with no end to the outage in sight.
    [[nodiscard]] bool isHaltedForGood() const { return script_.isHaltedForGood(); }

    [[nodiscard]] Duration now() const { return now_; }
    /// How far the run has come: its time, and the latest phase that has run then.
    [[nodiscard]] Turn lastTurn() const { return {now_, reached_}; }
    [[nodiscard]] std::size_t actionsApplied() const { return script_.actionsApplied(); }
    [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
    [[nodiscard]] const std::shared_ptr<const Scenario>& sharedScenario() const { return scenario_; }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }
    [[nodiscard]] const Tally& tally() const { return statistics_.tally(); }
    [[nodiscard]] Totals totals() const { return totalsAt(now_); }
    /// `time` is from now until the next turn.
    [[nodiscard]] Totals totalsAt(Duration time) const { return statistics_.totals(time, oldestArrival()); }
    /// Of the orders that no taxi has taken yet, or `never`.
    [[nodiscard]] Duration oldestArrival() const;
    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] const Producer& producer() const { return script_.producer(); }
    [[nodiscard]] const Broker& broker() const { return broker_; }
    [[nodiscard]] const Fleet& fleet() const { return fleet_; }
    [[nodiscard]] std::size_t copyBytes() const;

    bool operator==(const Model&) const = default;

private:
    class Target;

    [[nodiscard]] Turn producerTurn() const;
    [[nodiscard]] bool isOver(const Turn& next) const;

    std::shared_ptr<const Scenario> scenario_;
    Script script_;
    Broker broker_;
    Fleet fleet_;
    Statistics statistics_;

    Duration now_{};
    Phase reached_ = Phase::Open;
};

} // namespace ql
