#pragma once

#include "core/model/units.h"

#include <QString>

#include <variant>
#include <vector>

namespace ql {

QString rateListText(const std::vector<Rate>& rates);

/// Numbers as people type or paste them, or a sentence that says what is wrong.
std::variant<std::vector<Rate>, QString> parseRateList(const QString& typed);

} // namespace ql
