#include "app/command.h"
#include "core/course/lesson_file.h"
#include "core/files/file_batch.h"
#include "core/files/text_file.h"
#include "core/teaching/class_list.h"
#include "ui/documents/handouts.h"
#include "ui/text/text.h"

#include <iostream>

namespace ql::cli {

namespace {

class WorksheetCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command =
            program.add_subcommand("worksheet", Text::tr("Write a lesson's worksheets and their key").toStdString());
        addText(*command, "LESSON", lesson_, "", Text::tr("A built-in lesson's id, or a lesson's folder"))->required();
        addText(*command, "--variants", count_, "N", Text::tr("How many sheets (1 by default)"));
        addText(*command, "--names", names_, "FILE", Text::tr("One sheet for each name in this file, one name a line"));
        addChoice(*command, "--format", format_, {"pdf", "moodle"},
                  Text::tr("PDF sheets (the default), or Moodle XML"));
        addText(*command, "--set", set_, "N", Text::tr("Another number gives other variants (1 by default)"));
        addText(*command, "-o,--output", output_, "DIR", Text::tr("The folder to write into"))->required();
        addForce(*command, mayReplace_);
        return command;
    }

    [[nodiscard]] Needs needs() const override { return Needs::Painting; }

    int execute(Translator& /*translator*/) override {
        const HandoutJob job{chosenLesson(), &currentLanguage(), chosenNames(),
                             static_cast<std::uint64_t>(numberOption("--set", set_, {ValueKind::Whole, 1, 9999})),
                             format_ == "moodle" ? HandoutJob::Format::Moodle : HandoutJob::Format::Pdf};
        const QDir folder(toQString(output_));
        refuseToReplace(mayReplace_ ? QStringList{} : namesTakenIn(folder.path(), job.fileNames()));
        job.writeInto(folder.path(), reportOnTerminal());
        for (const QString& name : job.fileNames()) {
            std::cout << QDir::toNativeSeparators(folder.filePath(name)).toStdString() << '\n';
        }
        return 0;
    }

private:
    [[nodiscard]] Lesson chosenLesson() const {
        const QString name = toQString(lesson_);
        if (isLessonPath(name)) {
            Lesson lesson = readCheckedOwnLesson(name, reportOnTerminal());
            printNotices({}, lesson.notices);
            return lesson;
        }
        const QStringList ids = QDir(builtInLessons).entryList(QDir::Dirs);
        if (!ids.contains(name)) {
            refuseOption("LESSON", lesson_,
                         Text::tr("It must be a folder with a lesson.toml, or one of: %1.").arg(ids.join(u", ")));
        }
        return readLesson(QDir(builtInLessons).filePath(name));
    }

    [[nodiscard]] QStringList chosenNames() const {
        if (names_.empty()) {
            return QStringList(std::llround(
                numberOption("--variants", count_.empty() ? "1" : count_, {ValueKind::Whole, 1, mostStudents})));
        }
        if (!count_.empty()) {
            throw BadInput(Text::tr("Give either --variants or --names, not both."));
        }
        return inFile(toQString(names_), [this] { return parseNames(readTextFile(toQString(names_))); });
    }

    std::string lesson_;
    std::string count_;
    std::string names_;
    std::string format_;
    std::string set_ = "1";
    std::string output_;
    bool mayReplace_ = false;
};

} // namespace

std::unique_ptr<Subcommand> worksheetCommand() {
    return std::make_unique<WorksheetCommand>();
}

} // namespace ql::cli
