#pragma once

#include "core/course/lesson_pack.h"

#include <QStringList>

namespace ql {

/// Where a lesson's files come from: its folder, or its one file. It reads nothing outside, not through a link
/// either. Everything here throws `InputError` with the file.
class LessonSource {
public:
    explicit LessonSource(const QString& path);
    LessonSource(QString path, const LessonPack& pack);
    /// A folder, which need not exist yet, with edits that are not saved.
    LessonSource(const QString& folder, LessonFiles edits);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] QStringList fileNames() const;
    [[nodiscard]] bool has(const QString& file) const;
    [[nodiscard]] QString read(const QString& file) const;
    [[nodiscard]] const LessonFiles& filesRead() const { return filesRead_; }

private:
    QString path_;
    QString name_;
    LessonFiles held_;
    bool isPacked_ = false;
    mutable LessonFiles filesRead_;
};

} // namespace ql
