#pragma once

#include "core/course/step_record.h"

#include <QJsonObject>

namespace ql {

/// A step, by ids. They outlast most edits of a lesson, which positions would not.
struct Place {
    QString lesson;
    QString step;
    bool operator==(const Place&) const = default;
};

/// One profile's progress, in its file's own form. So what this version has no use for, such as
/// the work on a step that has been taken out of its lesson, is kept as it is.
class Progress {
public:
    static constexpr int format = 2;
    static constexpr Count mostBytes = Count{16} << 20;

    explicit Progress(const QString& name);
    /// An older format is brought up to date. Throws `InputError` if it is damaged or of a newer format.
    static Progress fromJson(const QByteArray& json);
    [[nodiscard]] QByteArray toJson() const;

    /// The same form, under the name that the student gives, and marked as a hand-in.
    [[nodiscard]] QByteArray toHandIn(const QString& name, const QString& language = {}) const;
    /// Throws `InputError`, also for any other file.
    static Progress fromHandIn(const QString& text);

    [[nodiscard]] QString name() const;
    /// Of a hand-in: the code of the language that the student works in, or empty.
    [[nodiscard]] QString language() const { return root_[u"language"].toString(); }
    [[nodiscard]] QStringList lessonIds() const { return root_[u"lessons"].toObject().keys(); }
    [[nodiscard]] StepRecord record(const Place& place) const;
    void setRecord(const Place& place, const StepRecord& record);
    /// The work on one version of a teacher's exercise. A new version begins without answers.
    [[nodiscard]] StepRecord recordIn(const Place& place, const QString& version) const;
    /// Makes that the step's record, and sets aside the work on another version.
    void useVersion(const Place& place, const QString& version);
    /// The work that has been set aside.
    [[nodiscard]] QList<StepRecord> otherVersions(const Place& place) const;

    /// Where the student was last: in one lesson, or with no lesson given in the whole course.
    [[nodiscard]] Place lastPlace(const QString& lesson = {}) const;
    void setLastPlace(const Place& place);

    [[nodiscard]] qsizetype stepsDone(const Lesson& lesson) const;

    /// Makes the changes that lead from `before` to `after`, cell by cell, and keeps what else has changed here.
    void merge(const Progress& before, const Progress& after);
    bool operator==(const Progress&) const = default;

private:
    void upgradeFormatOne();

    QJsonObject root_;
};

} // namespace ql
