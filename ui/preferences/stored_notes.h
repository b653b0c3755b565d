#pragma once

#include "core/course/lesson_versions.h"
#include "core/teaching/note_folder.h"
#include "ui/preferences/preferences.h"

#include <QDir>

namespace ql {

/// Beside the preferences and the progress files.
inline NoteFolder storedNotes() {
    return NoteFolder(QFileInfo(preferences::profileFolder()).dir().filePath("marks"));
}

inline LessonVersions storedVersions() {
    return LessonVersions(QFileInfo(preferences::profileFolder()).dir().filePath("versions"));
}

} // namespace ql
