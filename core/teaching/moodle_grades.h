#pragma once

#include "core/teaching/class_list.h"
#include "core/teaching/gradebook.h"

namespace ql {

/// Moodle's gradebook finds nobody by name, and gives up a whole import over one row that it cannot place. So each
/// row has an e-mail address from Moodle's own list of participants, and whoever has none for sure is left out.
struct MoodleGrades {
    QByteArray csv;
    Count rows = 0;
    /// They are not in the list, or not alone under their name.
    QStringList leftOut = {};
};

/// `headings` are those of the address, the name, the per cent, the points and the comment.
MoodleGrades moodleGradesOf(const Gradebook& book, const ClassList& participants, const QStringList& headings);

} // namespace ql
