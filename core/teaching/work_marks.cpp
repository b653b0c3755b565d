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
    // A table is worked out, not guessed, even where a run tests it.
    exercise.isPrediction = step.wantsPrediction && (std::holds_alternative<ChoiceQuestion>(blank.question()) ||
                                                     std::holds_alternative<OrderQuestion>(blank.question()));
    exercise.points = exercise.isPrediction ? 0 : blank.assessment().mostPoints;
    return exercise;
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

} // namespace ql
