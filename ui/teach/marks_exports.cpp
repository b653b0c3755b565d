#include "ui/teach/marks_exports.h"

#include "core/files/file_batch.h"
#include "core/teaching/moodle_grades.h"
#include "ui/documents/feedback_sheet.h"
#include "ui/documents/mark_sheet.h"
#include "ui/text/class_list_text.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/job_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toast.h"

#include <QDir>

namespace ql {

namespace {

void offerMoodleGrades(QWidget* parent, const MoodleGrades& grades) {
    constexpr qsizetype mostNamed = 30;
    auto* dialog = new FormDialog(parent, Text::tr("Grades for Moodle"), Text::tr("Save…"));
    dialog->addNote(Text::tr("In Moodle, choose Grades, Import, CSV file. Map from “%1” to the user's e-mail address, "
                             "and “%2” to a grade item whose maximum is 100.")
                        .arg(moodleGradeHeadings()[0], moodleGradeHeadings()[2]));
    dialog->onProceed([parent, dialog, grades] {
        dialog->accept();
        askAndSave(parent, Text::tr("Marks"), {"CSV", "csv"},
                   [grades](const QString& path) { writeFile(path, grades.csv); });
    });
    if (!grades.leftOut.isEmpty()) {
        dialog->complain(
            Text::tr("Enter these by hand. They are not in the list, or not alone under their name: %1")
                .arg(grades.leftOut.mid(0, mostNamed).join(u"; ") + (grades.leftOut.size() > mostNamed ? "; …" : "")));
    }
    dialog->open();
}

} // namespace

void exportWorkbook(QWidget* parent, const Gradebook& book) {
    askAndSave(parent, Text::tr("Marks"), {"Excel", "xlsx"},
               [&book](const QString& path) { writeWorkbook(path, markSheets(book)); });
}

void exportForMoodle(QWidget* parent, const Gradebook& book) {
    auto* dialog = new FormDialog(parent, Text::tr("Grades for Moodle"), Text::tr("Open the list…"));
    dialog->addNote(Text::tr("Moodle finds students by e-mail address, not by name. In your course, select everybody "
                             "under Participants and download the table as .csv. Its addresses go into this one "
                             "export and are not kept."));
    dialog->onProceed([parent, dialog, &book] {
        askAndOpen(dialog, {"CSV", "csv"}, [parent, dialog, &book](const QString& path) {
            try {
                const MoodleGrades grades =
                    moodleGradesOf(book, ClassList(readClassListFile(path)), moodleGradeHeadings());
                if (grades.rows == 0) {
                    dialog->complain(Text::tr("This list has an e-mail address for none of the students."));
                    return;
                }
                dialog->accept();
                offerMoodleGrades(parent, grades);
            } catch (const InputError& error) {
                dialog->complain(classListProblemText(path, error));
            }
        });
    });
    dialog->open();
}

void saveFeedback(QWidget* parent, const Gradebook& book, std::size_t student) {
    const FeedbackJob job{book, &currentLanguage()};
    askAndSave(parent, job.fileStem(student), {"PDF", "pdf"},
               [job, student](const QString& path) { writeFile(path, job.pdfFor(student)); });
}

void saveAllFeedback(QWidget* parent, const Gradebook& book) {
    askForFolder(parent, Text::tr("The folder for the feedback"), [parent, &book](const QString& folder) {
        const FeedbackJob job{book, &currentLanguage()};
        const auto write = [=] {
            runJob(
                parent, Text::tr("Feedback"), [=](const JobReport& report) { job.writeInto(folder, report); },
                [=] { showToast(*parent, Text::tr("Feedback saved in %1").arg(QDir::toNativeSeparators(folder))); });
        };
        if (const QStringList taken = namesTakenIn(folder, job.fileNames()); taken.isEmpty()) {
            write();
        } else {
            parts::confirm(
                parent,
                Text::tr("This folder has files of the same names, such as %1. Replace them?").arg(taken.front()),
                Text::tr("Replace"), write);
        }
    });
}

} // namespace ql
