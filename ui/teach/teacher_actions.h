#pragma once

#include <QAction>

namespace ql {

class CoursePane;
class Launcher;
class Presenter;

/// For the start page's menu and the window's. Their keys work throughout `window`.
QList<QAction*> makeTeacherActions(QWidget* window, CoursePane& pane, Presenter& presenter, const Launcher& launcher);

} // namespace ql
