#pragma once

#include "core/teaching/class_list.h"

namespace ql {

/// What is wrong with a class list, where, and what to do. `path` is empty for a list that was pasted.
QString classListProblemText(const QString& path, const InputError& error);
/// Empty if no line was left out.
QString linesLeftOutText(const ClassList::Reading& reading);

} // namespace ql
