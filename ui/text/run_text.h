#pragma once

#include "core/engine/run_source.h"

#include <QString>

#include <exception>

namespace ql {

QString refusalText(Refusal refusal);
/// Why work on another thread ended, as a sentence.
QString failureText(const std::exception_ptr& failure);

} // namespace ql
