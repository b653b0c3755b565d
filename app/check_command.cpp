#include "app/command.h"
#include "core/course/exercise.h"
#include "core/course/glossary.h"
#include "core/course/lesson_file.h"
#include "core/lab/check.h"
#include "core/model/feasibility.h"
#include "ui/text/lab_text.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <iostream>

namespace ql::cli {

namespace {

QStringList filesToCheck(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return {path};
    }
    QStringList files;
    for (QDirIterator found(path, {"*.toml", QString("*.") + LessonPack::suffix}, QDir::Files,
                            QDirIterator::Subdirectories);
         found.hasNext();) {
        files << found.next();
    }
    if (files.isEmpty()) {
        throw BadInput(Text::tr("%1 holds no .toml file.").arg(path));
    }
    files.sort();
    return files;
}

/// Empty if the file is no part of a lesson.
QString lessonPathOf(const QString& path) {
    const QFileInfo file(path);
    if (file.fileName() == u"lesson.toml" || (file.suffix() == u"md" && file.exists())) {
        return file.path();
    }
    return isLessonPack(path) ? path : QString();
}

/// Empty if the solution passes and the start fails.
QString faultOfTask(const lab::Task& task, const JobReport& report) {
    using Outcome = lab::CheckResult::Outcome;
    const lab::CheckResult solved = lab::checkProgram(task, task.solution, partOf(report, 0, 2));
    if (const auto& [schedule, trace, finding] = solved.failure; finding) {
        static const QRegularExpression control(R"(\p{Cc})"); // A program's texts must not drive the terminal.
        return Text::tr("The solution of the task %1 does not pass: %2")
            .arg(task.name, findingText(*finding, trace, task.solution))
            .replace(control, " ");
    }
    return lab::checkProgram(task, task.start, partOf(report, 1, 2)).outcome() == Outcome::Pass
               ? Text::tr("The start of the task %1 passes already. Leave something out for the student to write.")
                     .arg(task.name)
               : QString();
}

QStringList faultsOfCode(const Lesson& lesson, const JobReport& report) {
    QStringList faults;
    for (const Step& step : lesson.steps) {
        const lab::Task* task = step.exercise->task();
        const JobReport part = partOf(report, lesson.indexOf(step.id), lesson.steps.size());
        if (const QString fault = task != nullptr ? faultOfTask(*task, part) : QString(); !fault.isEmpty()) {
            faults << QDir::toNativeSeparators(QDir(lesson.folder).filePath("lesson.toml")) + u':' +
                          QString::number(step.line) + ": " + fault;
        }
    }
    return faults;
}

std::vector<Problem> problemsIn(const QString& path, const JobReport& report) {
    const QFileInfo file(path);
    try {
        if (const QString lesson = lessonPathOf(path); !lesson.isEmpty()) {
            return checkLesson(readLesson(lesson, report), report);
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
        command
            ->add_flag("--run-code", runsCode_,
                       Text::tr("Also run the code tasks: each solution must pass, and each start fail").toStdString())
            ->group(Text::tr("Options").toStdString());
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
            if (!std::ranges::all_of(problems, &Problem::isNotice)) {
                continue;
            }
            const QString lesson = runsCode_ ? lessonPathOf(file) : QString();
            const QStringList ofCode = lesson.isEmpty()
                                           ? QStringList()
                                           : faultsOfCode(readLesson(lesson), partOf(report, index, files.size()));
            faults << ofCode;
            if (ofCode.isEmpty()) {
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
    bool runsCode_ = false;
};

} // namespace

std::unique_ptr<Subcommand> checkCommand() {
    return std::make_unique<CheckCommand>();
}

} // namespace ql::cli
