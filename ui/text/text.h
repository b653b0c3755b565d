#pragma once

#include "core/model/units.h"

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace ql {

/// The one translation context, so that a word reads the same wherever it stands.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(ql::Text)
};

/// The argument for a text with plural forms. Every count within the limits fits.
inline int plural(Count count) {
    return static_cast<int>(count);
}

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

} // namespace ql
