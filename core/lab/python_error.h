#pragma once

#include <QString>

namespace ql {

/// An exception of a student's program, in Python's own words.
struct PythonError {
    /// The name of its class, without the module: "IndexError".
    QString type;
    /// `str(exception)`, or the `msg` of a SyntaxError.
    QString message;
    /// In the student's file, from 1. It is 0 if unknown.
    int line = 0;
};

} // namespace ql
