#include "core/teaching/school_class.h"

#include "core/files/output_file.h"
#include "core/files/text_file.h"
#include "core/teaching/class_list.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ql {

namespace {

constexpr int classFormat = 1;
constexpr Count mostClassBytes = 32 << 20;
constexpr qsizetype mostCodesKept = 50'000;

void requireOfClass(bool holds) {
    if (!holds) {
        throw InputError({Problem::Kind::Damaged});
    }
}

QStringList storedStrings(const QJsonValue& list) {
    requireOfClass(list.isArray());
    QStringList strings;
    for (const QJsonValue item : list.toArray()) {
        requireOfClass(item.isString());
        strings << item.toString();
    }
    return strings;
}

HandedOut storedSet(const QJsonValue& stored) {
    HandedOut set{stored[u"title"].toString(),
                  stored[u"test"].toBool(),
                  stored[u"set"].toInt(1),
                  storedStrings(stored[u"lessons"]),
                  {}};
    const QStringList names = storedStrings(stored[u"names"]);
    const QStringList codes = storedStrings(stored[u"codes"]);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const std::optional<Variant> variant = parseVariantCode(codes.value(index));
        requireOfClass(variant.has_value());
        set.handouts.append({names[index], variant.value_or(0)});
    }
    return set;
}

SchoolClass readSchoolClass(const QString& path) {
    return inFile(path, [&] { return parseSchoolClass(readTextFile(path, mostClassBytes)); });
}

} // namespace

QList<Handout> SchoolClass::codesGiven(const QString& lessonId) const {
    QList<Handout> given;
    for (const HandedOut& set : handedOut) {
        if (set.lessons.contains(lessonId)) {
            given << set.handouts;
        }
    }
    return given;
}

void SchoolClass::note(const HandedOut& set) {
    handedOut.removeAll(set);
    handedOut << set;
    qsizetype codes = 0;
    for (const HandedOut& each : std::as_const(handedOut)) {
        codes += each.handouts.size();
    }
    while (codes > mostCodesKept) {
        codes -= handedOut.takeFirst().handouts.size();
    }
}

QString nameKey(const QString& name) {
    static const QRegularExpression accent(R"(\p{M}|['’])");
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+|(?=\p{Han})|(?<=\p{Han}))");
    static const QRegularExpression chinese(R"(^[\p{Han}\s,，]+$)");
    const QString plain =
        name.normalized(QString::NormalizationForm_KD).toCaseFolded().remove(accent).replace(u'ß', "ss");
    QStringList words = plain.split(gap, Qt::SkipEmptyParts);
    if (!plain.contains(chinese)) { // There, another order is another name.
        words.sort();
    }
    return words.isEmpty() ? name : words.join(u' ');
}

QStringList ClassStore::names() const {
    QStringList names;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.json"}, QDir::Files)) {
        try {
            names << readSchoolClass(file.filePath()).name;
        } catch (const InputError&) {
            continue;
        }
    }
    names.removeDuplicates();
    std::ranges::sort(names, QCollator(QLocale()));
    return names;
}

std::optional<SchoolClass> ClassStore::find(const QString& name) const {
    return QFileInfo::exists(pathOf(name)) ? std::optional(readSchoolClass(pathOf(name))) : std::nullopt;
}

void ClassStore::save(const SchoolClass& schoolClass) const {
    QDir().mkpath(folder_); // If this fails, writing says why.
    writeFile(pathOf(schoolClass.name), formatSchoolClass(schoolClass));
}

void ClassStore::remove(const QString& name) const {
    if (QFile file(pathOf(name)); file.exists() && !file.remove()) {
        throw WriteError(file.fileName(), file.errorString());
    }
}

QString ClassStore::pathOf(const QString& name) const {
    const QByteArray canonical = name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded().toUtf8();
    const QByteArray digest = QCryptographicHash::hash(canonical, QCryptographicHash::Sha256);
    return QDir(folder_).filePath(QString::fromLatin1(digest.toHex().left(20)) + ".json");
}

SchoolClass parseSchoolClass(const QString& json) {
    const QJsonObject root = QJsonDocument::fromJson(json.toUtf8()).object();
    const int format = root[u"format"].toInt();
    if (format > classFormat) {
        throw InputError({Problem::Kind::NewerFormat, "format", std::to_string(format)});
    }
    SchoolClass schoolClass{root[u"name"].toString(), storedStrings(root[u"students"])};
    requireOfClass(format == classFormat && !schoolClass.name.isEmpty() && !schoolClass.students.isEmpty() &&
                   schoolClass.students.size() <= mostStudents);
    for (const QJsonValue set : root[u"handed_out"].toArray()) {
        schoolClass.handedOut << storedSet(set);
    }
    return schoolClass;
}

QByteArray formatSchoolClass(const SchoolClass& schoolClass) {
    QJsonArray sets;
    for (const HandedOut& set : schoolClass.handedOut) {
        QJsonArray names;
        QJsonArray codes;
        for (const Handout& handout : set.handouts) {
            names << handout.name;
            codes << variantCode(handout.variant);
        }
        sets << QJsonObject{{"title", set.title}, {"test", set.isTest},
                            {"set", set.set},     {"lessons", QJsonArray::fromStringList(set.lessons)},
                            {"names", names},     {"codes", codes}};
    }
    return QJsonDocument(QJsonObject{{"about", "QueueLab class"},
                                     {"format", classFormat},
                                     {"name", schoolClass.name},
                                     {"students", QJsonArray::fromStringList(schoolClass.students)},
                                     {"handed_out", sets}})
        .toJson();
}

} // namespace ql
