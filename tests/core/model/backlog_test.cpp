#include "core/engine/inline_engine.h"
#include "core/files/scenario_file.h"
#include "tests/support/arbitrary.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace ql::test {

/// The model against arithmetic on paper and against queueing theory.
class BacklogTest : public QObject {
    Q_OBJECT

    static double meanWait(const QString& toml) {
        Model model(parseScenario(toml));
        runInline(model);
        return model.totals().waits.meanSeconds();
    }

private slots:
    void lunchTable() {
        const Played run("minutes = 4\norders.per_minute = [40, 40, 10, 0]");
        QCOMPARE(run.column(&MinuteRow::arrived), QList<Count>({40, 40, 10, 0}));
        QCOMPARE(run.column(&MinuteRow::done), QList<Count>({15, 15, 15, 15}));
        QCOMPARE(run.column(&MinuteRow::backlog), QList<Count>({25, 50, 45, 30}));
        QCOMPARE(run.emptyAtSeconds(), -1);
    }

    void lunchToItsEnd() {
        const Played run("orders.per_minute = [40, 40, 10, 0]");
        QCOMPARE(run.emptyAtSeconds(), 360);
        QCOMPARE(toSeconds(run.totals().waits.longest), 200);
        QCOMPARE(run.column(&MinuteRow::backlog), QList<Count>({25, 50, 45, 30, 15, 0}));
    }

    void waitsOfTheFirstMinute() {
        const Played run("minutes = 1\norders.per_minute = 40");
        QCOMPARE(run.totals().waits.meanSeconds(), 18.75);
        QCOMPARE(toSeconds(run.totals().waits.longest), 37.5);
        QCOMPARE(run.totals().attempts, 15);
    }

    void evenSpacingCanDifferFromPaper() {
        const Played run("minutes = 4\norders.per_minute = [40, 40, 10, 0]\nworkers.count = 2");
        QCOMPARE(run.column(&MinuteRow::backlog), QList<Count>({11, 21, 1, 0}));
    }

    void workersAddUp() {
        for (const auto& [workers, seconds] : {std::pair{1, 2400}, {2, 1200}, {3, 800}, {4, 600}}) {
            const Played run(parseScenario(QString("orders.waiting = 600\nworkers.count = %1").arg(workers)));
            QCOMPARE(run.emptyAtSeconds(), seconds);
            QCOMPARE(run.totals().arrived, 600);
            QCOMPARE(run.column(&MinuteRow::arrived), QList<Count>((seconds + 59) / 60, 0));
        }
    }

    void nothingToDoEndsAtOnce() {
        const Played run("");
        QVERIFY(run.column(&MinuteRow::backlog).isEmpty());
        QCOMPARE(run.emptyAtSeconds(), 0);
    }

    void quietMinutesDoNotEndTheRun() {
        QCOMPARE(Played("orders.per_minute = [1, 0, 0, 2]").events.secondsOf(EventKind::Arrive),
                 QList<double>({0, 180, 210}));
    }

    void fractionsCarryOver() {
        QCOMPARE(Played("minutes = 4\norders.per_minute = 2.5").column(&MinuteRow::arrived),
                 QList<Count>({3, 2, 3, 2}));
    }

    void aNewRateHoldsUntilTheScheduleChanges() {
        const Played run("orders.per_minute = [2, 2, 2, 7]\n[[action]]\nat_s = 60\norders_per_minute = 5");
        QCOMPARE(run.column(&MinuteRow::arrived).mid(0, 4), QList<Count>({2, 5, 5, 7}));
    }

    void batchSpacingEqualsPaper() {
        QVERIFY(forAll([] {
            Scenario scenario;
            scenario.orders.spacing = Spacing::Batch;
            scenario.orders.waiting = between(0, 50);
            scenario.workers.count = between(1, 6);
            const Count rate = between(1, 45);
            scenario.workers.rate = {rate * Rate::scale};
            scenario.minutes = between(1, 12);

            QList<Count> paper;
            Count backlog = scenario.orders.waiting;
            while (paper.size() < scenario.minutes) {
                const Count orders = between(0, 120);
                scenario.orders.schedule.push_back({orders * Rate::scale});
                backlog += orders - std::min(backlog + orders, scenario.workers.count * rate);
                paper << backlog;
            }
            require(Played(scenario).column(&MinuteRow::backlog) == paper, formatScenario(scenario).toStdString());
        }));
    }

    void everyStepKeepsTheInvariants() {
        QVERIFY(forAll([] {
            Model model(anyScenario());
            for (bool isOver = runInlineFor(1, model); !isOver; isOver = runInlineFor(1, model)) {
                const std::string broken = brokenInvariant(model);
                require(broken.empty(), broken);
            }
        }));
    }

    void meanWaitAgreesWithErlangC() {
        // Three servers at a load of 2.4: the chance of waiting is the last term over the sum.
        const double load = 36.0 / 15;
        const double last = load * load * load / 6 / (1 - load / 3);
        const double expected = last / (1 + load + load * load / 2 + last) / (3 * 15 - 36) * 60;
        const double measured = meanWait("minutes = 30000\norders = {per_minute = 36, spacing = 'random'}\n"
                                         "workers = {count = 3, timing = 'random'}");
        QVERIFY2(std::abs(measured / expected - 1) < 0.03, qPrintable(QString::number(measured)));
    }

    void meanWaitAgreesWithMD1() {
        const double load = 10.5 / 15;
        const double expected = load * 4 / (2 * (1 - load));
        const double measured = meanWait("minutes = 60000\norders = {per_minute = 10.5, spacing = 'random'}");
        QVERIFY2(std::abs(measured / expected - 1) < 0.02, qPrintable(QString::number(measured)));
    }

    void ownLogarithmMatchesTheLibrary() {
        for (int step = 0; step < 3000; ++step) {
            const double x = std::pow(0.988, step);
            QVERIFY(std::abs(Draw::naturalLog(x) - std::log(x)) < 1e-10);
        }
    }

    void anotherTaxiChangesNeitherArrivalsNorFailures() {
        Scenario scenario = parseScenario("orders = {per_minute = [50, 50], spacing = 'random', broken = 0.1}\n"
                                          "workers = {failure = 0.5, timing = 'random'}");
        const Played one(scenario);
        scenario.workers.count = 4;
        const Played four(scenario);
        QCOMPARE(four.events.secondsOf(EventKind::Arrive), one.events.secondsOf(EventKind::Arrive));
        const auto sortedFailures = [](const Played& run) {
            QList<Count> ids = run.events.idsOf(EventKind::Fail);
            std::ranges::sort(ids);
            return ids;
        };
        QVERIFY(sortedFailures(one).size() > 50);
        QCOMPARE(sortedFailures(four), sortedFailures(one));
    }
};

const bool backlogTest = registered<BacklogTest>();

} // namespace ql::test

#include "backlog_test.moc"
