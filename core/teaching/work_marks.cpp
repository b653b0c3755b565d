#include "core/teaching/work_marks.h"

#include "core/model/languages.h"

namespace ql {

namespace {

MarkedExercise exerciseToMark(const Lesson& lesson, const Step& step) {
    const Attempt blank(step);
    MarkedExercise exercise{&lesson, &step};
    exercise.hintCount = lesson.hintCount(languages.back().code, step.id);
    if (const auto* table = std::get_if<Table>(&blank.question())) {
        for (const auto& [row, cell] : table->askedCells()) {
            exercise.freeTexts += cell->kind == Cell::Kind::Free ? 1 : 0;
        }
    }
    exercise.isPrediction = blank.isGuess();
    exercise.points = exercise.isPrediction ? 0 : blank.assessment().mostPoints;
    return exercise;
}

WorkMarks markVersion(const MarkedExercise& exercise, const StepRecord& record, const EarlierExercises& earlier,
                      const std::function<void()>& allowCancelling) {
    if (record.version.isEmpty() || record.version == exercise.step->version || record.allWork().isEmpty()) {
        return markWork(exercise, record, allowCancelling);
    }
    const auto found = earlier.constFind({exercise.id(), record.version});
    if (found == earlier.cend() || (found->points == 0 && exercise.points > 0)) {
        return {.record = record,
                .isTried = true,
                .hasOpenedSolution = record.hasOpenedSolution(exercise.hintCount),
                .isOfUnknownVersion = true};
    }
    WorkMarks marks = markWork(*found, record, allowCancelling);
    marks.earlierVersion = *found;
    for (int* points : {&marks.firstTry, &marks.result}) {
        *points = qRound(static_cast<double>(*points) * exercise.points / std::max(found->points, 1));
    }
    return marks;
}

} // namespace

std::vector<MarkedExercise> exercisesToMark(const QList<Lesson>& lessons) {
    std::vector<MarkedExercise> exercises;
    for (const Lesson& lesson : lessons) {
        for (const Step& step : lesson.steps) {
            if (step.isMarked()) {
                exercises.push_back(exerciseToMark(lesson, step));
            }
        }
    }
    std::erase_if(exercises,
                  [](const MarkedExercise& each) { return each.mostByTeacher() == 0 && !each.isPrediction; });
    return exercises;
}

WorkMarks markWork(const MarkedExercise& exercise, const StepRecord& record,
                   const std::function<void()>& allowCancelling) {
    const bool hasLooked = record.solution && record.hasOpenedSolution(exercise.hintCount);
    WorkMarks marks{.record = record,
                    .hints = std::min(std::max(record.hints, record.earlierHints), exercise.hintCount)};
    std::optional<int> firstTry;
    const QList<AnswerSet> counted = hasLooked ? record.solution->before : record.allWork();
    for (const AnswerSet& work : counted) {
        allowCancelling();
        const Assessment assessment = Attempt(*exercise.step, work.first, work.second).assessment();
        const int points = std::min(assessment.points, exercise.points);
        if (!marks.best || points > marks.result) {
            marks.best = work;
            marks.result = points;
        }
        firstTry = work == record.firstMistake ? points : firstTry;
        marks.slips << assessment.slips;
    }
    marks.slips.removeDuplicates();
    marks.firstTry = firstTry.value_or(marks.result);
    marks.isTried = hasLooked || marks.best || record.code;
    marks.hasOpenedSolution = hasLooked && marks.result < exercise.mostByTeacher() &&
                              (exercise.points == 0 || marks.result < exercise.points);
    return marks;
}

WorkMarks markVersions(const MarkedExercise& exercise, const Progress& progress, const EarlierExercises& earlier,
                       const std::function<void()>& allowCancelling) {
    const Place place{exercise.lesson->id, exercise.step->id};
    if (!exercise.lesson->isOwn()) {
        return markWork(exercise, progress.record(place), allowCancelling);
    }
    const auto rankOf = [](const WorkMarks& marks) {
        return std::tuple(marks.result, marks.isOfUnknownVersion, marks.best.has_value());
    };
    WorkMarks best = markVersion(exercise, progress.record(place), earlier, allowCancelling);
    for (const StepRecord& record : progress.otherVersions(place)) {
        if (WorkMarks other = markVersion(exercise, record, earlier, allowCancelling); rankOf(other) > rankOf(best)) {
            best = std::move(other);
        }
    }
    return best;
}

} // namespace ql
