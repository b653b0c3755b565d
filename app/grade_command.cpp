#include "app/command.h"
#include "core/course/lesson_file.h"
#include "ui/documents/mark_sheet.h"
#include "ui/text/text.h"

#include <QFileInfo>

#include <iostream>

namespace ql::cli {

namespace {

class GradeCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command = program.add_subcommand("grade", Text::tr("Mark a folder of hand-ins").toStdString());
        addText(*command, "DIR", folder_, "", Text::tr("The folder with the hand-ins"))->required();
        addText(*command, "-o,--output", output_, "FILE.xlsx", Text::tr("The file to write"))->required();
        command
            ->add_option("--lesson", ownLessons_,
                         Text::tr("The folder of a lesson of your own, to mark too").toStdString())
            ->type_name("DIR")
            ->allow_extra_args(false)
            ->group(Text::tr("Options").toStdString());
        addForce(*command, mayReplace_);
        return command;
    }

    [[nodiscard]] Needs needs() const override { return Needs::Painting; }

    int execute(Translator& /*translator*/) override {
        const QString output = toQString(output_);
        if (!output.endsWith(u".xlsx", Qt::CaseInsensitive)) {
            refuseOption("-o", output_, Text::tr("Its name must end in .xlsx."));
        }
        refuseToReplace(QFileInfo::exists(output) && !mayReplace_ ? QStringList{output} : QStringList{});
        QList<Lesson> lessons = readCourse(builtInLessons);
        for (const std::string& folder : ownLessons_) {
            lessons << readCheckedOwnLesson(toQString(folder), reportOnTerminal());
            printNotices({}, lessons.back().notices);
        }
        const ClassMarks marks = markFolder(toQString(folder_), lessons, reportOnTerminal());
        const QList<MarkTable> tables = markTables(marks);
        for (const QVariantList& remark : tables.back().rows) {
            printMessage(remark.front().toString() + ": " + remark.back().toString());
        }
        if (marks.students.empty()) {
            throw BadInput(Text::tr("%1 holds no hand-in that can be marked.").arg(toQString(folder_)));
        }
        writeWorkbook(output, tables);
        std::cout << Text::tr("Hand-ins marked: %1").arg(marks.students.size()).toStdString() << '\n';
        return 0;
    }

private:
    std::string folder_;
    std::string output_;
    std::vector<std::string> ownLessons_;
    bool mayReplace_ = false;
};

} // namespace

std::unique_ptr<Subcommand> gradeCommand() {
    return std::make_unique<GradeCommand>();
}

} // namespace ql::cli
