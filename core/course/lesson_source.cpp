#include "core/course/lesson_source.h"

#include "core/files/text_file.h"

#include <QDir>

namespace ql {

LessonSource::LessonSource(const QString& path)
    : LessonSource(isLessonPack(path) && !QFileInfo(path).isDir() ? LessonSource(path, LessonPack::read(path))
                                                                  : LessonSource(path, LessonFiles{})) {}

LessonSource::LessonSource(QString path, const LessonPack& pack)
    : path_(std::move(path)), name_(pack.name), held_(pack.files), isPacked_(true) {}

LessonSource::LessonSource(const QString& folder, LessonFiles edits)
    : path_(folder), name_(QDir(QDir(folder).absolutePath()).dirName()), held_(std::move(edits)) {}

QStringList LessonSource::fileNames() const {
    QStringList names = held_.keys() + (isPacked_ ? QStringList() : QDir(path_).entryList(QDir::Files));
    names.removeDuplicates();
    return names;
}

bool LessonSource::has(const QString& file) const {
    return held_.contains(file) || (!isPacked_ && QDir(path_).exists(file));
}

QString LessonSource::read(const QString& file) const {
    const QFileInfo place(QDir(path_).filePath(file));
    const bool isOnDisk = !isPacked_ && !held_.contains(file);
    const bool isElsewhere = isOnDisk && place.exists() &&
                             (!place.isFile() || place.canonicalPath() != QFileInfo(path_).canonicalFilePath());
    return filesRead_[file] = inFile(place.filePath(), [&] {
               if (isElsewhere || file != place.fileName()) {
                   throw InputError({Problem::Kind::OutsideFolder});
               }
               if (!isOnDisk && !held_.contains(file)) {
                   throw InputError({Problem::Kind::Missing});
               }
               QString text = isOnDisk ? readTextFile(place.filePath()) : held_[file];
               requireUnicode(place.suffix() == u"toml" ? QString() : text);
               return text;
           });
}

} // namespace ql
