#include "core/files/text_file.h"

#include <QFile>
#include <QTextStream>

#include <fstream>

namespace ql {

namespace {

QString decoded(const QByteArray& bytes, Count mostBytes) {
    if (bytes.size() > mostBytes) {
        throw InputError({Problem::Kind::TooLarge, {}, std::to_string(mostBytes >> 20)});
    }
    QString text = QTextStream(bytes).readAll();
    return text.contains(u'\r') ? text.replace("\r\n", "\n").replace(u'\r', u'\n') : text;
}

/// A file is missing only if the system says so. A folder that does not answer is something else.
[[noreturn]] void refuseFile(const std::filesystem::path& path, const QString& reason) {
    std::error_code ignored;
    switch (std::filesystem::status(path, ignored).type()) {
    case std::filesystem::file_type::not_found:
        throw InputError({Problem::Kind::Missing});
    case std::filesystem::file_type::directory:
        throw InputError({Problem::Kind::IsFolder});
    default:
        throw InputError({Problem::Kind::Unreadable, {}, reason.toStdString()});
    }
}

} // namespace

QString readTextFile(const QString& path, Count mostBytes) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(mostBytes + 1) : QByteArray();
    // Qt says nothing of an error that follows some bytes, until the next read.
    if (char next = 0; !file.isOpen() || file.error() != QFile::NoError || file.read(&next, 1) < 0) {
        refuseFile(file.filesystemFileName(), file.errorString());
    }
    return decoded(bytes, mostBytes);
}

QString readListedFile(const std::filesystem::path& path, Count mostBytes) {
    std::ifstream file(path, std::ios::binary);
    QByteArray bytes(mostBytes + 1, Qt::Uninitialized);
    if (!file.is_open() || file.read(bytes.data(), bytes.size()).bad()) {
        refuseFile(path, qt_error_string(errno));
    }
    bytes.truncate(file.gcount());
    return decoded(bytes, mostBytes);
}

void requireUnicode(const QString& text) {
    const QChar* garbled = std::ranges::find_if(
        text, [](QChar letter) { return letter.isNull() || letter == QChar::ReplacementCharacter; });
    if (garbled != text.end()) {
        throw InputError({.kind = Problem::Kind::NotUnicode,
                          .line = 1 + static_cast<int>(std::count(text.begin(), garbled, u'\n'))});
    }
}

} // namespace ql
