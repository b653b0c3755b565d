#include "core/course/lesson_versions.h"

#include "core/files/output_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace ql {

QString digestOf(const QString& text) {
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

QString LessonVersions::folderOf(const QString& lessonId) const {
    return QDir(folder_).filePath(digestOf(lessonId));
}

void LessonVersions::keep(const LessonSource& source, const Lesson& lesson) const {
    QStringList steps;
    for (const Step& step : lesson.steps) {
        steps << step.id << step.version;
    }
    const QDir folder(folderOf(lesson.id));
    if (folder_.isEmpty() || !folder.mkpath(".")) {
        return;
    }
    try {
        const LessonPack pack{"version", QDateTime::currentDateTimeUtc(), source.filesRead()};
        writeFile(folder.filePath(digestOf(steps.join(u'\n')) + u'.' + LessonPack::suffix), pack.toJson());
    } catch (const WriteError&) {
        return;
    } catch (const InputError&) { // It is too large for one file.
        return;
    }
}

QList<Lesson> LessonVersions::of(const QString& lessonId, const JobReport& report) const {
    QList<Lesson> lessons;
    if (folder_.isEmpty()) {
        return lessons;
    }
    for (const QFileInfo& file : QDir(folderOf(lessonId)).entryInfoList(QDir::Files, QDir::Time)) {
        try {
            lessons << readOwnLesson(file.filePath(), report);
            lessons.back().id = lessonId;
        } catch (const InputError&) { // The work that needs it is flagged.
            continue;
        }
    }
    return lessons;
}

} // namespace ql
