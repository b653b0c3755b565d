#include "core/course/lesson_runs.h"

#include "core/course/exercise.h"
#include "core/course/fewest_workers.h"

namespace ql {

SimulationResult LessonRuns::resultOf(const Scenario& scenario) {
    return results_.get(scenario, [&] { return SimulationResult(scenario); });
}

std::optional<Count> LessonRuns::fewestWorkers(const std::vector<Goal>& goals, const Scenario& scenario,
                                               const JobReport& report) {
    return fewestWorkers_.get({goals, scenario}, [&] { return findFewestWorkers(goals, scenario, report); });
}

Scenario LessonRuns::variant(const Step& step, Variant variant, const JobReport& report) {
    if (variant == 0 || !step.hasVariants()) {
        return step.scenario;
    }
    return variants_.get({step.exercise.get(), variant},
                         [&] { return step.exercise->vary(step.scenario, variant, report); });
}

bool LessonRuns::knowsVariant(const Step& step, Variant variant) {
    return variant == 0 || !step.hasVariants() || variants_.find({step.exercise.get(), variant}).has_value();
}

} // namespace ql
