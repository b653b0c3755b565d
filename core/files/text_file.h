#pragma once

#include <QByteArray>
#include <QString>

#include <stdexcept>

namespace ql {

/// A file that could not be written. Whatever stood under its name before is untouched.
class WriteError : public std::runtime_error {
public:
    WriteError(QString path, const QString& reason)
        : std::runtime_error(reason.toStdString()), path_(std::move(path)) {}
    [[nodiscard]] const QString& path() const { return path_; }

private:
    QString path_;
};

/// UTF-8, or what its byte-order mark says. Throws `InputError`, also past the limit on size.
QString readTextFile(const QString& path);

/// Writes the whole file or nothing. Throws `WriteError`.
void writeFile(const QString& path, const QByteArray& contents);

} // namespace ql
