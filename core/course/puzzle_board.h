#pragma once

#include "core/course/answers.h"
#include "core/engine/interleaving.h"

namespace ql {

struct Puzzle {
    enum class Safeguard : std::uint8_t { Suspend, PromoteFirst, AtomicJoin, Acknowledge, Idempotent };
    /// The one that is off.
    Safeguard safeguard = Safeguard::Suspend;
    Allowance allowance;
};

/// A scheduler puzzle as a student's answers leave it.
class PuzzleBoard : public AppOnly {
public:
    PuzzleBoard(const Puzzle& puzzle, Scenario scenario, const Answers& answers);

    [[nodiscard]] const Interleaving<Run>& state() const { return state_; }
    [[nodiscard]] bool allowsCrashes() const { return puzzle_.allowance.crashes > 0; }
    [[nodiscard]] bool isSafeguardOn() const { return isSafeguardOn_; }
    /// At some time, with the safeguard off.
    [[nodiscard]] bool hasProvokedTheFault() const { return hasProvoked_; }
    /// The student has made a few moves since the last restart, or all that there are.
    [[nodiscard]] bool hasBeenTried() const { return moves_.size() >= 3 || state_.moves().empty(); }
    [[nodiscard]] bool canUndo() const { return !moves_.empty(); }

    // Each gives the answers that change.
    [[nodiscard]] Answers make(const Move& move) const;
    [[nodiscard]] Answers undo() const;
    [[nodiscard]] static Answers restart(bool isSafeguardOn);

    /// From where the student stands. Its way's first move is the hint.
    [[nodiscard]] SearchResult searchOnward() const { return search(isSafeguardOn_, moves_); }
    [[nodiscard]] SearchResult searchFromStart(bool isSafeguardOn) const { return search(isSafeguardOn, {}); }

private:
    [[nodiscard]] Scenario scenarioWith(bool isSafeguardOn) const;
    [[nodiscard]] SearchResult search(bool isSafeguardOn, const std::vector<Move>& after) const;

    Puzzle puzzle_;
    Scenario scenario_;
    bool isSafeguardOn_;
    Interleaving<Run> state_;
    std::vector<Move> moves_;
    bool hasProvoked_ = false;
};

/// The fault that a safeguard is there to prevent.
Fault faultWithout(Puzzle::Safeguard safeguard);

} // namespace ql
