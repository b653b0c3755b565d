#include "app/class_options.h"
#include "app/command.h"
#include "core/course/lesson_file.h"
#include "core/files/file_batch.h"
#include "core/teaching/moodle_grades.h"
#include "ui/documents/feedback_sheet.h"
#include "ui/documents/mark_sheet.h"
#include "ui/preferences/stored_classes.h"
#include "ui/preferences/stored_notes.h"
#include "ui/text/class_list_text.h"
#include "ui/text/language.h"
#include "ui/text/text.h"

#include <iostream>

namespace ql::cli {

namespace {

class GradeCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command = program.add_subcommand("grade", Text::tr("Mark a folder or a zip of hand-ins").toStdString());
        const auto addList = [command](const char* option, std::vector<std::string>& values, const char* placeholder,
                                       const QString& help) {
            command->add_option(option, values, help.toStdString())
                ->type_name(placeholder)
                ->allow_extra_args(false)
                ->group(Text::tr("Options").toStdString());
        };
        addText(*command, "DIR|ZIP", source_, "", Text::tr("The folder or zip with the hand-ins"))->required();
        addText(*command, "-o,--output", output_, "PATH", Text::tr("The file to write, or for pdf the folder"))
            ->required();
        addChoice(*command, "--format", format_, {"xlsx", "moodle", "pdf"},
                  Text::tr("A workbook, grades for Moodle, or feedback for each student"));
        addText(*command, "--participants", participants_, "FILE",
                Text::tr("For moodle: the course's list of participants, with their e-mail addresses"));
        addList("--lesson", ownLessons_, "DIR", Text::tr("The folder of a lesson of your own, to mark too"));
        addList("--count", counted_, "LESSON", Text::tr("A lesson that counts towards the grade"));
        addChoice(*command, "--basis", basis_, wordsOf(Grading::basisNames), Text::tr("What counts"));
        addChoice(*command, "--scale", scale_, wordsOf(Grading::scaleNames), Text::tr("Scale"));
        addText(*command, "--bands", bands_, "N,N,…", Text::tr("The least per cent for each grade but the last"));
        class_.declare(*command);
        addForce(*command, mayReplace_);
        return command;
    }

    [[nodiscard]] Needs needs() const override { return Needs::Painting; }

    int execute(Translator& /*translator*/) override {
        const QString output = toQString(output_);
        checkOptions(output);
        const std::optional<SchoolClass> given = class_.chosen();
        Gradebook book(markClass(toQString(source_), readLessons(), reportOnTerminal(), storedVersions()),
                       storedNotes(), currentLanguage().code);
        const QString& remembered = book.grading().className;
        if (const auto list = given || remembered.isEmpty() ? given : storedClasses().find(remembered)) {
            book.compareWith(&*list);
        }
        if (book.size() > 0) {
            book.setGrading(chosenGrading(book)); // For this once: nothing is saved.
        }
        for (const Sheet remarks = remarkSheet(book); const QList<SheetCell>& remark : remarks.rows) {
            printMessage(remark.front().value.toString() + ": " + remark.back().value.toString());
        }
        if (book.size() == 0) {
            throw BadInput(Text::tr("%1 holds no hand-in that can be marked.").arg(toQString(source_)));
        }
        if (format_ == "pdf") {
            const FeedbackJob job{book, &currentLanguage()};
            refuseToReplace(mayReplace_ ? QStringList() : namesTakenIn(output, job.fileNames()));
            job.writeInto(output, reportOnTerminal());
        } else if (format_ == "moodle") {
            writeMoodleGrades(book, output);
        } else {
            writeWorkbook(output, markSheets(book));
        }
        std::cout << Text::tr("Hand-ins marked: %1").arg(book.size()).toStdString() << '\n';
        return 0;
    }

private:
    static QStringList wordsOf(const std::array<const char*, 3>& names) { return {names.begin(), names.end()}; }

    void checkOptions(const QString& output) const {
        if (format_ == "xlsx" && !output.endsWith(u".xlsx", Qt::CaseInsensitive)) {
            refuseOption("-o", output_, Text::tr("Its name must end in .xlsx."));
        }
        if ((format_ == "moodle") == participants_.empty()) {
            throw BadInput(
                Text::tr("--format moodle and --participants go together, as Moodle finds students by e-mail "
                         "address."));
        }
        refuseToReplace(format_ != "pdf" && QFileInfo::exists(output) && !mayReplace_ ? QStringList{output}
                                                                                      : QStringList{});
    }

    [[nodiscard]] QList<Lesson> readLessons() const {
        QList<Lesson> lessons = readCourse(builtInLessons);
        for (const std::string& folder : ownLessons_) {
            lessons << readCheckedOwnLesson(toQString(folder), reportOnTerminal());
            printNotices({}, lessons.back().notices);
        }
        return lessons;
    }

    [[nodiscard]] QStringList countedLessons(const Gradebook& book) const {
        QStringList known;
        std::ranges::transform(book.lessons(), std::back_inserter(known), &Lesson::id);
        QStringList ids;
        for (const std::string& name : counted_) {
            const QString own = ownLessonMark.toString() + toQString(name);
            ids << (known.contains(own) ? own : toQString(name));
            if (!known.contains(ids.back())) {
                refuseOption("--count", name,
                             Text::tr("The hand-ins have work on these lessons: %1")
                                 .arg(known.join(u", ").remove(ownLessonMark.toString())));
            }
        }
        return ids.isEmpty() ? book.grading().lessons : ids;
    }

    /// What the options leave open is as in the window.
    [[nodiscard]] Grading chosenGrading(const Gradebook& book) const {
        Grading grading = book.grading();
        grading.lessons = countedLessons(book);
        if (const qsizetype basis = wordsOf(Grading::basisNames).indexOf(toQString(basis_)); basis >= 0) {
            grading.basis = static_cast<Grading::Basis>(basis);
        }
        if (const qsizetype kind = wordsOf(Grading::scaleNames).indexOf(toQString(scale_)); kind >= 0) {
            grading.scale = GradeScale::usual(static_cast<GradeScale::Kind>(kind));
        }
        if (!bands_.empty()) {
            grading.scale.bands.clear();
            for (const QString& band : toQString(bands_).split(u',')) {
                grading.scale.bands << band.toInt();
            }
        }
        if (!grading.scale.isSound()) {
            refuseOption("--bands", bands_,
                         Text::tr("Give falling whole numbers from 100 to 1: five for --scale de, and four for cs."));
        }
        return grading;
    }

    void writeMoodleGrades(const Gradebook& book, const QString& output) const {
        const QString path = toQString(participants_);
        try {
            const MoodleGrades grades = moodleGradesOf(book, ClassList(readClassListFile(path)), moodleGradeHeadings());
            if (grades.rows == 0) {
                throw BadInput(path + ": " + Text::tr("This list has an e-mail address for none of the students."));
            }
            if (!grades.leftOut.isEmpty()) {
                printMessage(
                    Text::tr("Enter these by hand. They are not in the list, or not alone under their name: %1")
                        .arg(grades.leftOut.join(u"; ")));
            }
            writeFile(output, grades.csv);
        } catch (const InputError& error) {
            throw BadInput(classListProblemText(path, error));
        }
    }

    std::string source_;
    std::string output_;
    std::string format_ = "xlsx";
    std::string participants_;
    std::vector<std::string> ownLessons_;
    std::vector<std::string> counted_;
    std::string basis_;
    std::string scale_;
    std::string bands_;
    ClassOptions class_;
    bool mayReplace_ = false;
};

} // namespace

std::unique_ptr<Subcommand> gradeCommand() {
    return std::make_unique<GradeCommand>();
}

} // namespace ql::cli
