#pragma once

#include "core/lab/python_error.h"
#include "core/lab/python_finder.h"

namespace ql {

/// Explains an error of `code` to a beginner, or else gives Python's own words. Plain text, with the line if known.
QString pythonErrorText(const PythonError& error, const QString& code);
/// The line that `pythonErrorText` names, which for an unclosed bracket is not always the one that Python blames.
int pythonErrorLine(const PythonError& error, const QString& code);
/// What is missing, and how to get it. Empty if nothing is.
QString pythonLackText(const Python& python);

} // namespace ql
