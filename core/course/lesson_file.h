#pragma once

#include "core/course/lesson.h"
#include "core/course/lesson_source.h"

namespace ql {

inline constexpr int lessonFormat = 1;
/// Where the program carries the course.
inline constexpr const char* builtInLessons = ":/lessons";

/// A folder with a `lesson.toml`, or a lesson's one file. All that read a lesson take either.
bool isLessonPath(const QString& path);
/// Reads `lesson.toml` and the Markdown files beside it. Throws `InputError` with the file.
Lesson readLesson(const LessonSource& source, const JobReport& report = ignoreProgress);
Lesson readLesson(const QString& folder, const JobReport& report = ignoreProgress);
/// A teacher's. Its id is marked, so that its progress never mixes with that of a built-in lesson.
Lesson readOwnLesson(const LessonSource& source, const JobReport& report = ignoreProgress);
Lesson readOwnLesson(const QString& folder, const JobReport& report = ignoreProgress);
/// It also throws the first fault that `checkLesson` finds, and keeps all its notices.
Lesson readCheckedOwnLesson(const QString& folder, const JobReport& report = ignoreProgress);
/// The contents of its one file: what the lesson reads, but not its guides. It throws the first fault too.
QByteArray packLesson(const QString& folder, const JobReport& report = ignoreProgress);
/// In one language, as the start of one's own. Throws `WriteError`.
void copyLesson(const Lesson& lesson, const QString& language, const QString& folder);
/// The lessons in the folders inside `folder`, in order of their numbers.
QList<Lesson> readCourse(const QString& folder);

/// `# Title`, then for each step `## id: Title` and its text. A line `@key text` starts a named
/// text, which runs to the next such line or heading. Throws `InputError`.
Passages parsePassages(const QString& markdown);

/// Everything that is wrong with a lesson: texts, references, and keys that disagree with their runs.
/// The notices come last.
/// It runs every scenario and search of the lesson, which can take long.
std::vector<Problem> checkLesson(const Lesson& lesson, const JobReport& report = ignoreProgress);

} // namespace ql
