#pragma once

#include <QDateTime>
#include <QMap>

namespace ql {

/// Texts by the names of their files.
using LessonFiles = QMap<QString, QString>;

/// A lesson as one file. It is read in memory and never unpacked, so no name in it can lead anywhere.
struct LessonPack {
    static constexpr int format = 1;
    static constexpr const char* suffix = "qlesson";
    static constexpr qsizetype mostBytes = qsizetype{4} << 20;
    static constexpr qsizetype mostFiles = 500;
    static constexpr qsizetype longestName = 60;

    /// That of the folder it was made from. Progress is saved under it.
    QString name;
    QDateTime packedAt;
    LessonFiles files;

    /// Both throw `InputError`, and refuse the same.
    static LessonPack read(const QString& path);
    [[nodiscard]] QByteArray toJson() const;
};

/// By its name alone.
bool isLessonPack(const QString& path);

} // namespace ql
