#pragma once

#include "tests/ui/course/student.h"

namespace ql::test {

using Visit = std::function<void(QWidget& window, const QString& place)>;

/// Each calls `visit` with one view of the application after another.
void tourPlayground(Student& user, const Visit& visit);
void tourDialogs(Student& user, const Visit& visit);
/// With `all` false, only one step of each kind of exercise.
void tourLessons(Student& user, bool all, const Visit& visit);

/// The visible widgets of one window.
QList<QWidget*> widgetsOn(QWidget& window);
QString describe(const QWidget& widget);

} // namespace ql::test
