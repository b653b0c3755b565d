#pragma once

#include "core/authoring/lesson_edit.h"

namespace ql {

/// A table if the numbers suit one, or else a number, which any run has.
void chooseFittingKind(ExerciseDraft& draft);

/// What would become of a lesson with a draft in it.
struct DraftTrial {
    /// `previous` saves running the same scenario again while only the texts change.
    DraftTrial(const std::function<LessonEdit()>& open, const DraftChange& change, const DraftTrial* previous,
               const JobReport& report);

    /// Empty if the exercise cannot be shown.
    std::optional<Lesson> lesson;
    /// The first that keeps the draft from being added. The faults of other steps do not.
    std::optional<Problem> problem;
    /// Numbers with which it would work.
    std::optional<Scenario> remedy;

private:
    void check(const Lesson& read, const DraftChange& change, const JobReport& report);

    QString structure_;
};

} // namespace ql
