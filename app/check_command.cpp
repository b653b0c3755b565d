#include "app/command.h"
#include "core/course/glossary.h"
#include "core/course/lesson_file.h"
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

std::vector<Problem> problemsIn(const QString& path, const JobReport& report) {
    const QFileInfo file(path);
    try {
        if (file.fileName() == u"lesson.toml" || (file.suffix() == u"md" && file.exists())) {
            return checkLesson(readLesson(file.path(), report), report);
        }
        if (file.fileName() == u"glossary.toml") {
            readGlossary(path);
            return {};
        }
        Notices notices;
        if (const auto endless = findEndlessness(readScenario(path, Ending::Optional, &notices))) {
            printMessage(problemText(path, *endless) + u' ' + Text::tr("As it is, only the window can show it."));
        }
        return notices;
    } catch (const InputError& error) {
        return {error.problem()};
    }
}

class CheckCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command =
            program.add_subcommand("check", Text::tr("Check a scenario or a lesson for mistakes").toStdString());
        addText(*command, "PATH", path_, "", Text::tr("A file, or a folder of them"))->required();
        return command;
    }

    int execute(Translator& /*translator*/) override {
        QStringList faults;
        const QStringList files = filesToCheck(toQString(path_));
        const JobReport report = reportOnTerminal();
        for (qsizetype index = 0; index < files.size(); ++index) {
            const QString& file = files[index];
            report(index, files.size());
            const std::vector<Problem> problems = problemsIn(file, partOf(report, index, files.size()));
            for (const Problem& problem : problems) {
                if (problem.isNotice()) {
                    printMessage(problemText(file, problem));
                } else {
                    faults << problemText(file, problem);
                }
            }
            if (std::ranges::all_of(problems, &Problem::isNotice)) {
                std::cout << Text::tr("%1: no mistakes").arg(QDir::toNativeSeparators(file)).toStdString() << '\n';
            }
        }
        faults.removeDuplicates();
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
