#pragma once

#include "core/course/lesson.h"
#include "core/course/memo.h"
#include "core/course/simulation_result.h"
#include "core/course/variant_code.h"

namespace ql {

/// Whatever a lesson has to find out by running scenarios. Each result is worked out once and shared
/// by all steps, languages and threads, so a lesson that has been checked answers at once.
class LessonRuns {
public:
    explicit LessonRuns(std::size_t scenarioCount) : results_(scenarioCount + spare) {}

    SimulationResult resultOf(const Scenario& scenario);
    /// Empty if no number of workers meets the goals.
    std::optional<Count> fewestWorkers(const std::vector<Goal>& goals, const Scenario& scenario,
                                       const JobReport& report = ignoreProgress);
    /// The step's scenario with the variant's numbers.
    Scenario variant(const Step& step, Variant variant, const JobReport& report = ignoreProgress);
    [[nodiscard]] bool knowsVariant(const Step& step, Variant variant);

private:
    /// More than a lesson has steps.
    static constexpr std::size_t spare = 256;

    Memo<Scenario, SimulationResult> results_;
    Memo<std::pair<std::vector<Goal>, Scenario>, std::optional<Count>> fewestWorkers_{spare};
    Memo<std::pair<const Exercise*, Variant>, Scenario> variants_{spare};
};

} // namespace ql
