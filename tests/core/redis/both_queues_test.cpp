#include "core/files/scenario_file.h"
#include "core/redis/redis_run.h"
#include "tests/support/runs.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

namespace ql::test {

using namespace redis;

/// Each test runs on the model, live in memory, and live on Redis in each reliable way to consume.
class BothQueuesTest : public QObject {
    Q_OBJECT

    struct Result {
        Totals totals;
        EventList events;
        ChunkedList<MinuteRow> minutes = {};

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

    static constexpr int onTheModel = -2;
    static constexpr int liveInMemory = -1;

    /// With a speed of 0, nothing takes modelled time.
    static Result play(const char* toml, double speed = 0) {
        QFETCH_GLOBAL(const int, mode);
        if (mode == onTheModel) {
            const Played played(toml);
            return {played.totals(), played.events, played.model.statistics().table(played.model.now())};
        }
        Result result;
        const LiveSetup live{parseScenario(toml), speed > 0 ? Pace::playing({}, speed) : Pace::unpaced(), nullptr,
                             &result.events};
        const auto finish = [&result](LiveRun& run) {
            run.waitForEnd(std::chrono::minutes{1});
            run.stop();
            const Snapshot end = run.snapshot();
            result.totals = end.isOver ? end.totals : Totals{};
            result.minutes = end.minutes;
        };
        if (mode == liveInMemory) {
            finish(*std::make_unique<LiveRun>(live));
        } else {
            const PrivateServer server;
            finish(RedisRun(live, {server.address(), static_cast<ConsumeMode>(mode)}).run());
        }
        return result;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("mode");
        QTest::newRow("model") << onTheModel;
        QTest::newRow("memory") << liveInMemory;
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
                                   10'000);
        const QList<double> failures = result.events.secondsOf(EventKind::Fail);
        QVERIFY(failures.size() == 2 && failures[1] - failures[0] >= 43);
        QCOMPARE(result.counts(), QList<Count>({3, 2, 1, 0, 0, 4}));
    }

    void refusesWhatDoesNotFit() {
        QCOMPARE(play("orders = {per_minute = [9], spacing = 'batch'}\nqueue.capacity = 5\nworkers.count = 0\naction = "
                      "[{at_s = 30, workers = 2}]",
                      10'000)
                     .counts(),
                 QList<Count>({9, 5, 0, 0, 4, 5}));
    }

    void aCrashUsesUpAnAttemptOrLosesTheOrder() {
        const std::string crash =
            "orders.waiting = 1\nworkers.per_minute = 1\naction = [{at_s = 30, crash_worker = 1}]\n";
        QCOMPARE(play(crash.c_str(), 10'000).counts(), QList<Count>({1, 1, 0, 0, 0, 2}));
        QCOMPARE(play((crash + "queue.acknowledgements = false").c_str(), 10'000).counts(),
                 QList<Count>({1, 0, 0, 1, 0, 1}));
    }

    void aSlowWorkerKeepsItsOrder() {
        QCOMPARE(play("orders.waiting = 1\nworkers = {count = 2, per_minute = 0.4}\nqueue.lease_s = 1", 60).counts(),
                 QList<Count>({1, 1, 0, 0, 0, 1}));
    }

    void countsRightlyAtAnySpeed() {
        const char* toml = "minutes = 9\norders.per_minute = 7\nworkers = {count = 2, per_minute = 13}\n"
                           "outage = [{at_s = 61, for_s = 200}]";
        const auto rowsOf = [](const ChunkedList<MinuteRow>& minutes) {
            QList<Count> numbers;
            for (std::size_t index = 0; index < minutes.size(); ++index) {
                numbers << minutes[index].arrived << minutes[index].done << minutes[index].backlog;
            }
            return numbers;
        };
        const Played expected(toml);
        for (const double speed : {1e5, 1e9}) {
            const Result result = play(toml, speed);
            QCOMPARE(rowsOf(result.minutes), rowsOf(expected.model.statistics().table(expected.model.now())));
            QVERIFY(std::abs(result.totals.waits.meanSeconds() - expected.totals().waits.meanSeconds()) < 0.5);
        }
    }

    void endsWhenItsTimeIsUpInAnOutage() {
        const char* toml = "minutes = 3\norders.per_minute = 4\noutage = [{at_s = 120, for_s = 900}]";
        for (const double speed : {0.0, 1e6}) {
            const Totals totals = play(toml, speed).totals;
            QCOMPARE(QList<Count>({totals.arrived, totals.done, totals.waits.stillWaiting}), QList<Count>({12, 8, 4}));
            QVERIFY(std::abs(toSeconds(totals.waits.longest) - 60) < 0.5);
        }
    }

    void resendsEveryDeadLetterOnce() {
        // Half of them die again, while the rest are still being sent.
        const char* toml = "orders.waiting = 2600\nworkers = {count = 4, per_minute = 60000, failure = 0.5}\n"
                           "queue.attempts = 1\naction = [{at_s = 30, resend = 'all'}]";
        const Result result = play(toml);
        QCOMPARE(result.counts(), Result({Played(toml).totals(), {}}).counts());
        const QList<Count> resent = result.events.idsOf(EventKind::Resend);
        QVERIFY(resent.size() > 1100 && QSet(resent.begin(), resent.end()).size() == resent.size());
    }

    void goesOnWhenABusyTaxiLeavesDuringABacklog() {
        const char* toml = "orders.per_minute = [50]\nworkers.count = 3\naction = [{at_s = 9, workers = 1}]";
        QCOMPARE(play(toml, 1e4).totals.done, 50);
        QCOMPARE(play(toml).totals.done, 50);
    }

    void aRetryWaitsForTheRunsClockHoweverFarThatLags() {
        const char* toml = "minutes = 1\norders = {waiting = 2, broken = 1.0}\nqueue.retry_after_s = 100\n"
                           "workers.per_minute = 60\naction = [{at_s = 5, rush = 40}]";
        QCOMPARE(play(toml, 1e9).counts(), QList<Count>({42, 0, 0, 0, 0, 42}));
    }

    void crashesAtRandomAsTheModelDoes() {
        const char* toml = "orders.waiting = 40\nworkers = {count = 3, crash = 0.4}";
        QCOMPARE(play(toml, 1e6).counts(), Result({Played(toml).totals(), {}}).counts());
    }

    void aRepairedOrderStartsAfresh() {
        const Result result = play("orders = {waiting = 1, broken = 1.0}\nworkers.per_minute = "
                                   "600\nqueue.retry_after_s = 0\naction = [{at_s = 50, resend = 'all'}]",
                                   10'000);
        QCOMPARE(result.counts(), QList<Count>({1, 1, 0, 0, 0, 4}));
        QCOMPARE(result.invoiced(), QList<Count>{7001});
    }
};

const bool bothQueuesTest = registered<BothQueuesTest>();

} // namespace ql::test

#include "both_queues_test.moc"
