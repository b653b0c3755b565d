#include "core/files/scenario_file.h"
#include "core/redis/redis_run.h"
#include "tests/support/runs.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

namespace ql::test {

using namespace redis;

/// Each test runs on the model's own queue, and on Redis in each reliable way to consume.
class BothQueuesTest : public QObject {
    Q_OBJECT

    struct Result {
        Totals totals;
        EventList events;

        [[nodiscard]] QList<Count> counts() const {
            return {totals.arrived, totals.done, totals.dead, totals.lost, totals.rejected, totals.attempts};
        }
        [[nodiscard]] QList<Count> invoiced() const {
            QList<Count> numbers;
            for (const Event& event : events.ofKind(EventKind::Done)) {
                numbers << event.order.number;
            }
            return numbers;
        }
    };

    /// With a speed of 0, nothing waits for the clock.
    static Result play(const char* toml, double speed = 0) {
        QFETCH_GLOBAL(const int, mode);
        if (mode < 0) {
            const Played played(toml);
            return {played.totals(), played.events};
        }
        const PrivateServer server;
        Result result;
        RedisRun run({.address = server.address(),
                      .rules = parseScenario(toml),
                      .mode = static_cast<ConsumeMode>(mode),
                      .takesModelledTime = speed > 0,
                      .speed = std::max(speed, 1.0),
                      .listener = &result.events},
                     RedisRun::Audience::Report);
        while (!run.nextStatus().isFinished) {
        }
        result.totals = run.status().snapshot.totals;
        return result;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("mode");
        QTest::newRow("memory") << -1;
        for (int mode = 0; mode < static_cast<int>(ConsumeMode::Unacknowledged); ++mode) {
            QTest::newRow(std::string(consumeModeNames[static_cast<std::size_t>(mode)]).c_str()) << mode;
        }
    }

    void isFirstInFirstOut() {
        QCOMPARE(play("orders.waiting = 4").invoiced(), QList<Count>({7001, 7002, 7003, 7004}));
    }

    void givesEachOrderToOneWorker() {
        const QList<Count> numbers = play("orders.waiting = 2000\nworkers.count = 8").invoiced();
        QCOMPARE(numbers.size(), 2000);
        QCOMPARE(QSet(numbers.begin(), numbers.end()).size(), 2000);
    }

    void buriesABrokenOrderAfterItsAttempts() {
        QCOMPARE(play("orders = {waiting = 3, broken = 1.0}\nqueue.attempts = 4").counts(),
                 QList<Count>({3, 0, 3, 0, 0, 12}));
    }

    void decidesOnEachFailureAsTheModelDoes() {
        const char* toml = "orders.waiting = 300\nworkers = {count = 4, failure = 0.5}";
        const Result result = play(toml);
        QCOMPARE(result.counts(), Result({Played(toml).totals(), {}}).counts());
        QVERIFY(std::abs(result.totals.dead - 300 / 8) < 15);
    }

    void waitsOutTheRetryDelayBesideTheQueue() {
        const Result result = play("orders.per_minute = [2]\nqueue = {attempts = 2, retry_after_s = 40}\naction = "
                                   "[{at_s = 1, broken_orders = 1}]",
                                   100);
        const QList<double> failures = result.events.secondsOf(EventKind::Fail);
        QVERIFY(failures.size() == 2 && failures[1] - failures[0] >= 43);
        QCOMPARE(result.counts(), QList<Count>({3, 2, 1, 0, 0, 4}));
    }

    void refusesWhatDoesNotFit() {
        QCOMPARE(play("orders = {per_minute = [9], spacing = 'batch'}\nqueue.capacity = 5\nworkers.count = 0\naction = "
                      "[{at_s = 30, workers = 2}]",
                      100)
                     .counts(),
                 QList<Count>({9, 5, 0, 0, 4, 5}));
    }

    void aCrashUsesUpAnAttemptOrLosesTheOrder() {
        const std::string crash =
            "orders.waiting = 1\nworkers.per_minute = 1\naction = [{at_s = 30, crash_worker = 1}]\n";
        QCOMPARE(play(crash.c_str(), 100).counts(), QList<Count>({1, 1, 0, 0, 0, 2}));
        QCOMPARE(play((crash + "queue.acknowledgements = false").c_str(), 100).counts(),
                 QList<Count>({1, 0, 0, 1, 0, 1}));
    }

    void aSlowWorkerKeepsItsOrder() {
        QCOMPARE(play("orders.waiting = 1\nworkers = {count = 2, per_minute = 0.4}\nqueue.lease_s = 1", 100).counts(),
                 QList<Count>({1, 1, 0, 0, 0, 1}));
    }

    void aRepairedOrderStartsAfresh() {
        const Result result = play("orders = {waiting = 1, broken = 1.0}\nworkers.per_minute = "
                                   "600\nqueue.retry_after_s = 0\naction = [{at_s = 50, resend = 'all'}]",
                                   100);
        QCOMPARE(result.counts(), QList<Count>({1, 1, 0, 0, 0, 4}));
        QCOMPARE(result.invoiced(), QList<Count>{7001});
    }
};

const bool bothQueuesTest = registered<BothQueuesTest>();

} // namespace ql::test

#include "both_queues_test.moc"
