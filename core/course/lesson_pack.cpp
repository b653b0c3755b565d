#include "core/course/lesson_pack.h"

#include "core/files/text_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ql {

namespace {

constexpr QStringView packMark = u"QueueLab lesson";

/// It names a file in a folder, and nothing else, on any system.
void requirePortableName(const QString& name) {
    static const QRegularExpression unfit(R"([\\/:*?"<>|\p{C}]|^\.|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                          QRegularExpression::CaseInsensitiveOption);
    if (name.isEmpty() || name.size() > LessonPack::longestName || name.contains(unfit)) {
        const QString shown = name.left(LessonPack::longestName).replace(QRegularExpression(R"(\p{C})"), "?");
        throw InputError({Problem::Kind::UnfitName, shown.toStdString(), std::to_string(LessonPack::longestName)});
    }
}

void requireWithinLimits(const LessonPack& pack) {
    requirePortableName(pack.name);
    for (const auto& [name, text] : pack.files.asKeyValueRange()) {
        requirePortableName(name);
        if (text.toUtf8().size() > limits::fileBytes) {
            throw InputError({Problem::Kind::TooLarge, {}, std::to_string(limits::fileBytes >> 20)});
        }
    }
    if (pack.files.size() > LessonPack::mostFiles) {
        throw InputError({Problem::Kind::TooManyParts, {}, std::to_string(LessonPack::mostFiles)});
    }
}

LessonPack parsePack(const QString& json) {
    const QJsonObject root = QJsonDocument::fromJson(json.toUtf8()).object();
    if (root[u"about"].toString() != packMark) { // A download that broke off still begins like one.
        throw InputError({json.left(200).contains(packMark) ? Problem::Kind::Damaged : Problem::Kind::NotALesson});
    }
    const int format = root[u"format"].toInt();
    if (format > LessonPack::format) {
        throw InputError({Problem::Kind::NewerFormat, "format", std::to_string(format)});
    }
    const QJsonObject files = root[u"files"].toObject();
    if (format < 1 || files.isEmpty()) {
        throw InputError({Problem::Kind::Damaged});
    }
    LessonPack pack{root[u"name"].toString(), QDateTime::fromString(root[u"date"].toString(), Qt::ISODate), {}};
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (!file->isString()) {
            throw InputError({Problem::Kind::Damaged});
        }
        pack.files[file.key()] = file->toString();
    }
    requireWithinLimits(pack);
    return pack;
}

} // namespace

LessonPack LessonPack::read(const QString& path) {
    return inFile(path, [&] { return parsePack(readTextFile(path, mostBytes)); });
}

QByteArray LessonPack::toJson() const {
    requireWithinLimits(*this);
    QJsonObject texts;
    for (const auto& [file, text] : files.asKeyValueRange()) {
        texts[file] = text;
    }
    QByteArray json = QJsonDocument(QJsonObject{{"about", packMark.toString()},
                                                {"format", format},
                                                {"name", name},
                                                {"date", packedAt.toUTC().toString(Qt::ISODate)},
                                                {"files", texts}})
                          .toJson();
    if (json.size() > mostBytes) {
        throw InputError({Problem::Kind::TooLarge, {}, std::to_string(mostBytes >> 20)});
    }
    return json;
}

bool isLessonPack(const QString& path) {
    return path.endsWith(u'.' + QString(LessonPack::suffix), Qt::CaseInsensitive);
}

} // namespace ql
