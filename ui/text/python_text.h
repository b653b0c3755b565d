#pragma once

#include "core/lab/python_error.h"
#include "core/lab/python_finder.h"

namespace ql {

/// Explains an error of `code` to a beginner, or else gives Python's own words. Plain text, with the line if known.
QString pythonErrorText(const PythonError& error, const QString& code);
/// What is missing, and how to get it. Empty if nothing is.
QString pythonLackText(const Python& python);

} // namespace ql
