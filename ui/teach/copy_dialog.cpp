#include "core/course/lesson_file.h"
#include "core/files/file_batch.h"
#include "ui/course/course_pane.h"
#include "ui/course/lesson_chooser.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/language.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"

#include <QDir>

namespace ql {

void showCopyDialog(CoursePane& pane, const QString& chosen, QWidget* parent) {
    auto* dialog = new FormDialog(parent, Text::tr("Copy a lesson to edit"), Text::tr("Choose a place…"));
    auto* lessons = new LessonChooser(pane.course(), chosen);
    dialog->addRow(Text::tr("Lesson"), lessons);
    const QLineEdit* name = dialog->addLine("folderName", Text::tr("New folder"), "my-lesson");
    dialog->addNote(Text::tr("Edit the copy in any text editor: %1 holds the words, and lesson.toml the steps and "
                             "numbers. Whenever you save, QueueLab shows the change.")
                        .arg(QLatin1String(currentLanguage().code) + ".md"));

    const auto copyInto = [&pane, dialog, lessons, name](const QString& place) {
        const QString folder = QDir(place).filePath(name->text().trimmed());
        if (QFileInfo::exists(folder)) {
            dialog->complain(Text::tr("%1 exists already. Choose another name.").arg(QDir::toNativeSeparators(folder)));
            return;
        }
        try {
            copyLesson(lessons->lesson(), currentLanguage().code, folder);
            dialog->accept();
            pane.openOwnLesson(folder);
        } catch (const WriteError& error) {
            dialog->complain(problemText(error));
        } catch (const InputError& error) {
            dialog->complain(problemText({}, error.problem()));
        }
    };
    dialog->onProceed([dialog, name, copyInto] {
        if (const QString typed = name->text().trimmed(); typed.isEmpty() || safeInFileName(typed) != typed) {
            dialog->complain(Text::tr("Give the folder a name of up to 32 letters, digits or hyphens."));
        } else {
            askForFolder(dialog, dialog->windowTitle(), copyInto);
        }
    });
    dialog->open();
}

} // namespace ql
