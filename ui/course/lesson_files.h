#pragma once

class QString;
class QWidget;

namespace ql {

class OwnLessons;

/// Opens a lesson's one file, and keeps a copy on the start page in place of any earlier one. A file with a fault
/// replaces nothing.
void receiveLesson(OwnLessons& own, const QString& path, QWidget* parent);

} // namespace ql
