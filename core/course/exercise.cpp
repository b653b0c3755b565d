#include "core/course/exercise.h"

#include "core/course/lesson_runs.h"
#include "core/files/scenario_file.h"

namespace ql {

Attempt::Attempt(const Step& step, Variant variant, Answers answers)
    : step_(&step), variant_(step.exercise->answeredVariant(variant, answers)), answers_(std::move(answers)),
      setUp_(step.runs->variant(step, variant_)) {
    step.exercise->adjust(setUp_, answers_);
    scenario_ = setUp_;
    try {
        if (step.exercise->rules.countsActions) {
            std::ranges::copy(parseScenario(answers_.value(actionsKey)).actions, std::back_inserter(scenario_.actions));
            std::ranges::stable_sort(scenario_.actions, {}, &Action::at);
        }
    } catch (const InputError&) { // Edited by hand, so it counts as no actions.
        scenario_ = setUp_;
    }
    question_ = step.exercise->ask(*this);
}

const Assessment& Attempt::assessment() const {
    return assessment_ ? *assessment_ : assessment_.emplace(step_->exercise->assess(*this));
}

Facts Attempt::exampleFacts(bool isLast) const {
    const auto* table = std::get_if<Table>(&question_);
    return table == nullptr || table->rows.empty() ? Facts{}
                                                   : (isLast ? table->rows.back() : table->rows.front()).facts;
}

} // namespace ql
