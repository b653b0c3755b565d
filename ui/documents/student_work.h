#pragma once

#include "core/teaching/work_marks.h"

/// What a student did on one exercise, for the teacher's page and for the feedback sheet alike.
namespace ql {

struct Theme;

/// The first try, the final result, the hints and the solution, in one line of plain text.
QString workSummary(const MarkedExercise& exercise, const WorkMarks& work);

/// Pieces of HTML, each short enough for a page. Whatever the student typed stays text, and no code is run.
QStringList workHtml(const MarkedExercise& exercise, const WorkMarks& work, const Theme& theme);

/// Somebody's own words as HTML, in pieces like those.
QStringList typedTextHtml(const QString& text, const char* tag = "p");

} // namespace ql
