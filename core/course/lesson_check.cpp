#include "core/course/lesson_file.h"
#include "core/course/lesson_runs.h"
#include "core/course/nouns.h"
#include "core/course/placeholders.h"
#include "core/course/remedy.h"
#include "core/files/strings.h"

#include <QDir>
#include <QSet>

namespace ql {

namespace {

class Checker {
public:
    Checker(const Lesson& lesson, const JobReport& progress)
        : notices(lesson.notices), lesson_(lesson), progress_(progress) {}

    void checkRun(const Step& step) {
        progressIn(step)(0, 1);
        const SimulationResult run = step.runs->resultOf(step.scenario);
        if (!run.isComplete) {
            report(step, {Problem::Kind::RunTooLarge});
            return;
        }
        for (const Goal& goal : step.expectations) {
            if (!goal.isMetBy(run.totals)) {
                report(step, {Problem::Kind::UnmetExpectation, {}, std::string(nameOf(goal.metric))});
            }
        }
        if (step.pauseAt && run.eventCounts[static_cast<std::size_t>(*step.pauseAt)] == 0) {
            report(step, {Problem::Kind::NeverPauses});
        }
        if (const std::optional<Problem> problem = step.exercise->check(step, progressIn(step))) {
            report(step, withAdvice(*problem, step, progressIn(step)));
        }
        for (Problem notice : step.exercise->notices(step)) {
            notice.line = notice.line > 0 ? notice.line : step.line;
            notices.push_back(std::move(notice));
        }
        attempts_.emplace_back(step);
    }

    void checkTexts(const QString& language) {
        const Passages& passages = *lesson_.texts.find(language);
        QSet<const Passage*> used;
        for (std::size_t index = 0; index < attempts_.size(); ++index) {
            const Step& step = lesson_.steps[static_cast<qsizetype>(index)];
            checkStepTexts(language, step, attempts_[index], used);
            checkNouns(language, step, used);
        }
        for (const QString key : {"title", "goal"}) {
            used << requireText(language, {}, key);
        }
        for (auto entry = passages.begin(); entry != passages.end(); ++entry) {
            const auto& [step, key] = entry.key();
            const bool isSaidAlready = !step.isEmpty() && lesson_.indexOf(step) < 0 && key != u"title";
            if (!used.contains(&*entry) && !entry->text.isEmpty() && !isSaidAlready) {
                report(language, entry->line,
                       {Problem::Kind::UnusedText, (key == u"title" ? "## " + step : u'@' + key).toStdString()});
            }
        }
    }

    std::vector<Problem> problems;
    Notices notices;

private:
    /// Each step is an equal part of the whole check, and the texts are one more.
    [[nodiscard]] JobReport progressIn(const Step& step) const {
        return partOf(progress_, lesson_.indexOf(step.id), lesson_.steps.size() + 1);
    }

    void checkStepTexts(const QString& language, const Step& step, const Attempt& attempt, QSet<const Passage*>& used) {
        QStringList keys = QStringList{"title", "text"} + step.exercise->texts(attempt);
        keys << (step.pauseAt || step.pauseTime != never ? QStringList{"paused"} : QStringList{});
        for (const QString& any : lesson_.texts.keys()) { // A hint or a recap that any language has, all need.
            if (&step == &lesson_.steps.back() && lesson_.passage(any, step.id, "recap") != nullptr) {
                keys << "recap";
            }
            for (int hint = 1; hint <= lesson_.hintCount(any, step.id); ++hint) {
                keys << QString("hint.%1").arg(hint);
            }
        }
        for (const QString& key : keys + QStringList{"solution"}) { // Likewise a wording for paper.
            const auto hasIt = [&](const QString& any) {
                return !lesson_.text(any, step.id, "sheet." + key).isEmpty();
            };
            keys << (std::ranges::any_of(lesson_.texts.keys(), hasIt) ? QStringList{"sheet." + key} : QStringList{});
        }
        keys.removeDuplicates();

        const Placeholders placeholders(lesson_, step, step.scenario, [this](Count, Count) {
            progress_(lesson_.steps.size(), lesson_.steps.size() + 1);
        });
        for (const QString& key : std::as_const(keys)) {
            const Passage* passage = requireText(language, step.id, key);
            used << passage;
            const bool isAboutARow = !QStringList{"title", "text", "sheet.title", "sheet.text", "recap"}.contains(key);
            for (const auto& [name, position] : Placeholders::usesIn(passage != nullptr ? passage->text : QString())) {
                if (!placeholders.find(name, isAboutARow ? attempt.exampleFacts() : Facts{})) {
                    report(language, passage->line + static_cast<int>(passage->text.left(position).count(u'\n')),
                           {Problem::Kind::UnknownName, key.toStdString(), '{' + name.toStdString() + '}'});
                }
            }
        }
    }

    /// A noun that any language has, all need.
    void checkNouns(const QString& language, const Step& step, QSet<const Passage*>& used) {
        for (const QString key : Nouns::keys) {
            const auto hasIt = [&](const QString& any) { return !lesson_.text(any, step.id, key).isEmpty(); };
            const QStringList all = lesson_.texts.keys();
            if (std::ranges::any_of(all, hasIt)) {
                used << requireText(language, step.id, key);
            }
        }
    }

    const Passage* requireText(const QString& language, const QString& step, const QString& key) {
        const Passages& passages = *lesson_.texts.find(language);
        const auto heading = passages.find({step, "title"});
        if (heading == passages.end()) {
            if (key == u"title") {
                report(language, 1,
                       {Problem::Kind::MissingText, (step.isEmpty() ? "# …" : "## " + step + ": …").toStdString()});
            }
            return nullptr;
        }
        const Passage* passage = lesson_.passage(language, step, key);
        if (passage == nullptr || passage->text.isEmpty()) {
            report(language, heading->line, {Problem::Kind::MissingText, (u'@' + key).toStdString()});
        }
        return passage;
    }

    void report(const Step& step, Problem problem) {
        problem.key = problem.key.empty() ? step.id.toStdString() : problem.key;
        problem.line = step.line;
        problem.file = QDir(lesson_.folder).filePath("lesson.toml").toStdString();
        problems.push_back(std::move(problem));
    }

    void report(const QString& language, int line, Problem problem) {
        problem.line = line;
        problem.file = QDir(lesson_.folder).filePath(language + ".md").toStdString();
        problems.push_back(std::move(problem));
    }

    const Lesson& lesson_;
    const JobReport& progress_;
    /// One with no answers for each step.
    std::vector<Attempt> attempts_;
};

} // namespace

std::vector<Problem> checkLesson(const Lesson& lesson, const JobReport& report) {
    Checker checker(lesson, report);
    for (const Step& step : lesson.steps) {
        checker.checkRun(step);
        // The other steps and the texts would only repeat that run, and blame their placeholders for it.
        if (!checker.problems.empty() && checker.problems.back().kind == Problem::Kind::RunTooLarge) {
            return std::move(checker.problems);
        }
    }
    for (const QString& language : lesson.texts.keys()) {
        checker.checkTexts(language);
    }
    for (Problem& notice : checker.notices) {
        notice.file = QDir(lesson.folder).filePath("lesson.toml").toStdString();
        checker.problems.push_back(std::move(notice));
    }
    return std::move(checker.problems);
}

} // namespace ql
