#include "core/engine/sweep.h"
#include "core/files/scenario_file.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <stdexcept>
#include <tuple>

namespace ql::test {

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void variesOneSetting() {
        const Sweep sweep(parseScenario("orders.waiting = 600"), {findSetting("workers.count"), 1, 4});
        QList<double> seconds;
        for (const SweepRow& row : sweep.run()) {
            seconds << row[Metric::EmptyAt].mean.value_or(-1);
        }
        QCOMPARE(seconds, QList<double>({2400, 1200, 800, 600}));
    }

    void reachesTheEndOfADecimalRange() {
        const auto rows = Sweep({}, {findSetting("workers.failure"), 0, 0.3, 0.1}).run();
        QCOMPARE(rows.size(), 4U);
        QVERIFY(rows.back().value == 0.3);
    }

    void reachesTheEndOfAFineRangeOfLargeValues() {
        const auto rows = Sweep({}, {findSetting("workers.per_minute"), 99'999'999.997, 100'000'000, 0.001}).run();
        QCOMPARE(rows.size(), 4U);
        QVERIFY(rows[1].value == 99'999'999.998);
    }

    void theVariedValueHoldsAgainstAnActionAtTheStart() {
        const Scenario scenario = parseScenario("orders.waiting = 600\naction = [{at_s = 0, workers = 40},\n"
                                                "{at_s = 1200, workers = 2}, {at_s = 9000, workers = 1}]");
        const SweepPlan plan{findSetting("workers.count"), 1, 2};
        const auto rows = Sweep(scenario, plan).run();
        // One worker does 300 orders in the first 1200 s, and two share the other 300.
        QCOMPARE(rows.at(0)[Metric::EmptyAt].mean, 1800.0);
        QCOMPARE(rows.at(1)[Metric::EmptyAt].mean, 1200.0);
        const Notices notices = sweepNotices(scenario, plan, rows);
        QCOMPARE(notices.size(), 2U);
        QVERIFY(notices[0].kind == Problem::Kind::ActionLeftOut && notices[0].line == 2);
        QVERIFY(notices[1].kind == Problem::Kind::ActionTakesOver && notices[1].line == 3);
    }

    void averagesOverConsecutiveSeeds() {
        Scenario scenario = parseScenario("seed = 5\norders = {per_minute = [30], spacing = 'random'}");
        const auto rows = Sweep(scenario, {findSetting("workers.count"), 1, 1, 1, 2}).run();
        const double first = Played(scenario).totals().waits.meanSeconds();
        scenario.seed = 6;
        const double second = Played(scenario).totals().waits.meanSeconds();
        QCOMPARE(rows.at(0)[Metric::MeanWait].mean.value(), (first + second) / 2);
        QCOMPARE(rows.at(0)[Metric::MeanWait].margin.value(), 12.706 * std::abs(first - second) / 2);
    }

    void marginFollowsStudentsTable() {
        // Alternating 0 and 2 with a last 1: the standard deviation is 1.
        for (const auto& [count, quantile] : {std::pair{5, 2.776}, {11, 2.228}, {31, 2.042}, {121, 1.980}}) {
            std::vector<std::optional<double>> samples{1.0};
            while (std::ssize(samples) < count) {
                samples.insert(samples.end(), {0.0, 2.0});
            }
            QVERIFY(std::abs(estimateFrom(samples).margin.value() * std::sqrt(count) - quantile) < 0.001);
        }
    }

    void refusesBadPlansAtOnce() {
        const Scenario scenario = parseScenario("orders.waiting = 5");
        const Setting* workers = findSetting("workers.count");
        for (const SweepPlan& plan : {SweepPlan{workers, 1, 300},
                                      {workers, 0, 2},
                                      {workers, 4, 2},
                                      {workers, 1, 2, 0.5},
                                      {workers, 1, 2, 0},
                                      {workers, 1, 200, 1, 1000}}) {
            QVERIFY_THROWS_EXCEPTION(InputError, Sweep(scenario, plan));
        }
    }

    void cancelsInTheMiddleOfARun() {
        const Sweep sweep(parseScenario("orders.waiting = 90000000\nworkers.per_minute = 1000"),
                          {findSetting("workers.count"), 1, 256});
        const auto cancel = [](Count done, Count total) {
            if (done >= total / 256) {
                throw std::logic_error("a whole run went by with no report");
            }
            throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = sweep.run(cancel));
    }
};

const bool sweepTest = registered<SweepTest>();

} // namespace ql::test

#include "sweep_test.moc"
