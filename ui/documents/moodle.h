#pragma once

#include "core/engine/job.h"
#include "core/teaching/handing_out.h"

namespace ql {

/// Moodle XML in the current language: a category for each exercise, with a cloze question for each variant.
QByteArray renderMoodle(const Lesson& lesson, const QList<Handout>& handouts, const JobReport& report);

} // namespace ql
