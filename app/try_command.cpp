#include "app/command.h"
#include "core/course/code_tasks.h"
#include "core/course/lesson_file.h"
#include "core/files/text_file.h"
#include "ui/text/lab_text.h"
#include "ui/text/text.h"

#include <CLI/CLI.hpp>
#include <QJsonDocument>
#include <QRegularExpression>

#include <iostream>

namespace ql::cli {

namespace {

using Outcome = lab::CheckResult::Outcome;

QJsonObject jsonOf(const lab::CheckResult& result) {
    QJsonObject json{{"verdict", result.outcome() == Outcome::Pass ? "pass" : "fault"},
                     {"schedules", static_cast<qint64>(result.schedules)}};
    const auto& [schedule, trace, finding] = result.failure;
    QJsonArray steps;
    for (int index = 0; index < trace.steps.size(); ++index) {
        const lab::TraceStep& step = trace.steps[index];
        if (step.thread == lab::noThread) {
            json["crash_after"] = steps.size();
        } else if (step.line > 0) {
            steps << QJsonObject{{"thread", trace.threads[step.thread].name}, {"line", step.line}};
        }
    }
    json["steps"] = steps;
    if (!finding) {
        json["forced_switches"] = result.forcedSwitches;
        return json;
    }
    json["fault"] = toQString(lab::faultOf(finding->symptom));
    if (finding->line > 0) {
        json["line"] = finding->line;
    }
    if (finding->diagnosis.mistake != lab::Mistake::Unknown) {
        json["mistake"] = toQString(lab::nameOf(finding->diagnosis.mistake));
    }
    if (finding->symptom == lab::Symptom::Exception) {
        json["exception"] = finding->error.type;
    }
    return json;
}

QString reportOf(const lab::CheckResult& result, const QString& code) {
    const auto& [schedule, trace, finding] = result.failure;
    if (!finding) {
        return passText(result);
    }
    QStringList lines;
    for (int step = 0; step < trace.steps.size(); ++step) {
        lines << QString::number(step + 1).rightJustified(3) + "  " + stepText(trace, step);
    }
    const QString steps = lines.empty() ? QString() : lines.join(u'\n') + "\n\n";
    static const QRegularExpression control(R"([^\P{Cc}\n])"); // A program's texts must not drive the terminal.
    return QString(steps + findingText(*finding, trace, code)).replace(control, " ");
}

class TryCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command =
            program.add_subcommand("try", Text::tr("Check a program for a task of the code lab").toStdString());
        addText(*command, "TASK", task_, "", Text::tr("Such as blocking-queue"))->required();
        addText(*command, "FILE", path_, "", Text::tr("The Python file"))->required();
        addText(*command, "--lesson", lesson_, "FOLDER", Text::tr("Take the task from a lesson of your own"));
        addChoice(*command, "--format", format_, {"table", "json"}, Text::tr("How to print the result"));
        return command;
    }

    int execute(Translator& /*translator*/) override {
        const QMap<QString, lab::Task> tasks =
            codeTasksOf(lesson_.empty() ? readCourse(builtInLessons) : QList{readOwnLesson(toQString(lesson_))});
        const auto task = tasks.find(toQString(task_));
        if (task == tasks.end()) {
            throw BadInput(Text::tr("There is no task “%1”. These are the tasks: %2")
                               .arg(toQString(task_), tasks.keys().join(u", ")));
        }
        const QString code = inFile(toQString(path_), [this] {
            QString text = readTextFile(toQString(path_), lab::longestProgram);
            requireUnicode(text);
            return text;
        });
        const lab::CheckResult result = lab::checkProgram(*task, code, reportOnTerminal());
        if (result.outcome() == Outcome::NoVerdict) {
            throw BadInput(findingText(result.failure.finding.value_or(lab::Finding()), {}, code));
        }
        const QString text =
            format_ == "json" ? QJsonDocument(jsonOf(result)).toJson(QJsonDocument::Compact) : reportOf(result, code);
        std::cout << text.toStdString() << '\n';
        return result.outcome() == Outcome::Pass ? 0 : 1;
    }

    [[nodiscard]] int failureStatus() const override { return 2; }

private:
    std::string task_;
    std::string path_;
    std::string lesson_;
    std::string format_ = "table";
};

} // namespace

std::unique_ptr<Subcommand> tryCommand() {
    return std::make_unique<TryCommand>();
}

} // namespace ql::cli
