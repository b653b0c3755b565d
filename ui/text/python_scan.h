#pragma once

#include <QList>
#include <QString>

#include <cstdint>

namespace ql {

/// The triple-quoted string, if any, that goes on past the end of a line.
enum class OpenString : std::uint8_t { None, Apostrophes, Quotes };

/// A string with its quotes, or a comment.
struct PythonProse {
    int start = 0;
    int length = 0;
    bool isComment = false;
};

/// What in one line of Python is not code. `open` is carried from each line to the next.
QList<PythonProse> proseIn(QStringView line, OpenString& open);
/// The line with spaces for its comment and quotes for its strings, so that only its code can match a search.
QString withoutProse(QString line, OpenString& open);

} // namespace ql
