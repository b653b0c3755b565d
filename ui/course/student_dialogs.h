#pragma once

#include "ui/course/course.h"

namespace ql {

/// Asks for the student's name and for a place, and saves all their answers there.
void saveHandIn(Course& course, QWidget* parent);

/// Gives a lesson's tables the numbers of a printed sheet, and calls `open` with the first of them.
void askForSheetCode(Course& course, QWidget* parent, const std::function<void(const Place&)>& open);

} // namespace ql
