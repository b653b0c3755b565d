#pragma once

#include "core/files/text_file.h"
#include "core/model/problem.h"

namespace ql {

/// "It must be …"
QString expectationText(const Domain& domain);

/// What is wrong, and how to mend it.
QString problemText(const Problem& problem);
/// The same, after the file and the line.
QString problemText(const QString& path, const Problem& problem);
/// The first few, one on each line. `path` may be empty.
QString noticesText(const QString& path, const Notices& notices);
QString problemText(const WriteError& error);

} // namespace ql
