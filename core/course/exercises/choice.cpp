#include "core/course/exercise_keys.h"
#include "core/course/exercises/leak_scene.h"
#include "core/course/shuffle.h"

namespace ql {

namespace {

/// One right option among several.
class ChoiceExercise final : public Exercise {
public:
    explicit ChoiceExercise(const ExerciseKeys& keys) : Exercise(ExerciseRules{}) {
        keys.allow({"options", "answer", "scene"});
        if (keys.has("scene")) {
            static constexpr auto scenes = std::to_array<std::string_view>({"leaked_permits"});
            hasScene_ = reading::choice(keys.need("scene"), ExerciseKeys::path("scene"), scenes) == 0;
        }
        question_.options = keys.names("options");
        reading::text(keys.need("answer"), ExerciseKeys::path("answer"));
        question_.answer = keys.namesAmong("answer", question_.options).front();
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        return ChoiceQuestion{shuffledOptions(question_.options, attempt.step().id, attempt.variant()),
                              question_.answer};
    }

    [[nodiscard]] Assessment assess(const Attempt& attempt) const override {
        const QString chosen = attempt.answers().value(ChoiceQuestion::answerKey);
        if (!question_.options.contains(chosen)) {
            return {.status = AnswerStatus::Open, .hasPrediction = false};
        }
        return chosen == question_.answer ? Assessment{.points = 1}
                                          : Assessment{.status = AnswerStatus::Mistaken, .slips = {chosen}};
    }

    [[nodiscard]] std::shared_ptr<TablePlay> play(const Attempt& /*attempt*/) const override {
        return hasScene_ ? leakScene() : nullptr;
    }

    [[nodiscard]] QStringList texts(const Attempt& /*attempt*/) const override {
        QStringList names;
        for (const QString& option : question_.options) {
            names << option << option + ".why";
        }
        return names;
    }

private:
    ChoiceQuestion question_;
    bool hasScene_ = false;
};

} // namespace

ExercisePointer readChoice(const ExerciseKeys& keys) {
    return std::make_shared<ChoiceExercise>(keys);
}

} // namespace ql
