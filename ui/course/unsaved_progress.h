#pragma once

class QWidget;

namespace ql {

class Course;

/// Keeps the window open while progress cannot be saved, and offers to put a copy elsewhere.
void guardUnsavedProgress(QWidget& window, Course& course);
/// Adds the work in such a copy, or in any hand-in, to the current profile.
void importProgress(Course& course, QWidget* parent);

} // namespace ql
