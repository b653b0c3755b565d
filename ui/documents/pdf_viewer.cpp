#include "ui/documents/pdf_viewer.h"

#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toast.h"

#include <QDesktopServices>
#include <QTemporaryDir>
#include <QUrl>

namespace ql {

void openPdf(QWidget& parent, const QString& fileName, const QByteArray& pdf) {
    static const QTemporaryDir folder;
    const QString failure = Text::tr("The PDF cannot be opened.");
    if (!folder.isValid()) {
        parts::tell(&parent, failure, folder.errorString());
        return;
    }
    try {
        writeFile(folder.filePath(fileName), pdf);
    } catch (const WriteError& error) {
        parts::tell(&parent, failure, problemText(error));
        return;
    }
    // True only means that the request was made.
    if (QDesktopServices::openUrl(QUrl::fromLocalFile(folder.filePath(fileName)))) {
        showToast(parent, Text::tr("If no viewer opens, save the PDF instead."));
    } else {
        parts::tell(&parent, failure, Text::tr("No PDF viewer was found. Save the PDF instead."));
    }
}

} // namespace ql
