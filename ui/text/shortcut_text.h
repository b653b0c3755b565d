#pragma once

#include <QKeySequence>

namespace ql {

/// Qt calls some keys by a bare word, such as "left" or "space", which does not read as a key in every language.
QString shortcutText(const QKeySequence& keys);

} // namespace ql
