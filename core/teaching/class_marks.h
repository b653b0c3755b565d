#pragma once

#include "core/course/lesson_versions.h"
#include "core/engine/job.h"
#include "core/teaching/hand_in_files.h"
#include "core/teaching/work_marks.h"

namespace ql {

/// A class's hand-ins, marked afresh from the answers in them.
struct ClassMarks {
    struct Student {
        /// Moodle's, or else the one in the file.
        QString name;
        QString nameInFile;
        /// Empty unless it came through Moodle.
        QString moodleId;
        QString file;
        /// The code of the student's language, or empty.
        QString language;
        /// Names the teacher's notes, and is the same in a newer download.
        QString key = {};
        /// Of the answers and their history, without the name.
        QByteArray fingerprint = {};
        /// For each exercise.
        std::vector<WorkMarks> work = {};
    };
    struct Remark {
        enum class Kind : std::uint8_t { Unread, Repeated, SameName, UnknownLesson };
        QString file;
        Kind kind = Kind::Unread;
        /// The other file, or the lesson's id.
        QString about = {};
        Problem problem = {};
    };

    /// Names the folder or zip, and is the same for a newer download.
    QString key;
    /// What the exercises point into.
    QList<Lesson> lessons;
    /// Those of every lesson in which somebody has answered something.
    std::vector<MarkedExercise> exercises;
    /// By name.
    std::vector<Student> students;
    std::vector<Remark> remarks;
    /// What the earlier versions of exercises point into.
    QList<Lesson> earlierLessons = {};
};

/// `source` is a folder or a zip. Throws `InputError` only about that as a whole.
ClassMarks markClass(const QString& source, const QList<Lesson>& lessons, const JobReport& report,
                     const LessonVersions& versions = LessonVersions());

} // namespace ql
