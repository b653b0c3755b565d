#pragma once

#include "core/course/variant_code.h"

#include <QStringList>

namespace ql {

/// A step's options in the order in which a variant offers them. It owes nothing to the order that they come in.
QStringList shuffledOptions(QStringList options, const QString& step, Variant variant);

} // namespace ql
