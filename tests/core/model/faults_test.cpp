#include "core/engine/inline_engine.h"
#include "core/files/scenario_file.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <numeric>

namespace ql::test {

/// Each thing that can go wrong, on a case small enough to work out by hand. An attempt takes 4 s.
class FaultsTest : public QObject {
    Q_OBJECT

    using Seconds = QList<double>;
    using Ids = QList<Count>;

private slots:
    void retriesDoubleTheirDelay() {
        const Played run("orders = {waiting = 1, broken = 1}");
        QCOMPARE(run.events.secondsOf(EventKind::Fail), Seconds({4, 13, 27}));
        QCOMPARE(run.events.secondsOf(EventKind::Dead), Seconds({27}));
        QCOMPARE(run.model.broker().deadLetters()[0].cause, Cause::MissingNumber);
        QCOMPARE(run.totals().attempts, 3);
    }

    void retriesKeepAFixedDelay() {
        const Played run("orders = {waiting = 1, broken = 1}\nqueue.backoff = 'fixed'");
        QCOMPARE(run.events.secondsOf(EventKind::Fail), Seconds({4, 13, 22}));
    }

    void jitterSpreadsDelaysAroundTheirMean() {
        const Played run("orders = {waiting = 2000, broken = 1}\nqueue = {jitter = true, attempts = 2}");
        Seconds delays;
        for (const Event& failure : run.events.ofKind(EventKind::Fail)) {
            if (failure.order.attempts == 1) {
                delays << toSeconds(Duration{failure.value});
            }
        }
        const auto [shortest, longest] = std::ranges::minmax(delays);
        QVERIFY(shortest >= 2.5 && shortest < 2.6 && longest > 7.4 && longest < 7.5);
        QVERIFY(std::abs(std::accumulate(delays.begin(), delays.end(), 0.0) / 2000 - 5) < 0.1);
    }

    void aFailedOrderBlocksNobodyAndRejoinsAtTheBack() {
        const Played run("orders.per_minute = [5]\norders.spacing = 'batch'\nqueue.attempts = 2\n"
                         "[[action]]\nat_s = 0\nbroken_orders = 1");
        QCOMPARE(run.events.idsOf(EventKind::Take), Ids({1, 2, 3, 4, 5, 6, 1}));
    }

    void deadLetterShareIsFailureToThePowerOfAttempts() {
        for (const int attempts : {1, 2, 4}) {
            Model model(parseScenario(
                QString("orders.waiting = 100000\nworkers.failure = 0.4\nqueue.attempts = %1").arg(attempts)));
            runInline(model);
            const double expected = 100'000 * std::pow(0.4, attempts);
            QVERIFY(std::abs(static_cast<double>(model.totals().dead) - expected) < 4 * std::sqrt(expected));
        }
    }

    void aRepairedOrderGetsFreshAttempts() {
        const Played run("orders = {waiting = 3, broken = 1}\nqueue.attempts = 1\n"
                         "[[action]]\nat_s = 20\nresend = 2\nnumber = 42\n"
                         "[[action]]\nat_s = 21\ndiscard = [1]\n"
                         "[[action]]\nat_s = 22\nresend = 'all'");
        const auto done = run.events.ofKind(EventKind::Done);
        QCOMPARE(done.size(), 2U);
        QCOMPARE(done[0].order.number, 42);
        QCOMPARE(done[1].order.number, 7003);
        QCOMPARE(run.totals().dead, 1);
        QVERIFY(run.model.broker().deadLetters().empty());

        const Played again("orders.waiting = 1\nworkers.failure = 1\n[[action]]\nat_s = 100\nresend = 1");
        QCOMPARE(again.events.secondsOf(EventKind::Fail), Seconds({4, 13, 27, 104, 113, 127}));
    }

    void anOutagePausesWorkAndLosesNothing() {
        const Played run("orders.waiting = 3\n[[outage]]\nat_s = 5\nfor_s = 600\n[[outage]]\nat_s = 100\nfor_s = 10");
        QCOMPARE(run.events.secondsOf(EventKind::Done), Seconds({4, 608, 612}));
        QCOMPARE(run.events.idsOf(EventKind::Done), Ids({1, 2, 3}));
        QCOMPARE(run.totals().attempts, 3);
    }

    void workThatEndsAsAnOutageBeginsIsDone() {
        const Played run(
            "orders.waiting = 2\n[[action]]\nat_s = 4\noutage = true\n[[action]]\nat_s = 10\noutage = false");
        QCOMPARE(run.events.secondsOf(EventKind::Done), Seconds({4, 14}));
    }

    void aBusyWorkerFinishesBeforeItLeaves() {
        const Played run("orders.waiting = 4\nworkers.count = 2\n[[action]]\nat_s = 1\nremove_worker = 1");
        QCOMPARE(run.events.secondsOf(EventKind::Leave), Seconds({4}));
        QCOMPARE(run.events.secondsOf(EventKind::Done), Seconds({4, 4, 8, 12}));
    }

    void aFullQueueFollowsItsRule() {
        const auto play = [](const char* rule) {
            return Played(parseScenario(QString("orders = {per_minute = [5], spacing = 'batch'}\n"
                                                "queue = {capacity = 2, when_full = '%1'}")
                                            .arg(rule)));
        };
        QCOMPARE(play("refuse").events.idsOf(EventKind::Done), Ids({1, 2}));
        QCOMPARE(play("refuse").totals().rejected, 3);
        QCOMPARE(play("refuse").totals().peakBacklog, 2);
        QCOMPARE(play("drop_oldest").events.idsOf(EventKind::Done), Ids({4, 5}));
        QCOMPARE(play("drop_oldest").totals().rejected, 3);
        QCOMPARE(play("wait").events.idsOf(EventKind::Done), Ids({1, 2, 3, 4, 5}));
        QCOMPARE(play("wait").events.secondsOf(EventKind::Admit), Seconds({0, 4, 8}));
    }

    void withNoQueueGuestsGiveUp() {
        const Played run("orders = {per_minute = [5], spacing = 'batch'}\nqueue = {enabled = false, timeout_s = 10}");
        QCOMPARE(run.events.idsOf(EventKind::Done), Ids({1, 2, 3}));
        QCOMPARE(run.events.secondsOf(EventKind::Reject), Seconds({10, 10}));
        QCOMPARE(run.totals().lostRevenue, Bill(4).total() + Bill(5).total());
    }

    void retentionExpiresWaitingOrders() {
        const Played run("orders.waiting = 5\nqueue.retention_s = 345600\n[[outage]]\nat_s = 1\nfor_s = 400000");
        QCOMPARE(run.events.secondsOf(EventKind::Expire), Seconds(4, 345600));
        QCOMPARE(run.totals().expired, 4);
        QCOMPARE(run.totals().done, 1);
    }

    void aCrashedOrderReturnsAfterItsLease() {
        const Played run("orders.waiting = 1\n[[action]]\nat_s = 1\ncrash_worker = 1");
        QCOMPARE(run.events.secondsOf(EventKind::Restart), Seconds({11}));
        QCOMPARE(run.events.secondsOf(EventKind::Done), Seconds({35}));
        QCOMPARE(run.totals().attempts, 2);
    }

    void withNoAcknowledgementsACrashLosesTheOrder() {
        const Played run("orders.waiting = 2\nqueue.acknowledgements = false\n[[action]]\nat_s = 1\ncrash_worker = 1");
        QCOMPARE(run.events.idsOf(EventKind::Lose), Ids({1}));
        QCOMPARE(run.events.secondsOf(EventKind::Done), Seconds({15}));
        QCOMPARE(run.totals().lost, 1);
    }

    void anOrderThatCrashesEveryWorkerEndsDead() {
        const Played run("orders.waiting = 1\nworkers.crash = 1");
        QCOMPARE(run.events.ofKind(EventKind::Crash).size(), 3U);
        QCOMPARE(run.model.broker().deadLetters()[0].cause, Cause::Crashed);
    }

    void onlyAnIdempotentConsumerBillsOnce() {
        const Played safe("orders.waiting = 3\nqueue.duplicates = 1");
        QCOMPARE(safe.totals().duplicates, 3);
        QCOMPARE(safe.totals().billedTwice, 0);
        const Played careless("orders.waiting = 3\nqueue.duplicates = 1\nworkers.idempotent = false");
        QCOMPARE(careless.totals().billedTwice, 3);
        QCOMPARE(careless.totals().done, 3);
    }

    void reorderingMovesAnOrderByOnePlace() {
        QCOMPARE(Played("orders.waiting = 5\nqueue.reorder = 1").events.idsOf(EventKind::Done), Ids({2, 1, 4, 3, 5}));
    }

    void aRushAddsAnOrderEachSecond() {
        QCOMPARE(Played("[[action]]\nat_s = 7\nrush = 3").events.secondsOf(EventKind::Arrive), Seconds({7, 8, 9}));
    }
};

const bool faultsTest = registered<FaultsTest>();

} // namespace ql::test

#include "faults_test.moc"
