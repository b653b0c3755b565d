#include "app/command.h"
#include "core/model/feasibility.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"

#include <QDirIterator>

#include <iostream>

namespace ql::cli {

namespace {

QStringList filesToCheck(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    QStringList files;
    for (QDirIterator found(path, {"*.toml"}, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
        files << found.next();
    }
    if (files.isEmpty()) {
        throw BadInput(Text::tr("%1 holds no .toml file.").arg(path));
    }
    files.sort();
    return files;
}

class CheckCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command = program.add_subcommand("check", Text::tr("Check files for mistakes").toStdString());
        addText(*command, "PATH", path_, "", Text::tr("A file, or a folder of them"))->required();
        return command;
    }

    int execute(Translator& /*translator*/) override {
        QStringList faults;
        for (const QString& file : filesToCheck(toQString(path_))) {
            try {
                if (const auto endless = findEndlessness(readScenario(file))) {
                    printMessage(problemText(file, *endless) + u' ' +
                                 Text::tr("As it is, only the window can show it."));
                }
                std::cout << Text::tr("%1: no mistakes").arg(QDir::toNativeSeparators(file)).toStdString() << '\n';
            } catch (const InputError& error) {
                faults << problemText(file, error.problem());
            }
        }
        if (!faults.isEmpty()) {
            throw BadInput(faults.join(u'\n'));
        }
        return 0;
    }

private:
    std::string path_;
};

} // namespace

std::unique_ptr<Subcommand> checkCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace ql::cli
