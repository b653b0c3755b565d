#pragma once

#include "core/teaching/class_list.h"

namespace ql {

/// The rows that are not empty, split at tabs, semicolons or commas. Throws `InputError` or `ClassListError`.
QList<ClassList::Row> rowsOfClassList(const QString& text);

} // namespace ql
