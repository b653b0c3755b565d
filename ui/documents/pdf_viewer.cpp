#include "ui/documents/pdf_viewer.h"

#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/parts.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QUrl>

namespace ql {

void openPdf(QWidget* parent, const QString& fileName, const QByteArray& pdf) {
    static const QTemporaryDir folder;
    try {
        if (folder.isValid()) {
            writeFile(folder.filePath(fileName), pdf);
            if (QDesktopServices::openUrl(QUrl::fromLocalFile(folder.filePath(fileName)))) {
                return;
            }
        }
        askAndSave(parent, QFileInfo(fileName).completeBaseName(),
                   {Text::tr("No PDF viewer was found. Save as PDF"), "pdf"},
                   [pdf](const QString& path) { writeFile(path, pdf); });
    } catch (const WriteError& error) {
        parts::tell(parent, Text::tr("The PDF cannot be opened."), problemText(error));
    }
}

} // namespace ql
