#pragma once

#include "core/teaching/gradebook.h"
#include "ui/documents/workbook.h"

/// A class's marks as tables, in the current language.
namespace ql {

/// The slips, and who made them.
Sheet slipSheet(const Gradebook& book);
/// Who is missing, and the hand-ins and files that need a look.
Sheet remarkSheet(const Gradebook& book);
/// The marks, the first tries, the final results, and those two.
QList<Sheet> markSheets(const Gradebook& book);
/// The headings of the file for Moodle's gradebook.
QStringList moodleGradeHeadings();

} // namespace ql
