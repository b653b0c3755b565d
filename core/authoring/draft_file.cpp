#include "core/authoring/draft_file.h"

#include "core/files/output_file.h"
#include "core/files/text_file.h"

#include <QDir>
#include <QJsonDocument>

namespace ql {

UnfinishedExercise UnfinishedExercise::read(const QString& path) {
    return inFile(path, [&] {
        const QJsonObject json = QJsonDocument::fromJson(readTextFile(path, 8 * limits::fileBytes).toUtf8()).object();
        if (const int found = json[u"format"].toInt(); found != format) {
            throw InputError({found > format ? Problem::Kind::NewerFormat : Problem::Kind::Damaged, "format",
                              std::to_string(found)});
        }
        const auto before =
            json.contains(u"before") ? std::optional(ExerciseDraft::from(json[u"before"].toObject())) : std::nullopt;
        return UnfinishedExercise{{before, ExerciseDraft::from(json[u"after"].toObject())},
                                  json[u"folder"].toString(),
                                  json[u"title"].toString()};
    });
}

void UnfinishedExercise::write(const QString& path) const {
    QJsonObject json{{"format", format}, {"after", change.after.toJson()}, {"folder", folder}, {"title", lessonTitle}};
    if (change.before) {
        json[u"before"] = change.before->toJson();
    }
    QFileInfo(path).dir().mkpath(".");
    writeFile(path, QJsonDocument(json).toJson());
}

} // namespace ql
