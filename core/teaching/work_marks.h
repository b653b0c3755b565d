#pragma once

#include "core/course/progress.h"

namespace ql {

/// An exercise, and what it is worth.
struct MarkedExercise {
    const Lesson* lesson = nullptr;
    const Step* step = nullptr;
    /// One for each cell that is not free text, or else one. A prediction has none.
    int points = 0;
    /// Only the teacher can give points for these.
    int freeTexts = 0;
    int hintCount = 0;
    /// A guess whose answer the run then shows.
    bool isPrediction = false;

    [[nodiscard]] int mostByTeacher() const { return points + freeTexts; }
    /// It outlasts most edits of the lesson.
    [[nodiscard]] QString id() const { return lesson->id + u'/' + step->id; }
};

/// Those that have something to mark or to read. They point into `lessons`.
std::vector<MarkedExercise> exercisesToMark(const QList<Lesson>& lessons);

/// What one student's work on one exercise earns.
struct WorkMarks {
    StepRecord record;
    bool isTried = false;
    int firstTry = 0;
    int result = 0;
    /// What earned the result.
    std::optional<AnswerSet> best = std::nullopt;
    /// It was opened before the exercise had all its points.
    bool hasOpenedSolution = false;
    int hints = 0;
    /// The keys of their texts: `slip.NAME`, or a wrong option.
    QStringList slips = {};
    /// The exercise as the student had it, if the teacher has changed it since.
    std::optional<MarkedExercise> earlierVersion = std::nullopt;
    /// It answers a version that is not at hand, so it is neither right nor wrong.
    bool isOfUnknownVersion = false;

    [[nodiscard]] MarkedExercise answered(const MarkedExercise& current) const {
        return earlierVersion.value_or(current);
    }
};

/// The best of the variants counts, so that further practice never costs a mark. Whatever follows an opened
/// solution does not. `allowCancelling` is called as it goes.
WorkMarks markWork(const MarkedExercise& exercise, const StepRecord& record,
                   const std::function<void()>& allowCancelling);

/// By the exercise's id and its step's version.
using EarlierExercises = QHash<std::pair<QString, QString>, MarkedExercise>;

/// Marks the work on each version of an exercise against that version. The best counts, in today's points.
WorkMarks markVersions(const MarkedExercise& exercise, const Progress& progress, const EarlierExercises& earlier,
                       const std::function<void()>& allowCancelling);

} // namespace ql
