#include "core/files/file_batch.h"
#include "core/teaching/class_list.h"
#include "ui/course/lesson_chooser.h"
#include "ui/documents/handouts.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/number_field.h"

#include <QDesktopServices>
#include <QDir>
#include <QPlainTextEdit>
#include <QUrl>

namespace ql {

namespace {

void announceHandouts(QWidget* parent, const HandoutJob& job, const QString& folder) {
    const QStringList files = job.fileNames();
    auto* dialog = new FormDialog(parent, Text::tr("Worksheets"), Text::tr("Open the folder"));
    dialog->setObjectName("written");
    dialog->addNote(Text::tr("Saved in %1").arg(QDir::toNativeSeparators(folder).replace(u'/', "/\u200B")));
    dialog->addNote(job.format == HandoutJob::Format::Moodle
                        ? Text::tr("In Moodle, import %1 into the question bank as Moodle XML. A quiz can then draw a "
                                   "random question from each category.")
                              .arg(files[0])
                        : Text::tr("Print %1, on one side or both. The answers are in %2. Each sheet is also there as "
                                   "a file of its own.")
                              .arg(files[0], files[1]));
    dialog->onProceed([dialog, folder] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
        dialog->accept();
    });
    dialog->setCancelText(Text::tr("Close"));
    dialog->open();
}

void writeHandouts(FormDialog* dialog, const HandoutJob& job, const QString& folder) {
    const auto write = [=] {
        runJob(
            dialog, Text::tr("Worksheets"), [=](const JobReport& report) { job.writeInto(folder, report); },
            [=] {
                dialog->accept();
                announceHandouts(dialog->parentWidget(), job, folder);
            });
    };
    if (const QStringList taken = namesTakenIn(folder, job.fileNames()); taken.isEmpty()) {
        write();
    } else {
        parts::confirm(dialog,
                       Text::tr("This folder has files of the same names, such as %1. Replace them? The new key will "
                                "not cover older sheets.")
                           .arg(taken.front()),
                       Text::tr("Replace"), write);
    }
}

NumberField* addWholeField(FormDialog& dialog, const char* name, const QString& label, double most, double value) {
    auto* field = new NumberField({ValueKind::Whole, 1, most});
    field->setObjectName(name);
    field->setNumber(value);
    dialog.addRow(label, field);
    return field;
}

QComboBox* addChoiceField(FormDialog& dialog, const char* name, const QString& label, const QStringList& items) {
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->addItems(items);
    dialog.addRow(label, field);
    return field;
}

} // namespace

void showWorksheetDialog(Course& course, const QString& chosen, QWidget* parent) {
    auto* dialog = new FormDialog(parent, Text::tr("Worksheets"), Text::tr("Save into a folder…"));
    auto* lessons = new LessonChooser(course, chosen);
    dialog->addRow(Text::tr("Lesson"), lessons);
    QStringList languageNames;
    std::ranges::transform(languages, std::back_inserter(languageNames),
                           [](const Language& each) { return QString::fromUtf8(each.name); });
    QComboBox* language = addChoiceField(*dialog, "sheetLanguage", Text::tr("Language"), languageNames);
    language->setCurrentIndex(static_cast<int>(&currentLanguage() - languages.data()));
    QComboBox* format = addChoiceField(*dialog, "format", Text::tr("Format"),
                                       {Text::tr("PDF sheets and an answer key"), Text::tr("Questions for Moodle")});
    NumberField* count = addWholeField(*dialog, "count", Text::tr("Students"), mostStudents, 30);
    auto* names = new QPlainTextEdit;
    names->setObjectName("names");
    names->setPlaceholderText(Text::tr("Or paste their names, one on each line"));
    names->setTabChangesFocus(true);
    names->setFixedHeight(130);
    dialog->addRow(Text::tr("Names"), names);
    NumberField* set = addWholeField(*dialog, "set", Text::tr("Set"), 9999, 1);
    QLabel* note = dialog->addNote({});

    const auto refresh = [=] {
        count->setEnabled(names->toPlainText().trimmed().isEmpty());
        note->setText(hasVariants(lessons->lesson())
                          ? Text::tr("Each student gets other numbers. The same set gives the same numbers again, on "
                                     "paper and in Moodle.")
                          : Text::tr("This lesson has no tables of numbers to vary, so all its sheets ask the same."));
    };
    refresh();
    QObject::connect(names, &QPlainTextEdit::textChanged, dialog, refresh);
    QObject::connect(lessons, &QComboBox::currentIndexChanged, dialog, refresh);
    dialog->onProceed([=] {
        if (const QString complaint = NumberField::confirmAllIn(*dialog); !complaint.isEmpty()) {
            dialog->complain(complaint);
            return;
        }
        try {
            const HandoutJob job{
                lessons->lesson(), &languages.at(static_cast<std::size_t>(language->currentIndex())),
                count->isEnabled() ? QStringList(std::llround(count->number())) : parseNames(names->toPlainText()),
                static_cast<std::uint64_t>(set->number()), static_cast<HandoutJob::Format>(format->currentIndex())};
            askForFolder(dialog, Text::tr("Worksheets"),
                         [dialog, job](const QString& folder) { writeHandouts(dialog, job, folder); });
        } catch (const InputError& error) {
            dialog->complain(problemText(Text::tr("Names"), error.problem()));
        }
    });
    dialog->open();
}

} // namespace ql
