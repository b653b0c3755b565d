#pragma once

#include "core/files/output_file.h"
#include "core/model/limits.h"
#include "core/model/problem.h"

#include <QString>

#include <filesystem>

namespace ql {

/// UTF-8, or what its byte-order mark says. Throws `InputError`, also past the limit on size.
/// Every kind of line ending becomes a line feed.
QString readTextFile(const QString& path, Count mostBytes = limits::fileBytes);
/// The same for a name as the system lists it, which need not be Unicode.
QString readListedFile(const std::filesystem::path& path, Count mostBytes);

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

} // namespace ql
