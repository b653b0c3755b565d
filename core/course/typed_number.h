#pragma once

#include <QList>
#include <QString>

namespace ql {

enum class Unit : std::uint8_t { Plain, Minutes, Seconds, Percent };

/// Every number that a typed answer may mean in a cell of that unit, in any of the languages.
/// It may be a sum or in Chinese. Usually there is one; "1.500" has two, and a text that is no number has none.
QList<double> readingsOf(const QString& typed, Unit unit);

} // namespace ql
