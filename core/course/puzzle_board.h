#pragma once

#include "core/course/answers.h"
#include "core/engine/search.h"

#include <QStringList>
#include <memory>

namespace ql {

class Playfield;
class Puzzle;
struct PuzzleFrame;

/// A scheduler puzzle as a student's answers leave it. They first provoke the fault, and then choose a cure.
class PuzzleBoard : public AppOnly {
public:
    /// Whether the try under way can still be won.
    enum class Outlook : std::uint8_t { Open, TooFewMoves, Impossible };

    /// `cures` are the puzzle's, in the order in which they are offered.
    PuzzleBoard(std::shared_ptr<const Puzzle> puzzle, Scenario scenario, QStringList cures, Answers answers);

    /// Every move that may become possible, each taxi's crash right after its step.
    [[nodiscard]] std::vector<Move> controls() const;
    /// None once the try is won or lost.
    [[nodiscard]] std::vector<Move> possibleMoves() const;
    /// None without a budget. A move that was undone stays spent.
    [[nodiscard]] std::optional<Count> movesLeft() const;
    [[nodiscard]] Outlook outlook() const;
    /// Only to where the try can still be won.
    [[nodiscard]] bool canUndo() const;
    /// With a budget, only after some lost tries.
    [[nodiscard]] bool offersSuggestions() const;
    /// The shortest from where the student stands, or none.
    [[nodiscard]] const std::vector<Move>& wayToTheFault() const { return onward().way; }
    [[nodiscard]] bool hasProvokedTheFault() const { return !winningMoves_.empty(); }

    [[nodiscard]] const QStringList& cures() const { return cures_; }
    /// Empty until one is chosen.
    [[nodiscard]] QString cure() const;
    /// The search's, on the chosen cure.
    [[nodiscard]] SearchResult verdict() const;
    [[nodiscard]] bool isCured() const { return !cure().isEmpty() && !verdict().fault; }
    /// Work from before there was a choice of cures has its point for the fault alone.
    [[nodiscard]] bool earnsItsPoint() const;
    /// The names of the lesson's texts for a cure, and for the verdict on it.
    [[nodiscard]] static QString textOf(const QString& cure);
    [[nodiscard]] static QString explanationOf(const QString& cure);

    /// From the start: the student's moves; or a wrong cure's counterexample; or those moves against the right cure.
    [[nodiscard]] std::vector<PuzzleFrame> film() const;

    // Each gives the answers that change.
    [[nodiscard]] Answers make(const Move& move) const;
    [[nodiscard]] Answers undo() const;
    [[nodiscard]] Answers restart() const;
    [[nodiscard]] static Answers choose(const QString& cure);

private:
    [[nodiscard]] std::unique_ptr<Playfield> after(const std::vector<Move>& moves) const;
    [[nodiscard]] const SearchResult& onward() const;
    [[nodiscard]] Count counter(const char* key) const;

    std::shared_ptr<const Puzzle> puzzle_;
    Scenario scenario_;
    QStringList cures_;
    Answers answers_;
    std::vector<Move> moves_;
    std::vector<Move> winningMoves_;
    mutable std::optional<SearchResult> onward_;
};

} // namespace ql
