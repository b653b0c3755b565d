#pragma once

#include "core/course/class_list.h"
#include "core/engine/job.h"

namespace ql {

/// Moodle XML in the current language: a category for each exercise, with a cloze question for each variant.
QByteArray renderMoodle(const Lesson& lesson, const QList<Handout>& handouts, const JobReport& report);

} // namespace ql
