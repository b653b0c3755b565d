#include "core/files/file_batch.h"

#include "core/files/text_file.h"

#include <QRegularExpression>

#include <filesystem>

namespace ql {

namespace {

QString stagingPatternIn(const QString& folder) {
    QDir(folder).mkpath(".");
    return QDir(folder).absoluteFilePath(".queuelab-XXXXXX");
}

} // namespace

FileBatch::FileBatch(const QString& folder) : folder_(folder), staging_(stagingPatternIn(folder)) {
    if (!staging_.isValid()) {
        throw WriteError(folder, staging_.errorString());
    }
}

void FileBatch::add(const QString& name, const QByteArray& contents) const {
    QFile file(staging_.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush()) {
        throw WriteError(QDir(folder_).filePath(name), file.errorString());
    }
}

void FileBatch::commit() {
    for (const QFileInfo& file : QDir(staging_.path()).entryInfoList(QDir::Files | QDir::Hidden)) {
        const QFileInfo target(QDir(folder_).filePath(file.fileName()));
        std::error_code error;
        std::filesystem::rename(file.filesystemFilePath(), target.filesystemFilePath(), error);
        if (error) {
            throw WriteError(target.filePath(), QString::fromLocal8Bit(error.message().c_str()));
        }
    }
}

QStringList namesTakenIn(const QString& folder, QStringList names) {
    names.removeIf([&folder](const QString& name) { return !QFileInfo::exists(QDir(folder).filePath(name)); });
    return names;
}

QString safeInFileName(const QString& text) {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\p{C}]|^\.|[. ]$)");
    constexpr qsizetype longest = 32; // Two of these fit into 255 bytes of UTF-8.
    const std::u32string letters = text.toStdU32String().substr(0, longest);
    return QString::fromStdU32String(letters).replace(forbidden, "_");
}

} // namespace ql
