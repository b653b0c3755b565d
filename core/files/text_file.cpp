#include "core/files/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QTextStream>

namespace ql {

QString readTextFile(const QString& path, Count mostBytes) {
    QFile file(path);
    if (!file.exists()) {
        throw InputError({Problem::Kind::Missing});
    }
    if (QFileInfo(path).isDir()) {
        throw InputError({Problem::Kind::IsFolder});
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError({Problem::Kind::Unreadable, {}, file.errorString().toStdString()});
    }
    const QByteArray bytes = file.read(mostBytes + 1);
    if (bytes.size() > mostBytes) {
        throw InputError({Problem::Kind::TooLarge, {}, std::to_string(mostBytes >> 20)});
    }
    return QTextStream(bytes).readAll().replace("\r\n", "\n").replace(u'\r', u'\n');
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
