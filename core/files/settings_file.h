#pragma once

#include <QVariantMap>

namespace ql {

/// Changes texts and lists of texts in an INI file that `QSettings` reads, and keeps its other keys. `QSettings`
/// itself would leave an empty file on a full disk. Throws `WriteError`.
void changeSettingsFile(const QString& path, const QVariantMap& changes);

} // namespace ql
