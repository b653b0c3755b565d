#pragma once

#include "core/files/strings.h"
#include "core/model/units.h"

#include <QCoreApplication>
#include <QString>

namespace ql {

/// The one translation context, so that a word reads the same wherever it stands.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(ql::Text)
};

/// The argument for a text with plural forms. Every count within the limits fits.
inline int plural(Count count) {
    return static_cast<int>(count);
}

} // namespace ql
