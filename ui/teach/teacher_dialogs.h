#pragma once

class QString;
class QWidget;

/// Each starts with the lesson that `chosen` names.
namespace ql {

class Course;
class CoursePane;

void showGuide(Course& course, const QString& chosen, QWidget* parent);
void showWorksheetDialog(Course& course, const QString& chosen, QWidget* parent);
void markHandIns(Course& course, QWidget* parent);
void showCopyDialog(CoursePane& pane, const QString& chosen, QWidget* parent);

} // namespace ql
