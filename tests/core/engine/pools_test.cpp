#include "core/engine/player.h"
#include "core/engine/pool_comparison.h"
#include "core/engine/threaded_engine.h"
#include "core/files/scenario_file.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace ql::test {

/// Gates, ranks and the dispatcher.
class PoolsTest : public QObject {
    Q_OBJECT

    static QList<Count> takers(const Played& run) {
        QList<Count> workers;
        for (const Event& event : run.events.ofKind(EventKind::Take)) {
            workers << event.worker;
        }
        return workers;
    }

private slots:
    void theRankDecidesWhoWorks() {
        QCOMPARE(takers(Played("orders.per_minute = [6]\nworkers.count = 3")), QList<Count>({1, 2, 3, 1, 2, 3}));
        QCOMPARE(takers(Played("orders.per_minute = [6]\nworkers.count = 3\npool.rank = 'lifo'")),
                 QList<Count>({1, 3, 1, 3, 1, 3}));
    }

    void aQuietGateDoesNotStarveBehindABusyOne() {
        const Played run("minutes = 20\norders = {per_minute = 60, gates = 2, first_gate = 0.95}");
        std::array<Duration, 2> longest{};
        for (const Event& event : run.events.ofKind(EventKind::Take)) {
            Duration& wait = longest.at(gateOf(run.model.scenario(), event.order.id));
            wait = std::max(wait, event.time - event.order.arrivedAt);
        }
        QVERIFY(longest[0] > oneMinute * 10 && longest[1] > Duration{} && longest[1] < std::chrono::seconds{30});
    }

    void eachHandleHasItsOwnHandler() {
        struct Tally final : EventHandler<Delivery> {
            void handleEvent(const Delivery& delivery) override { ids += delivery.order.id; }
            std::atomic<Count> ids = 0;
        };
        std::array<Tally, 3> tallies;
        HandlerTable<Delivery> handlers;
        for (HandleId handle = 0; handle < 3; ++handle) {
            handlers.attach(handle, tallies.at(handle));
        }
        // The odd orders come through the first gate. The crash sends one order by way of the retry timer.
        const Scenario scenario =
            parseScenario("orders = {waiting = 4, gates = 2}\n[[action]]\nat_s = 1\ncrash_worker = 1");
        ThreadedEngine(TurnTaking::Lockstep, {Run(Model(scenario)), Pace::unpaced()}, &handlers, nullptr).finish();
        QCOMPARE(QList<Count>({tallies[0].ids, tallies[1].ids, tallies[2].ids}), QList<Count>({2 + 1, 2 + 4, 1}));
    }

    void bothPoolsDoTheSameWorkAtDifferentCost() {
        const Scenario calm = parseScenario("orders.per_minute = [5]\nworkers.count = 2");
        const Scenario busy = parseScenario("orders.waiting = 100\nworkers.count = 2");
        const auto costs = [](const Totals& totals) {
            return QList<Count>{totals.handOvers, totals.promotions, totals.wakeUps};
        };
        // When calm, an order wakes the leader and its successor, or the dispatcher and a worker.
        QCOMPARE(costs(countWith(PoolKind::LeaderFollowers, calm)), QList<Count>({0, 5, 10}));
        QCOMPARE(costs(countWith(PoolKind::Dispatcher, calm)), QList<Count>({5, 0, 10}));
        QCOMPARE(countWith(PoolKind::Dispatcher, busy).handOvers, 100);
        QVERIFY(countWith(PoolKind::Dispatcher, busy).waits == countWith(PoolKind::LeaderFollowers, busy).waits);
    }

    void summarisesLatencies() {
        std::vector<Duration> waits;
        for (Count wait = 200; wait >= 1; --wait) {
            waits.emplace_back(wait);
        }
        const Latency latency = latencyOf(waits);
        QCOMPARE(QList<Count>({latency.samples, latency.median.count(), latency.slowest.count()}),
                 QList<Count>({200, 101, 198}));
    }

    void measuresLatencyOnlyForOrdersThatFindATaxiFree() {
        for (const PoolKind kind : {PoolKind::LeaderFollowers, PoolKind::Dispatcher}) {
            const Latency latency =
                measureWith(kind, parseScenario("minutes = 2\norders.per_minute = 10\nworkers.count = 30"));
            QCOMPARE(latency.samples, 20);
            QVERIFY(latency.median > Duration{});
        }
        QCOMPARE(measureWith(PoolKind::Dispatcher, parseScenario("orders.waiting = 5")).samples, 0);
    }

    void stepsOneTransitionAtATimeAndBack() {
        Player player(parseScenario("orders.waiting = 1\nworkers.count = 2"));
        for (const Line line : {Line::Promote, Line::Take, Line::Resume, Line::Process}) {
            player.step(StepSize::Transition);
            QVERIFY(eventually([&] { return !player.status().isBusy; }));
            QCOMPARE(player.snapshot().taxi(1)->line, line);
            QCOMPARE(player.snapshot().handles.at(0) == HandleState::Suspended, line != Line::Process);
        }
        player.stepBack(StepSize::Transition);
        player.stepBack(StepSize::Transition);
        QVERIFY(!player.status().isBusy);
        QCOMPARE(player.snapshot().taxi(1)->line, Line::Take);
    }
};

const bool poolsTest = registered<PoolsTest>();

} // namespace ql::test

#include "pools_test.moc"
