#pragma once

#include "core/engine/job.h"
#include "core/teaching/sheet.h"

namespace ql {

/// Moodle marks by itself, so it takes no exercise that has only free text.
bool suitsMoodle(const PaperExercise& exercise);
/// In the current language: a category for each exercise, with a cloze question for each variant. Each part makes a
/// file that stays under the 2 MB which a Moodle accepts unless it is set up otherwise.
QByteArrayList moodleParts(const Paper& paper, const QList<DealtSheet>& sheets, const JobReport& report);
/// One part as Moodle XML.
QByteArray moodleFile(const QByteArray& part, const QString& maker);

} // namespace ql
