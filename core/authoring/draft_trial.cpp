#include "core/authoring/draft_trial.h"

#include "core/course/exercise.h"
#include "core/course/exercises/number.h"
#include "core/course/lesson_file.h"
#include "core/course/lesson_runs.h"
#include "core/course/remedy.h"

namespace ql {

void chooseFittingKind(ExerciseDraft& draft) {
    using Kind = ExerciseDraft::Kind;
    const Scenario& scenario = draft.scenario;
    const Count listed = std::ssize(scenario.orders.schedule);
    if (listed == 0) {
        draft.kind = scenario.orders.steadyRate.isZero() ? Kind::Number : Kind::Utilisation;
    } else {
        const bool suitsTable = runsAsOnPaper(scenario) && listed <= scenario.minutes.value_or(listed);
        draft.kind = suitsTable ? Kind::Backlog : Kind::Number;
    }
    draft.wantsPrediction = draft.kind != Kind::Number;
}

DraftTrial::DraftTrial(const std::function<LessonEdit()>& open, const DraftChange& change, const DraftTrial* previous,
                       const JobReport& report) {
    try {
        LessonEdit edit = open();
        edit.put(change);
        Lesson read = readLesson(edit.source(), report);
        read.id.prepend(ownLessonMark);
        structure_ = edit.source().read("lesson.toml");
        if (previous != nullptr && previous->lesson && previous->structure_ == structure_) {
            read.steps = previous->lesson->steps;
        }
        check(read, change, report);
    } catch (const InputError& error) {
        problem = error.problem();
    }
}

void DraftTrial::check(const Lesson& read, const DraftChange& change, const JobReport& report) {
    const Step& step = read.steps[read.indexOf(change.after.id)];
    const auto setsWorkers = [](const Action& action) { return action.command.kind == Command::Kind::SetWorkers; };
    if (!step.runs->resultOf(step.scenario).isComplete) {
        problem = {Problem::Kind::RunTooLarge, step.id.toStdString()};
    } else if (!change.before && change.after.kind == ExerciseDraft::Kind::Challenge &&
               std::ranges::any_of(step.scenario.actions, setsWorkers)) { // It would overrule the student.
        problem = {Problem::Kind::ActionTakesOver, "workers.count"};
        std::erase_if(remedy.emplace(step.scenario).actions, setsWorkers);
    } else if (const std::optional<Problem> misfit = step.exercise->check(step, report)) {
        remedy = findRemedy(step, report);
        problem = remedy ? *misfit : withAdvice(*misfit, step, report);
        problem->key = problem->key.empty() ? step.id.toStdString() : problem->key;
    }
    if (problem) {
        return;
    }
    Lesson alone = read;
    alone.steps = {step};
    for (const Problem& each : checkLesson(alone, report)) {
        const bool isOfOtherSteps = each.kind == Problem::Kind::UnusedText || each.key == "recap";
        if (!problem && !each.isNotice() && !isOfOtherSteps) {
            problem = each;
        }
    }
    lesson = read;
}

} // namespace ql
