#include "core/course/lesson_file.h"
#include "core/course/placeholders.h"
#include "core/course/variants.h"
#include "core/files/strings.h"

#include <QDir>
#include <QSet>

namespace ql {

namespace {

QStringList tableTexts(const Table& table) {
    QStringList keys{"solved"};
    for (const QString& column : table.columns) {
        keys << "column." + column;
    }
    for (const QString& name : table.slips) {
        keys << "slip." + name;
    }
    for (const Row& row : table.rows) {
        for (const Cell& cell : row.cells) {
            if (cell.kind == Cell::Kind::Text || cell.kind == Cell::Kind::Free) {
                keys << cell.id;
            }
            keys << cell.options;
        }
    }
    keys.removeIf([](const QString& key) { return key.startsWith(literalMark); });
    return keys;
}

QStringList neededTexts(const Step& step, const Attempt& attempt) {
    QStringList keys{"title", "text"};
    if (const auto* question = std::get_if<ChoiceQuestion>(&step.exercise)) {
        for (const QString& option : question->options) {
            keys << option << option + ".why";
        }
    } else if (const auto* challenge = std::get_if<Challenge>(&step.exercise)) {
        keys << "solved" << "solution" << (challenge->wantsFewestWorkers ? QStringList{"wasteful"} : QStringList{});
        for (const Goal& goal : challenge->goals) {
            keys << "missed." + toQString(nameOf(goal.metric));
        }
    } else if (const auto& table = attempt.table()) {
        keys << tableTexts(*table)
             << (std::holds_alternative<NumberTable>(step.exercise) ? QStringList{"solution"} : QStringList{});
    } else if (attempt.board()) {
        keys << "safeguard" << "found" << "solved";
    } else if (!std::holds_alternative<std::monostate>(step.exercise)) {
        keys << "solved";
    }
    keys << (step.pauseAt || step.pauseTime != never ? QStringList{"paused"} : QStringList{});
    keys.removeDuplicates();
    return keys;
}

class Checker {
public:
    Checker(const Lesson& lesson, const JobReport& progress)
        : notices(lesson.notices), lesson_(lesson), progress_(progress) {}

    void checkRun(const Step& step) {
        progressIn(step)(0, 1);
        const Rehearsal run = step.runs->rehearsal(step.scenario);
        if (!run.isComplete) {
            report(step, Problem::Kind::RunTooLarge);
            return;
        }
        for (const Goal& goal : step.expectations) {
            if (!goal.isMetBy(run.totals)) {
                report(step, Problem::Kind::UnmetExpectation, std::string(nameOf(goal.metric)));
            }
        }
        if (step.pauseAt && run.eventCounts[static_cast<std::size_t>(*step.pauseAt)] == 0) {
            report(step, Problem::Kind::UnmetExpectation, "pause_at");
        }
        checkExercise(step);
        attempts_.emplace_back(step, 0, Answers{});
    }

    void checkTexts(const QString& language) {
        const Passages& passages = *lesson_.texts.find(language);
        QSet<const Passage*> used;
        for (std::size_t index = 0; index < attempts_.size(); ++index) {
            checkStepTexts(language, lesson_.steps[static_cast<qsizetype>(index)], attempts_[index], used);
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

    void checkExercise(const Step& step) {
        if (const auto* numbers = std::get_if<NumberTable>(&step.exercise)) {
            if (numbers->kind == NumberTable::Kind::Backlog && step.scenario.orders.schedule.size() > mostTableRows) {
                report(step, Problem::Kind::TooManyRows, std::to_string(mostTableRows));
            } else if (!agreesWithItsRun(*numbers, step.scenario)) {
                report(step, Problem::Kind::KeyDisagrees);
            } else if (step.runs->variant(*numbers, step.scenario, 1, progressIn(step)) == step.scenario) {
                report(step, Problem::Kind::NoVariants);
            }
        } else if (const auto* challenge = std::get_if<Challenge>(&step.exercise)) {
            const bool isUnsolvable =
                challenge->wantsFewestWorkers && !step.runs->fewestWorkers(*challenge, step.scenario, progressIn(step));
            if (isUnsolvable || Attempt(step, 0, {}).standing() == Standing::Solved) {
                report(step, Problem::Kind::NoChallenge);
            }
        } else if (const auto* puzzle = std::get_if<Puzzle>(&step.exercise)) {
            const PuzzleBoard board(*puzzle, step.scenario, {});
            const SearchResult safe = board.searchFromStart(true);
            if (board.searchFromStart(false).fault != faultWithout(puzzle->safeguard) || safe.fault ||
                !safe.isComplete) {
                report(step, Problem::Kind::NoChallenge);
            }
        } else if (const auto* curve = std::get_if<LoadCurve>(&step.exercise)) {
            try {
                const Sweep sweep(step.scenario, curve->plan);
                for (Problem notice : sweepNotices(step.scenario, curve->plan)) {
                    notice.line = notice.line > 0 ? notice.line : step.line;
                    notices.push_back(std::move(notice));
                }
            } catch (const InputError& error) {
                report(step, error.problem().kind);
                problems.back().key = error.problem().key;
            }
        }
    }

    void checkStepTexts(const QString& language, const Step& step, const Attempt& attempt, QSet<const Passage*>& used) {
        QStringList keys = neededTexts(step, attempt);
        // A hint that any language has, all need.
        for (int hint = 1;
             std::ranges::any_of(lesson_.texts.keys(),
                                 [&](const QString& any) {
                                     return lesson_.passage(any, step.id, QString("hint.%1").arg(hint)) != nullptr;
                                 });
             ++hint) {
            keys << QString("hint.%1").arg(hint);
        }

        const Placeholders placeholders(lesson_, step, step.scenario, [this](Count, Count) {
            progress_(lesson_.steps.size(), lesson_.steps.size() + 1);
        });
        const Facts rowFacts =
            attempt.table() && !attempt.table()->rows.empty() ? attempt.table()->rows.front().facts : Facts{};
        for (const QString& key : std::as_const(keys)) {
            const Passage* passage = requireText(language, step.id, key);
            used << passage;
            const bool isAboutARow = key != u"title" && key != u"text";
            for (const auto& [name, position] : Placeholders::usesIn(passage != nullptr ? passage->text : QString())) {
                if (!placeholders.find(name, isAboutARow ? rowFacts : Facts{})) {
                    report(language, passage->line + static_cast<int>(passage->text.left(position).count(u'\n')),
                           {Problem::Kind::UnknownName, key.toStdString(), '{' + name.toStdString() + '}'});
                }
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

    void report(const Step& step, Problem::Kind kind, const std::string& found = {}) {
        problems.push_back({.kind = kind,
                            .key = step.id.toStdString(),
                            .found = found,
                            .line = step.line,
                            .file = QDir(lesson_.folder).filePath("lesson.toml").toStdString()});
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
