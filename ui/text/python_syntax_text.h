#pragma once

#include "core/lab/python_error.h"

namespace ql {

/// What is wrong with code that Python cannot read. Python's messages differ from version to version, so most of it is
/// read from the code. It moves the error's line to an unclosed bracket.
QString pythonSyntaxText(PythonError& error, const QString& code);

} // namespace ql
