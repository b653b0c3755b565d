#pragma once

#include "core/course/exercise.h"

namespace ql {

/// Answers, and the numbers that they were given for.
using AnswerSet = std::pair<Variant, Answers>;

/// The first look at a step's worked solution. Nothing that the student does later takes it back.
struct SolutionLook {
    /// All the work up to then.
    QList<AnswerSet> before;
    /// Format 1 kept only a count of hints. If this is not 0, the solution was opened only where a step has fewer.
    int doubtfulHints = 0;

    bool operator==(const SolutionLook&) const = default;
};

/// What is kept of a student's work on one step.
struct StepRecord {
    bool isSeen = false;
    Variant variant = 0;
    Answers answers;
    /// The student's own version of the Python example.
    std::optional<QString> code = std::nullopt;
    /// How many hints have been shown. One more than there are is the worked solution.
    int hints = 0;
    /// The answers have been checked as they stand.
    bool isChecked = false;
    /// There has been a mistake, or a look at the solution, since the exercise was last begun afresh.
    bool hasSlipped = false;
    bool wasSolved = false;
    /// It stays in the review until it is solved without a slip.
    bool needsReview = false;
    /// The answers to the variants that were left for new numbers.
    QMap<Variant, Answers> earlier = {};
    /// The first try, if it was checked and found wrong. A cell that was empty then joins it when it is first checked.
    std::optional<AnswerSet> firstMistake = std::nullopt;
    std::optional<SolutionLook> solution = std::nullopt;
    /// The most hints that were shown before the exercise was last begun afresh.
    int earlierHints = 0;
    /// The step's, when all this was done. Empty in the course's lessons and in format 1.
    QString version = {};

    /// The latest first.
    [[nodiscard]] QList<AnswerSet> allWork() const;
    /// `hintCount` is the step's.
    [[nodiscard]] bool hasOpenedSolution(int hintCount) const;

    void noteCheck(AnswerStatus status);
    void noteFirstTry(AnswerStatus status);
    void noteSolutionShown(int hintCount);
    /// The answers stay with the numbers that they were given for.
    void switchTo(Variant newVariant);
    void beginAfresh(Variant newVariant);

    [[nodiscard]] bool isDone(const Step& step) const { return step.isMarked() ? wasSolved : isSeen; }
    bool operator==(const StepRecord&) const = default;
};

/// `record` with the changes that lead from `before` to `after`, cell by cell.
StepRecord mergedRecord(StepRecord record, const StepRecord& before, const StepRecord& after);

} // namespace ql
