#include "app/command.h"
#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "core/files/text_file.h"
#include "ui/preferences/stored_notes.h"
#include "ui/text/text.h"

#include <QDir>

#include <iostream>

namespace ql::cli {

namespace {

class PackCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command =
            program.add_subcommand("pack", Text::tr("Make one file of a lesson, for students").toStdString());
        addText(*command, "FOLDER", folder_, "", Text::tr("The lesson's folder"))->required();
        addText(*command, "-o,--output", output_, "FILE.qlesson", Text::tr("The file to write"))->required();
        addForce(*command, mayReplace_);
        return command;
    }

    int execute(Translator& /*translator*/) override {
        const QString output = toQString(output_);
        if (!isLessonPack(output)) {
            refuseOption("-o", output_, Text::tr("Its name must end in .qlesson."));
        }
        refuseToReplace(QFileInfo::exists(output) && !mayReplace_ ? QStringList{output} : QStringList{});
        writeFile(output, packLesson(toQString(folder_), reportOnTerminal()));
        const LessonSource packed(toQString(folder_));
        storedVersions().keep(packed, readOwnLesson(packed));
        std::cout << QDir::toNativeSeparators(output).toStdString() << '\n';
        return 0;
    }

private:
    std::string folder_;
    std::string output_;
    bool mayReplace_ = false;
};

} // namespace

std::unique_ptr<Subcommand> packCommand() {
    return std::make_unique<PackCommand>();
}

} // namespace ql::cli
