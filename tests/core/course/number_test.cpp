#include "core/course/lesson_file.h"
#include "core/files/text_file.h"
#include "tests/support/questions.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace ql::test {

class NumberTest : public QObject {
    Q_OBJECT

    using Kind = Problem::Kind;

    /// 40 orders a minute for 2 minutes, of which 15 a minute are done.
    static Lesson lessonWith(const QByteArray& keys, const QByteArray& slips = "") {
        const QTemporaryDir folder;
        writeFile(folder.filePath("lesson.toml"),
                  "format = 1\n[scenario.s]\nminutes = 2\norders.per_minute = 40\n[[step]]\nid = 'a'\nscenario = 's'\n"
                  "expect.backlog.min = 1\n[step.exercise]\nkind = 'number'\n" +
                      keys);
        writeFile(folder.filePath("en.md"),
                  "# T\n@goal G\n## a: A\nText\n@column.answer C\n@slip.other O\n@solved S\n@solution {answer}\n" +
                      slips);
        return readLesson(folder.path());
    }

    static QString markOf(const Lesson& lesson, const QString& typed) {
        const Assessment marked = Attempt(lesson.steps[0], 0, {{"answer", typed}}).assessment();
        return marked.status == AnswerStatus::Solved ? "right" : marked.slips.value(0, "open");
    }

    static QString firstProblem(const QByteArray& keys, Kind kind) {
        std::vector<Problem> problems;
        try {
            problems = checkLesson(lessonWith(keys));
        } catch (const InputError& error) {
            problems = {error.problem()};
        }
        return problems.empty() || problems[0].kind != kind
                   ? "another"
                   : QString::fromStdString(problems[0].key + '|' + problems[0].found);
    }

private slots:
    void takesItsKeyFromTheRunAndNamesTheSlip() {
        const Lesson lesson = lessonWith("answer = '{result.done}'\nslips.all = '{orders.per_minute} * {minutes}'\n"
                                         "slips.none = 0",
                                         "@slip.all A\n@slip.none N");
        QVERIFY(checkLesson(lesson).empty());
        const QMap<QString, QString> marks{{"30", "right"},    {"2 × 15", "right"}, {"三十", "right"},
                                           {"80", "slip.all"}, {"0", "slip.none"},  {"31", "slip.other"},
                                           {"", "open"},       {"plenty", "open"}};
        for (const auto& [typed, mark] : marks.asKeyValueRange()) {
            QCOMPARE(markOf(lesson, typed), mark);
        }
    }

    void readsUnitsWithinItsTolerance() {
        const Lesson lesson = lessonWith("answer = 1.125\nunit = 'minutes'\ntolerance = 0.1");
        QCOMPARE(markOf(lesson, "70 s"), "right");
        QCOMPARE(markOf(lesson, "1:15"), "slip.other");
    }

    void variantsGiveEveryOtherMix() {
        const Lesson lesson = lessonWith("answer = '({orders.per_minute} - {capacity}) * {minutes}'\n"
                                         "vary = { minutes = [2, 3], 'orders.per_minute' = [20, 40] }");
        QVERIFY(checkLesson(lesson).empty());
        QSet<double> keys;
        for (Variant variant = 1; variant < 50; ++variant) {
            keys << tableOf(Attempt(lesson.steps[0], variant)).cell("answer")->value;
        }
        QCOMPARE(keys, QSet<double>({10, 15, 75}));
    }

    void anAuthorsMistakeIsNamed() {
        QCOMPARE(firstProblem("", Kind::MissingKey), "step.exercise.answer|");
        QCOMPARE(firstProblem("answer = '{speed}'", Kind::UnknownName), "step.exercise.answer|{speed}");
        QCOMPARE(firstProblem("answer = '1 / {result.lost}'", Kind::BadValue),
                 "step.exercise.answer|1 / {result.lost}");
        QCOMPARE(firstProblem("answer = 1\nslips.x = 'many'", Kind::BadValue), "step.exercise.slips.x|many");
        QCOMPARE(firstProblem("answer = 1\nslips.x = 2", Kind::MissingText), "@slip.x|");
        QCOMPARE(firstProblem("answer = 1\nvary.speed = [1]", Kind::UnknownName), "step.exercise.vary|speed");
        QCOMPARE(firstProblem("answer = 1\nvary.minutes = [2]", Kind::NothingToVary), "a|");
        QCOMPARE(firstProblem("answer = 1\nvary.'orders.per_minute' = [5]", Kind::UnmetExpectation), "a|backlog");
    }
};

const bool numberTest = registered<NumberTest>();

} // namespace ql::test

#include "number_test.moc"
