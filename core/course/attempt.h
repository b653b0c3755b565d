#pragma once

#include "core/course/lesson_runs.h"
#include "core/course/puzzle.h"

namespace ql {

/// Answers that are not cells of a table.
namespace answerKey {
inline constexpr const char* choice = "choice";
/// What the student did during the run, as a scenario that has only actions.
inline constexpr const char* actions = "actions";
} // namespace answerKey

enum class Standing : std::uint8_t { Open, Mistaken, Solved };

/// One step with one student's answers. All marks are worked out from these, never stored.
class Attempt {
public:
    Attempt(const Step& step, Variant variant, Answers answers);

    /// With the variant's numbers and the student's settings, but not the student's actions.
    [[nodiscard]] const Scenario& setUp() const { return setUp_; }
    /// With those too.
    [[nodiscard]] Scenario scenario() const;

    /// Empty unless the exercise is a table.
    [[nodiscard]] const std::optional<Table>& table() const { return table_; }
    [[nodiscard]] const QHash<QString, Mark>& marks() const { return marks_; }

    /// Empty unless it is a puzzle.
    [[nodiscard]] const std::optional<PuzzleBoard>& board() const { return board_; }

    [[nodiscard]] Standing standing() const;
    /// There is enough of an answer to test against the run.
    [[nodiscard]] bool hasPrediction() const;
    /// For a challenge: the text that judges it. That is `solved`, `wasteful`, or `missed.METRIC`.
    [[nodiscard]] QString challengeResult() const;

    /// The backlog that the student expects, as seconds and orders.
    [[nodiscard]] std::vector<std::pair<Duration, double>> prediction() const;
    /// The index of the first row in which the run will contradict the student.
    [[nodiscard]] std::optional<std::size_t> firstRefutedRow() const;
    /// The run that tests the answer. For a table of workers, that of the row which is wrong, or the last.
    [[nodiscard]] Scenario trial() const;
    /// Where that run should stop.
    [[nodiscard]] Duration trialEnd() const;

private:
    [[nodiscard]] bool is(NumberTable::Kind kind) const;
    [[nodiscard]] const Row& trialRow() const;

    const Step* step_;
    Answers answers_;
    Scenario setUp_;
    std::optional<Table> table_;
    QHash<QString, Mark> marks_;
    std::optional<PuzzleBoard> board_;
};

/// The answer to store for the actions that `played` has beyond those of `setUp`.
QString ownActionsAnswer(const Scenario& setUp, const Scenario& played);

} // namespace ql
