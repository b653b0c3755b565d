#include "core/course/exercise_keys.h"
#include "core/lab/rush.h"

namespace ql {

namespace {

/// The student writes a program. Only Check runs it, so its result is an answer like any other.
class CodeExercise final : public Exercise {
public:
    explicit CodeExercise(const ExerciseKeys& keys) : Exercise({ExerciseRules::Check::AfterEachChange}) {
        keys.allow({"task", "start", "solution"});
        const QString name = keys.text("task");
        task_ = {name, keys.file(keys.text("start", name + ".start.py")), keys.file(name + ".driver.py"),
                 keys.file(keys.text("solution", name + ".solution.py"))};
    }

    [[nodiscard]] Question ask(const Attempt& /*attempt*/) const override { return CodeQuestion{{}, task_}; }

    [[nodiscard]] Assessment assess(const Attempt& attempt) const override {
        const bool hasPassed = !attempt.answers().value(CodeQuestion::passedKey).isEmpty();
        return {hasPassed ? AnswerStatus::Solved : AnswerStatus::Open, hasPassed ? 1 : 0};
    }

    [[nodiscard]] QStringList texts(const Attempt& /*attempt*/) const override { return {"solved", "solution"}; }

    [[nodiscard]] std::optional<Problem> check(const Step& step, const JobReport& /*report*/) const override {
        return lab::planRush(step.scenario) ? std::nullopt : std::optional(Problem{Problem::Kind::NoRush});
    }

    [[nodiscard]] const lab::Task* task() const override { return &task_; }

private:
    lab::Task task_;
};

} // namespace

ExercisePointer readCode(const ExerciseKeys& keys) {
    return std::make_shared<CodeExercise>(keys);
}

} // namespace ql
