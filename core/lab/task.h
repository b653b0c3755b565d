#pragma once

#include <QString>

namespace ql::lab {

/// A programming task. Its three files are Python, and come with its lesson.
struct Task {
    QString name;
    QString start;
    /// Sets up the cases of Check and the rush of Run.
    QString driver;
    QString solution;
};

/// The most characters in a student's program.
inline constexpr qsizetype longestProgram = 100'000;

} // namespace ql::lab
