#include "app/class_options.h"
#include "core/course/lesson_file.h"
#include "core/files/strings.h"
#include "core/teaching/class_list.h"
#include "ui/documents/handouts.h"
#include "ui/documents/moodle.h"
#include "ui/documents/worksheet.h"
#include "ui/text/text.h"

#include <QDir>

#include <iostream>

namespace ql::cli {

namespace {

Lesson lessonForPaper(const std::string& argument) {
    const QString name = toQString(argument);
    if (isLessonPath(name)) {
        Lesson lesson = readCheckedOwnLesson(name, reportOnTerminal());
        printNotices({}, lesson.notices);
        return lesson;
    }
    const QStringList ids = QDir(builtInLessons).entryList(QDir::Dirs);
    if (!ids.contains(name)) {
        refuseOption("LESSON", argument,
                     Text::tr("It must be a folder with a lesson.toml, or one of: %1.").arg(ids.join(u", ")));
    }
    return readLesson(QDir(builtInLessons).filePath(name));
}

/// Such as "backlog/table".
QString exerciseId(const PaperExercise& exercise) {
    return exercise.lesson->id.section(u':', exercise.lesson->isOwn() ? 1 : 0) + u'/' + exercise.step->id;
}

/// The lesson may be left out where only one has such a step.
PaperExercise exerciseNamed(const QString& id, const QList<PaperExercise>& offered) {
    QList<PaperExercise> found = offered;
    found.removeIf([&id](const PaperExercise& each) { return exerciseId(each) != id && each.step->id != id; });
    if (found.size() != 1) {
        QStringList ids;
        std::ranges::transform(found.isEmpty() ? offered : found, std::back_inserter(ids), exerciseId);
        refuseOption("--exercises", id.toStdString(), Text::tr("It must be one of: %1.").arg(ids.join(u", ")));
    }
    return found.front();
}

int wholeOption(const char* option, const std::string& value, double least, double most) {
    return static_cast<int>(numberOption(option, value, {ValueKind::Whole, least, most}));
}

class WorksheetCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command =
            program.add_subcommand("worksheet", Text::tr("Write worksheets or a test, and their key").toStdString());
        const std::string group = Text::tr("Options").toStdString();
        command->add_option("LESSON", lessons_, Text::tr("A built-in lesson's id, or a lesson's folder").toStdString())
            ->type_name("")
            ->group(group)
            ->required();
        addText(*command, "--exercises", exercises_, "ID[=POINTS],…", Text::tr("Only these steps, in this order"));
        command
            ->add_flag("--test", isTest_, Text::tr("A test: with points, and with no code for the app").toStdString())
            ->group(group);
        addText(*command, "--title", title_, "TEXT", Text::tr("Title"));
        command->add_flag("--points", showsPoints_, Text::tr("Print the points").toStdString())->group(group);
        addText(*command, "--minutes", minutes_, "N", Text::tr("Time allowed"));
        addText(*command, "--variants", count_, "N", Text::tr("How many sheets (1 by default)"));
        class_.declare(*command);
        addChoice(*command, "--format", format_, {"pdf", "moodle"},
                  Text::tr("PDF sheets (the default), or Moodle XML"));
        command->add_flag("--solutions", withSolutions_, Text::tr("Also each sheet filled in").toStdString())
            ->group(group);
        addText(*command, "--set", set_, "N",
                Text::tr("Another number gives other variants (1 by default, random for a test)"));
        addText(*command, "-o,--output", output_, "DIR", Text::tr("The folder to write into"))->required();
        addForce(*command, mayReplace_);
        return command;
    }

    [[nodiscard]] Needs needs() const override { return Needs::Painting; }

    int execute(Translator& /*translator*/) override {
        const SchoolClass students = chosenClass();
        const HandoutJob job{chosenPaper(), &currentLanguage(), students.students,
                             format_ == "moodle" ? HandoutJob::Format::Moodle : HandoutJob::Format::Pdf,
                             withSolutions_};
        if (job.format == HandoutJob::Format::Moodle) {
            checkForMoodle(job.paper);
        }
        const QDir folder(toQString(output_));
        refuseToReplace(mayReplace_ ? QStringList{} : job.filesInTheWay(folder.path()));
        const HandoutJob::Outcome outcome = job.writeInto(folder.path(), reportOnTerminal());
        for (const QString& name : outcome.files) {
            std::cout << QDir::toNativeSeparators(folder.filePath(name)).toStdString() << '\n';
        }
        for (const QString& name : outcome.removed) {
            printMessage(Text::tr("Removed, as it belonged to the older set: %1").arg(name));
        }
        if (isTest_ && set_.empty()) {
            printMessage(Text::tr("To write the same test again, add %1. Keep that number from the students.")
                             .arg("--set " + QString::number(job.paper.set)));
        }
        noteInStoredClass(students.name, outcome.handedOut);
        return 0;
    }

private:
    [[nodiscard]] int chosenSet() const {
        if (set_.empty()) {
            return isTest_ ? unguessableSet() : 1;
        }
        return wholeOption("--set", set_, 1, mostPaperSets);
    }

    [[nodiscard]] Paper chosenPaper() const {
        Paper paper{chosenExercises(),
                    toQString(title_).simplified(),
                    isTest_,
                    isTest_ || showsPoints_ || exercises_.find('=') != std::string::npos,
                    wholeOption("--minutes", minutes_, 0, mostPaperMinutes),
                    chosenSet()};
        if (paper.title.size() > longestPaperTitle) {
            refuseOption("--title", title_, Text::tr("It can have at most %1 characters.").arg(longestPaperTitle));
        }
        if (paper.exercises.isEmpty()) {
            throw BadInput(Text::tr("There is no exercise that can be asked on paper."));
        }
        return paper;
    }

    [[nodiscard]] QList<PaperExercise> chosenExercises() const {
        QList<PaperExercise> offered;
        for (auto lesson = lessons_.begin(); lesson != lessons_.end(); ++lesson) {
            if (std::find(lessons_.begin(), lesson, *lesson) == lesson) {
                const Lesson read = lessonForPaper(*lesson);
                offered << exercisesOnPaper(read);
                if (const QString note = keptOffPaperText({read}); !note.isEmpty()) {
                    printMessage(note);
                }
            }
        }
        QList<PaperExercise> chosen;
        for (const QString& item : toQString(exercises_).split(u',', Qt::SkipEmptyParts)) {
            PaperExercise exercise = exerciseNamed(item.section(u'=', 0, 0).trimmed(), offered);
            if (item.contains(u'=')) {
                exercise.points = wholeOption("POINTS", item.section(u'=', 1).toStdString(), 1, mostPaperPoints);
            }
            if (std::ranges::find(chosen, exercise.step, &PaperExercise::step) != chosen.end()) {
                throw BadInput(Text::tr("%1 is chosen twice.").arg(exerciseId(exercise)));
            }
            chosen << exercise;
        }
        return chosen.isEmpty() ? offered : chosen;
    }

    void checkForMoodle(const Paper& paper) const {
        if (withSolutions_) {
            throw BadInput(Text::tr("%1 works only with %2.").arg("--solutions", "--format pdf"));
        }
        QStringList leftOut;
        for (const PaperExercise& exercise : paper.exercises) {
            leftOut << (suitsMoodle(exercise) ? QStringList() : QStringList{exerciseId(exercise)});
        }
        const QString message = Text::tr("Moodle cannot mark free text, so it leaves out: %1").arg(leftOut.join(u", "));
        if (leftOut.size() == paper.exercises.size()) {
            throw BadInput(message);
        }
        if (!leftOut.isEmpty()) {
            printMessage(message);
        }
    }

    [[nodiscard]] SchoolClass chosenClass() const {
        const std::optional<SchoolClass> listed = class_.chosen();
        if (listed && !count_.empty()) {
            throw BadInput(Text::tr("Give either %1 or %2, not both.")
                               .arg("--variants", listed->name.isEmpty() ? "--names" : "--class"));
        }
        return listed ? *listed
                      : SchoolClass{
                            {}, QStringList(wholeOption("--variants", count_.empty() ? "1" : count_, 1, mostStudents))};
    }

    std::vector<std::string> lessons_;
    std::string exercises_;
    std::string title_;
    std::string minutes_ = "0";
    std::string count_;
    ClassOptions class_;
    std::string format_;
    std::string set_;
    std::string output_;
    bool isTest_ = false;
    bool showsPoints_ = false;
    bool withSolutions_ = false;
    bool mayReplace_ = false;
};

} // namespace

std::unique_ptr<Subcommand> worksheetCommand() {
    return std::make_unique<WorksheetCommand>();
}

} // namespace ql::cli
