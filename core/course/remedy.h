#pragma once

#include "core/course/lesson.h"

namespace ql {

/// For a table of numbers that does not work with its step's scenario: a scenario with which it does, and which has
/// no needless change. It has been tried. Empty for other exercises, for a large run, and if none is found.
std::optional<Scenario> findRemedy(const Step& step, const JobReport& report = ignoreProgress);

/// Says more exactly what is wrong with a step's exercise, so that the advice can be followed.
Problem withAdvice(Problem problem, const Step& step, const JobReport& report);

} // namespace ql
