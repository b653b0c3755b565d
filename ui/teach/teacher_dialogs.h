#pragma once

class QString;
class QWidget;

/// Each starts with the lesson that `chosen` names.
namespace ql {

class Course;
class CoursePane;
struct Scenario;

void showGuide(Course& course, const QString& chosen, QWidget* parent);
void showWorksheetDialog(Course& course, const QString& chosen, QWidget* parent);
void showClassLists(QWidget* parent);
void markHandIns(Course& course, QWidget* parent);
void showCopyDialog(CoursePane& pane, const QString& chosen, QWidget* parent);
/// A new exercise starts with the playground's numbers.
void showExerciseDialog(CoursePane& pane, const Scenario& playground, QWidget* parent);
void showLessonDialog(CoursePane& pane, const QString& folder, const Scenario& playground, QWidget* parent);

} // namespace ql
