#include "ui/preferences/stored_classes.h"

#include "ui/preferences/preferences.h"

#include <QDir>

namespace ql {

ClassStore storedClasses() {
    return ClassStore(QFileInfo(preferences::profileFolder()).dir().filePath("classes"));
}

} // namespace ql
