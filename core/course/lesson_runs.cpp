#include "core/course/lesson_runs.h"

#include "core/course/fewest_workers.h"
#include "core/course/variants.h"

namespace ql {

Rehearsal LessonRuns::rehearsal(const Scenario& scenario) {
    return rehearsals_.get(scenario, [&] { return Rehearsal(scenario); });
}

std::optional<Count> LessonRuns::fewestWorkers(const Challenge& challenge, const Scenario& scenario,
                                               const JobReport& report) {
    return fewestWorkers_.get({challenge.goals, scenario},
                              [&] { return findFewestWorkers(challenge.goals, scenario, report); });
}

Scenario LessonRuns::variant(const NumberTable& table, const Scenario& scenario, Variant variant,
                             const JobReport& report) {
    return variants_.get({variant, table, scenario}, [&] { return varied(table, scenario, variant, report); });
}

bool LessonRuns::knowsVariant(const NumberTable& table, const Scenario& scenario, Variant variant) {
    return variant == 0 || variants_.find({variant, table, scenario}).has_value();
}

} // namespace ql
