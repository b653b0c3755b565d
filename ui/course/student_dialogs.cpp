#include "ui/course/student_dialogs.h"

#include "core/files/file_batch.h"
#include "core/files/output_file.h"
#include "core/teaching/hand_in_files.h"
#include "core/teaching/handing_out.h"
#include "ui/course/lesson_chooser.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"

namespace ql {

void saveHandIn(Course& course, QWidget* parent) {
    auto* dialog = new FormDialog(parent, Text::tr("Save a hand-in"), Text::tr("Save…"));
    dialog->addNote(Text::tr("The file holds your name and your answers in all lessons. Give it to your teacher."));
    dialog->addNote(Text::tr("Your teacher also sees your first tries, your hints and the solutions that you opened."));
    QLineEdit* field = dialog->addLine("name", Text::tr("Name"), course.progress().name());
    field->setMaxLength(100);
    dialog->onProceed([&course, parent, dialog, field] {
        const QString name = field->text().simplified();
        if (name.isEmpty()) {
            dialog->complain(Text::tr("Enter your name, so that your teacher knows whose answers these are."));
            return;
        }
        dialog->accept();
        askAndSave(parent, safeInFileName(name), {Text::tr("Hand-in"), handInSuffix},
                   [contents = course.progress().toHandIn(name, currentLanguage().code)](const QString& path) {
                       writeFile(path, contents);
                   });
    });
    dialog->open();
}

void askForSheetCode(Course& course, QWidget* parent, const std::function<void(const Place&)>& open) {
    auto* dialog = new FormDialog(parent, Text::tr("Worksheet code"), Text::tr("Open"));
    auto* lessons = new LessonChooser(course, course.placeToContinue().lesson, hasVariants);
    dialog->addRow(Text::tr("Lesson"), lessons);
    QLineEdit* code = dialog->addLine("sheetCode", Text::tr("Variant"), {});
    code->setFocus();
    dialog->onProceed([&course, dialog, lessons, code, open] {
        const std::optional<Variant> variant = parseVariantCode(code->text());
        if (!variant) {
            dialog->complain(
                Text::tr("That is not a variant code. A code has five letters and digits; check each one."));
            return;
        }
        QList<Place> tables;
        for (const Step& step : lessons->lesson().steps) {
            if (step.hasVariants()) {
                tables.append({lessons->lesson().id, step.id});
                course.profile().changeRecord(tables.back(), [variant](StepRecord& record) {
                    if (record.variant != *variant) {
                        record.beginAfresh(*variant);
                    }
                });
            }
        }
        dialog->accept();
        open(tables.value(0, course.placeToContinue()));
    });
    dialog->open();
}

} // namespace ql
