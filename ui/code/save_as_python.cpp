#include "ui/code/save_as_python.h"

#include "core/files/text_file.h"
#include "ui/text/text.h"
#include "ui/widgets/file_dialogs.h"

#include <QDir>

namespace ql {

void saveAsPython(QWidget* parent, const QString& suggestedName, const QString& code,
                  const std::function<void(const QString& sentence)>& saved) {
    askAndSave(
        parent, suggestedName, {Text::tr("Python file"), "py"},
        [code](const QString& path) { writeFile(path, code.toUtf8()); },
        [saved](const QString& path) {
            saved(Text::tr("The code was saved as %1.").arg(QDir::toNativeSeparators(path)));
        });
}

} // namespace ql
