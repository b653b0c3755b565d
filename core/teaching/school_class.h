#pragma once

#include "core/teaching/handing_out.h"

namespace ql {

/// One set of worksheets, or one test.
struct HandedOut {
    QString title;
    bool isTest = false;
    int set = 1;
    /// The ids of those that its exercises come from.
    QStringList lessons;
    QList<Handout> handouts;

    bool operator==(const HandedOut&) const = default;
};

struct SchoolClass {
    /// Empty for a list that is not stored.
    QString name;
    /// Namesakes stand twice.
    QStringList students;
    QList<HandedOut> handedOut = {};

    /// From every set with that lesson, so a name can have several codes.
    [[nodiscard]] QList<Handout> codesGiven(const QString& lessonId) const;
    /// The oldest make room, once there are very many.
    void note(const HandedOut& set);

    bool operator==(const SchoolClass&) const = default;
};

/// The same for "Novák, Jiří" and "jiri novak", and for "王 芳" and "王芳".
QString nameKey(const QString& name);

/// A folder with one file for each class. Classes whose names differ only in case are one.
class ClassStore {
public:
    explicit ClassStore(QString folder) : folder_(std::move(folder)) {}

    /// Sorted. A file that cannot be read is reported when its class is asked for.
    [[nodiscard]] QStringList names() const;
    /// Throws `InputError`.
    [[nodiscard]] std::optional<SchoolClass> find(const QString& name) const;
    /// These two throw `WriteError`.
    void save(const SchoolClass& schoolClass) const;
    void remove(const QString& name) const;

private:
    [[nodiscard]] QString pathOf(const QString& name) const;

    QString folder_;
};

/// The contents of a class's file. Throws `InputError`.
SchoolClass parseSchoolClass(const QString& json);
QByteArray formatSchoolClass(const SchoolClass& schoolClass);

} // namespace ql
