#pragma once

#include "core/model/model.h"
#include "core/run/journal.h"

namespace ql {

/// A model together with its journal. A copy of it is a checkpoint.
class Run {
public:
    explicit Run(Model model) : model_(std::move(model)) {}

    void step(const Turn& turn, Duration at, EventSink* listener = nullptr);

    void interrupt(const Command& command, EventSink* listener);

    /// Steps on the calling thread for as long as `proceed(turn)` holds, and then ends the instant.
    void advanceWhile(auto proceed, EventSink* listener = nullptr) {
        for (Turn turn = model_.nextTurn(); turn.exists() && (turn.phase == Phase::Move || proceed(turn));
             turn = model_.nextTurn()) {
            step(turn, turn.due, listener);
        }
    }
    /// Up to and including the close of a minute at `time`, so that the run agrees with its table.
    void advanceTo(Duration time);

    void failAttempt(WorkerId id) { model_.failAttempt(id); }
    void amend(std::shared_ptr<const Scenario> scenario) { model_.amend(std::move(scenario)); }

    [[nodiscard]] const Model& model() const { return model_; }
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] Count steps() const { return steps_; }
    [[nodiscard]] bool isOver() const { return !model_.nextTurn().exists(); }
    /// Whether `advanceTo(time)` from the start would pass through this state.
    [[nodiscard]] bool isAtOrBefore(Duration time) const;
    [[nodiscard]] std::size_t copyBytes() const;

    bool operator==(const Run&) const = default;

private:
    void noteStep();

    Model model_;
    Journal journal_;
    Count steps_ = 0;
};

} // namespace ql
