#include "core/files/text_file.h"

#include "core/model/limits.h"
#include "core/model/problem.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

namespace ql {

QString readTextFile(const QString& path) {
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
    const QByteArray bytes = file.read(limits::fileBytes + 1);
    if (bytes.size() > limits::fileBytes) {
        throw InputError({Problem::Kind::TooLarge});
    }
    return QTextStream(bytes).readAll();
}

void writeFile(const QString& path, const QByteArray& contents) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.commit()) {
        throw WriteError(path, file.errorString());
    }
}

} // namespace ql
