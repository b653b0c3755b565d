#include "core/course/formulas.h"
#include "core/course/lesson_file.h"
#include "core/course/placeholders.h"
#include "core/course/simulation_result.h"
#include "tests/support/questions.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QSet>

namespace ql::test {

/// The built-in exercises: their keys, their variants and their marks.
class MarkingTest : public QObject {
    Q_OBJECT

    const Step& step(const QString& lesson, const QString& id) {
        const Lesson& found = *std::ranges::find(std::as_const(course_), lesson, &Lesson::id);
        return found.steps.at(found.indexOf(id));
    }

    static QList<double> keys(const Attempt& attempt, std::size_t column) {
        QList<double> values;
        for (const Row& row : tableOf(attempt).rows) {
            values << row.cells.at(column).value;
        }
        return values;
    }

    /// The slip's name, or the verdict's.
    static QString markOf(const Step& exercise, const QString& cell, const Answers& answers) {
        const Mark mark = Attempt(exercise, 0, answers).assessment().marks.value(cell);
        const QStringList verdicts{"unanswered", "not a number", "wrong", "right so far",
                                   "follows on", "to judge",     "right"};
        return mark.slip.isEmpty() ? verdicts[static_cast<int>(mark.verdict)] : mark.slip;
    }

    static Count whole(Rate rate) { return rate.thousandths / Rate::scale; }

    QList<Lesson> course_ = readCourse(QUEUELAB_SOURCE_DIR "/lessons");

private slots:
    void theKeysAreThoseOfTheCourse() {
        QCOMPARE(keys(Attempt(step("backlog", "table"), 0, {}), 3), QList<double>({25, 50, 45, 30}));
        QCOMPARE(keys(Attempt(step("backlog", "workers"), 0, {}), 1), QList<double>({15, 30, 45, 60}));
        QCOMPARE(keys(Attempt(step("backlog", "workers"), 0, {}), 2), QList<double>({40, 20, 14, 10}));
        QCOMPARE(keys(Attempt(step("backlog", "still-arriving"), 0, {}), 2), QList<double>({60, 24, 15, 11}));
    }

    void theStateTableFollowsThePattern() {
        const Attempt attempt(step("leader-followers", "states"), 0, {});
        QStringList rows;
        for (const Row& row : tableOf(attempt).rows) {
            rows << QString();
            for (const Cell& cell : std::span(row.cells).subspan(1)) {
                rows.back() += (cell.isAsked() ? cell.rightOption : cell.id).section('.', 1).front();
            }
        }
        QCOMPARE(rows, QStringList({"lff", "plf", "ppl", "ppp", "lpp", "lfp"}));
    }

    void aCodeGivesTheSameNumbersInEveryRelease() {
        const Attempt attempt(step("backlog", "table"), parseVariantCode("00012").value(), {});
        QCOMPARE(keys(attempt, 1), QList<double>({100, 40, 15, 0}));
        QCOMPARE(keys(attempt, 2), QList<double>({25, 25, 25, 25}));
    }

    void namesTheLikelySlip() {
        const Step& table = step("backlog", "table");
        QCOMPARE(markOf(table, "2.backlog", {{"2.backlog", "25"}}), "forgot-backlog");
        QCOMPARE(markOf(table, "3.backlog", {{"3.backlog", "60"}}), "did-not-subtract");
        QCOMPARE(markOf(table, "1.done", {{"1.done", "40"}}), "queue-is-faster");
        QCOMPARE(markOf(table, "3.done", {{"3.done", "45"}}), "queue-is-faster.running-total");
        QCOMPARE(markOf(table, "1.backlog", {{"1.backlog", "0"}}), "queue-is-faster");
        QCOMPARE(markOf(table, "3.done", {{"3.done", "10"}}), "forgot-backlog");
        QCOMPARE(markOf(table, "1.backlog", {{"1.backlog", "26"}}), "other");
        QCOMPARE(markOf(table, "1.backlog", {{"1.backlog", "lots"}}), "not a number");
        QCOMPARE(markOf(table, "1.backlog", {{"1.backlog", " "}}), "unanswered");
        QCOMPARE(markOf(step("backlog", "check"), "4.done", {{"4.done", "30"}}), "more-than-there-was");
        QCOMPARE(markOf(step("backlog", "check"), "4.backlog", {{"4.done", "30"}, {"4.backlog", "-15"}}),
                 "more-than-there-was");
        QCOMPARE(markOf(step("backlog", "check"), "1.done", {{"1.done", "15"}}), "one-worker");
        QCOMPARE(markOf(step("backlog", "workers"), "3.minutes", {{"3.minutes", "13"}}), "rounded-down");
        QCOMPARE(markOf(step("backlog", "still-arriving"), "1.minutes", {{"1.minutes", "40"}}), "forgot-new");
        QCOMPARE(markOf(step("utilisation", "load"), "4.utilisation", {{"4.utilisation", "125"}}), "upside-down");
    }

    void creditsWhatFollowsFromASlip() {
        const Answers answers{{"3.backlog", "60"}, {"4.backlog", "45"}};
        QCOMPARE(markOf(step("backlog", "table"), "4.backlog", answers), "follows on");
        QCOMPARE(markOf(step("backlog", "workers"), "2.minutes", {{"2.capacity", "25"}, {"2.minutes", "24"}}),
                 "follows on");
        QCOMPARE(Attempt(step("backlog", "table"), 0, answers).trial().end, oneMinute * 3);
    }

    void anUnroundedAnswerIsNoMistake() {
        for (const char* typed : {"13.3", "13,33", "13:20", "13,333", "13.4"}) {
            QCOMPARE(markOf(step("backlog", "workers"), "3.minutes", {{"3.minutes", typed}}), "right so far");
            QCOMPARE(Attempt(step("backlog", "workers"), 0, {{"3.minutes", typed}}).assessment().status,
                     AnswerStatus::Open);
        }
        QCOMPARE(markOf(step("backlog", "workers"), "3.minutes", {{"3.minutes", "14,000"}}), "right");
    }

    void freeTextIsNeverMarkedByItsWords() {
        const Step& words = step("why-a-queue", "words");
        QCOMPARE(markOf(words, "queue.example", {{"queue.example", "anything"}}), "to judge");
        QCOMPARE(markOf(words, "queue.example", {{"queue.example", "anything"}, {"queue.example.judged", "right"}}),
                 "right");
    }

    void backlogVariantsEqualArithmeticAndTheirRuns() {
        for (const char* id : {"table", "check"}) {
            QSet<QList<double>> different;
            for (Variant variant = 1; variant <= 1000; ++variant) {
                const Attempt attempt(step("backlog", id), variant * 1009, {});
                const Scenario& scenario = attempt.setUp();
                const Played run(scenario);
                QList<double> byHand;
                Count backlog = 0;
                for (const Rate rate : scenario.orders.schedule) {
                    backlog = std::max<Count>(0, backlog + whole(rate) -
                                                     scenario.workers.count * whole(scenario.workers.rate));
                    QCOMPARE(run.column(&MinuteRow::backlog).at(byHand.size()), backlog);
                    byHand << static_cast<double>(backlog);
                }
                QCOMPARE(keys(attempt, 3), byHand);
                QVERIFY(scenario != step("backlog", id).scenario && byHand[1] > byHand[0] && byHand[3] < byHand[2]);
                different << keys(attempt, 1) + byHand;
            }
            QVERIFY(different.size() > 300);
        }
    }

    void workerVariantsEqualArithmeticAndTheirRuns() {
        for (const char* id : {"workers", "still-arriving"}) {
            for (Variant variant = 1; variant <= 1000; ++variant) {
                const Attempt attempt(step("backlog", id), variant * 1013, {});
                const Scenario& scenario = attempt.setUp();
                QList<double> byHand;
                for (Count workers = 1; workers <= 4; ++workers) {
                    Count minutes = 0;
                    for (Count left = scenario.orders.waiting; left > 0; ++minutes) {
                        left += whole(scenario.orders.steadyRate) - workers * whole(scenario.workers.rate);
                    }
                    byHand << static_cast<double>(minutes);
                }
                QCOMPARE(keys(attempt, 2), byHand);
                QVERIFY(scenario != step("backlog", id).scenario);
                QCOMPARE(Played(attempt.trial().scenario.value()).column(&MinuteRow::backlog).indexOf(0) + 1,
                         byHand.back());
            }
        }
    }

    void utilisationAndLittleVariantsEqualArithmetic() {
        for (Variant variant = 1; variant <= 1000; ++variant) {
            const Attempt load(step("utilisation", "load"), variant, {});
            Answers answers;
            for (Count workers = 3; workers <= 6; ++workers) {
                const Count capacity = workers * whole(load.setUp().workers.rate);
                answers[QString("%1.capacity").arg(workers)] = QString::number(capacity);
                answers[QString("%1.utilisation").arg(workers)] =
                    QString::number((whole(load.setUp().orders.steadyRate) * 100 + capacity / 2) / capacity);
            }
            QCOMPARE(Attempt(step("utilisation", "load"), variant, answers).assessment().status, AnswerStatus::Solved);

            const QList<double> given = keys(Attempt(step("utilisation", "little"), variant, {}), 1);
            const double rate = std::round(given[0] / given[1] * 10) / 10;
            const Answers byTheLaw{{"rate", QString::number(rate)},
                                   {"backlog", QString::number(rate * given[2] / 60, 'f', 1)}};
            QCOMPARE(Attempt(step("utilisation", "little"), variant, byTheLaw).assessment().status,
                     AnswerStatus::Solved);
        }
    }

    void numberVariantsEqualArithmetic() {
        for (Variant variant = 0; variant <= 200; ++variant) {
            const Attempt invoices(step("why-a-queue", "count"), variant);
            QCOMPARE(keys(invoices, 0).at(0), invoices.setUp().minutes.value() * whole(invoices.setUp().workers.rate));
            const Attempt backlog(step("utilisation", "endless"), variant);
            QCOMPARE(keys(backlog, 0).at(0),
                     backlog.setUp().minutes.value() * (whole(backlog.setUp().orders.steadyRate) - Count{4} * 15));
        }
    }

    void erlangCMatchesKnownValues() {
        QCOMPARE(formulas::meanWaitSeconds(1, 15, 12), 16.0);    // One server: load / (rate - arrivals).
        QCOMPARE(formulas::meanWaitSeconds(2, 60, 60), 1.0 / 3); // Two at half load wait with a chance of a third.
        QVERIFY(std::isinf(formulas::meanWaitSeconds(2, 15, 30)));
    }

    void theRunJudgesAChallenge() {
        const Step& lunch = step("utilisation", "fewest");
        Count fewest = 1;
        while (Played(withWorkers(lunch.scenario, fewest)).totals().waits.longest > std::chrono::seconds{30}) {
            ++fewest;
        }
        const auto result = [&](Count workers) {
            return Attempt(lunch, 0, {{"workers.count", QString::number(workers)}}).assessment().comment;
        };
        QCOMPARE(QStringList({result(0), result(fewest - 1), result(fewest), result(fewest + 1)}),
                 QStringList({"missed.max_wait_s", "missed.max_wait_s", "solved", "wasteful"}));
    }

    void fillsPlaceholdersButNotCode() {
        const Lesson& lesson = course_.at(1);
        const Placeholders placeholders(lesson, step("backlog", "burst"), step("backlog", "burst").scenario);
        QCOMPARE(
            placeholders.fill("{result.max_wait_s} {pile:orders.waiting} {orders.per_minute.3} `{capacity}` {nothing}",
                              {}, [](const Fact& fact) { return QString::number(fact.value); }),
            "200 600 10 `{capacity}` {nothing}");
    }
};

const bool markingTest = registered<MarkingTest>();

} // namespace ql::test

#include "marking_test.moc"
