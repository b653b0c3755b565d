#pragma once

#include <QString>

#include <string_view>

namespace ql {

/// Every `std::string` in the project is UTF-8.
inline QString toQString(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace ql
