#pragma once

#include "core/course/lesson_file.h"

namespace ql {

/// The states that a teacher's lessons have been in, so that work is marked against the numbers it was done with.
class LessonVersions {
public:
    /// With no folder, there are none.
    explicit LessonVersions(QString folder = {}) : folder_(std::move(folder)) {}

    /// `lesson` has been read from `source`. If it cannot be kept, work on it is later flagged as of an unknown
    /// version.
    void keep(const LessonSource& source, const Lesson& lesson) const;
    /// All that can be read.
    [[nodiscard]] QList<Lesson> of(const QString& lessonId, const JobReport& report) const;

private:
    [[nodiscard]] QString folderOf(const QString& lessonId) const;

    QString folder_;
};

/// A short name for a text, the same on every computer.
QString digestOf(const QString& text);

} // namespace ql
