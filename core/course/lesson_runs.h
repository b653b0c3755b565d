#pragma once

#include "core/course/lesson.h"
#include "core/course/memo.h"
#include "core/course/rehearsal.h"
#include "core/course/variant_code.h"

#include <tuple>

namespace ql {

/// Whatever a lesson has to find out by running scenarios. Each result is worked out once and shared
/// by all steps, languages and threads, so a lesson that has been checked answers at once.
class LessonRuns {
public:
    explicit LessonRuns(std::size_t scenarioCount) : rehearsals_(scenarioCount + spare) {}

    Rehearsal rehearsal(const Scenario& scenario);
    /// Empty if no number of workers meets the goals.
    std::optional<Count> fewestWorkers(const Challenge& challenge, const Scenario& scenario,
                                       const JobReport& report = ignoreProgress);
    Scenario variant(const NumberTable& table, const Scenario& scenario, Variant variant,
                     const JobReport& report = ignoreProgress);
    [[nodiscard]] bool knowsVariant(const NumberTable& table, const Scenario& scenario, Variant variant);

private:
    /// More than a lesson has steps.
    static constexpr std::size_t spare = 256;

    Memo<Scenario, Rehearsal> rehearsals_;
    Memo<std::pair<std::vector<Goal>, Scenario>, std::optional<Count>> fewestWorkers_{spare};
    Memo<std::tuple<Variant, NumberTable, Scenario>, Scenario> variants_{spare};
};

} // namespace ql
