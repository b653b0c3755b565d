#pragma once

#include "core/model/limits.h"
#include "core/model/problem.h"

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
/// Every kind of line ending becomes a line feed.
QString readTextFile(const QString& path, Count mostBytes = limits::fileBytes);

/// Throws `InputError` with the line if the text was saved in some other encoding, and came out garbled.
void requireUnicode(const QString& text);

/// Calls `read`, and adds the file to the problem that it throws.
auto inFile(const QString& path, auto read) {
    try {
        return read();
    } catch (const InputError& error) {
        Problem problem = error.problem();
        problem.file = problem.file.empty() ? path.toStdString() : problem.file;
        throw InputError(std::move(problem));
    }
}

/// Writes the whole file or nothing. Throws `WriteError`.
void writeFile(const QString& path, const QByteArray& contents);
/// The same, but returns false if the name is taken, even by another process in this instant.
bool writeNewFile(const QString& path, const QByteArray& contents);

} // namespace ql
