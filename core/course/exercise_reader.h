#pragma once

#include "core/course/lesson.h"
#include "core/files/toml_reading.h"

namespace ql {

/// The `[step.exercise]` table. Both throw `InputError`.
Exercise readExercise(const toml::table& table);
std::vector<Goal> readGoals(const toml::node& node, std::string_view key);

} // namespace ql
