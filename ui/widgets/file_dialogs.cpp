#include "ui/widgets/file_dialogs.h"

#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toast.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

namespace ql {

namespace {

/// The application's property that holds the folder of the user's last choice.
constexpr const char* lastChosenFolder = "lastChosenFolder";

/// Qt's own start is the working directory, which after a double click is the program's folder.
QString startingFolder() {
    for (const QString& folder : {QCoreApplication::instance()->property(lastChosenFolder).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir()) {
            return folder;
        }
    }
    return QDir::homePath();
}

QFileDialog* pathDialog(QWidget* parent, const QString& title) {
    auto* dialog = new QFileDialog(parent, title, startingFolder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog] {
        const QFileInfo chosen(dialog->selectedFiles().value(0));
        QCoreApplication::instance()->setProperty(lastChosenFolder, chosen.isDir() ? chosen.filePath() : chosen.path());
    });
    return dialog;
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const FileType& type) {
    QFileDialog* dialog = pathDialog(parent, title);
    dialog->setNameFilter(QString("%1 (*.%2)").arg(type.description, type.suffix));
    return dialog;
}

} // namespace

void askAndSave(QWidget* parent, const QString& suggestedName, const FileType& type,
                const std::function<void(const QString& path)>& write,
                const std::function<void(const QString& path)>& saved) {
    QFileDialog* dialog = fileDialog(parent, Text::tr("Save"), type);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(type.suffix);
    dialog->selectFile(suggestedName + u'.' + type.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, write, saved](const QString& path) {
        try {
            write(path);
            saved ? saved(path) : showToast(*parent, Text::tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
        } catch (const WriteError& error) {
            parts::tell(parent, Text::tr("The file was not saved."), problemText(error));
        } catch (const InputError& error) {
            parts::tell(parent, Text::tr("The file was not saved."), problemText(path, error.problem()));
        }
    });
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const std::function<void(const QString& path)>& use) {
    QFileDialog* dialog = pathDialog(parent, title);
    dialog->setFileMode(QFileDialog::Directory);
    // Queued, so that this dialog has gone before the next one opens.
    // Not `fileSelected`, which Qt 6.4 does not emit for every typed path.
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, parent, use] {
        QMetaObject::invokeMethod(
            parent, [use, folder = dialog->selectedFiles().value(0)] { use(folder); }, Qt::QueuedConnection);
    });
    dialog->open();
}

void askAndOpen(QWidget* parent, const FileType& type, const std::function<void(const QString& path)>& open) {
    QFileDialog* dialog = fileDialog(parent, Text::tr("Open"), type);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open);
    dialog->open();
}

} // namespace ql
