#pragma once

#include <QString>

namespace ql {

/// The text with its Chinese numerals in digits: 十三点三 becomes 13.3, and 三分之一 becomes 1/3.
/// Words that merely hold one, such as 一些 ("some"), stay as they are.
QString withChineseNumeralsInDigits(QString text);

} // namespace ql
