#include "core/files/scenario_file.h"
#include "core/live/live_run.h"
#include "core/model/feasibility.h"
#include "tests/support/arbitrary.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QFile>

namespace ql::test {

class LiveRunTest : public QObject {
    Q_OBJECT

    /// Second copies are outside the backlog, and cannot be told apart in the counts of a snapshot.
    static bool accountsForEveryOrder(const Snapshot& seen) {
        const Count found = seen.held + seen.waiting + seen.handedOver + seen.delayed + seen.inTaxis();
        const Totals& totals = seen.totals;
        return totals.arrived == totals.done + totals.dead + totals.losses() + totals.backlog &&
               (seen.scenario->queue.duplicates > 0 ? found >= totals.backlog : found == totals.backlog);
    }

    [[nodiscard]] static bool comesToRest(LiveRun& run) {
        return eventually([&run] { return !run.isBusy(); });
    }

private slots:
    void keepsTheInvariantsWhileWorkersComeAndGo() {
        QVERIFY(forAll([] {
            EventList events;
            LiveRun run({anyScenario(), coinFlip() ? Pace::unpaced() : Pace::playing({}, 20'000), nullptr, &events});
            run.waitForCommands();
            bool isWell = true;
            require(eventually([&] {
                        const Snapshot seen = run.snapshot();
                        isWell = accountsForEveryOrder(seen) &&
                                 std::ranges::count(seen.taxis, Role::Leader, &TaxiView::role) <= 1;
                        return seen.isOver || !isWell;
                    }),
                    "the run ends");
            require(isWell, "every order is somewhere, and at most one taxi leads");
            run.stop();
            require(std::ranges::is_sorted(events.all, {}, &Event::time), "time runs forwards");
        }));
    }

    void endsAsSoonAsTheLastOrderIsDone() {
        for (int run = 0; run < 20; ++run) { // At this pace, the end of the minute is ten minutes away.
            LiveRun live({parseScenario("orders.waiting = 2\nworkers = {count = 2, per_minute = 600000}"),
                          Pace::playing({}, 0.1)});
            QVERIFY(live.waitForEnd(oneMinute));
        }
    }

    void endsWithNobodyWatching() {
        QVERIFY(forAll([] {
            Scenario scenario = anyScenario();
            if (coinFlip()) {
                scenario.workers.crash = 0.3;
            }
            Scenario untimed = scenario;
            untimed.minutes.reset();
            // An action may stop all work for good, and then a race decides whether any order is left.
            if (scenario.actions.empty() && !findEndlessness(untimed)) {
                scenario = untimed;
            }
            LiveRun run({scenario, coinFlip() ? Pace::unpaced() : Pace::playing({}, 1e6)});
            require(run.waitForEnd(oneMinute), "the run ends");
        }));
    }

    void aDispatcherGoesOnWhenItsOnlyTaxiRestarts() {
        LiveRun run({parseScenario(
                         "orders.per_minute = [6]\npool.kind = 'dispatcher'\naction = [{at_s = 5, crash_worker = 1}]"),
                     Pace::playing({}, 1e4)});
        QVERIFY(run.waitForEnd(oneMinute));
        QCOMPARE(run.snapshot().totals.done, 6);
    }

    void stopsFromAnyState() {
        // At the slow pace, a thread that slept out its wait would hold this test up for hours.
        QVERIFY(forAll([] {
            LiveRun run({anyScenario(), Pace::playing({}, 20'000)});
            const Count steps = between(0, 200);
            require(eventually([&] { return run.snapshot().steps >= steps || run.snapshot().isOver; }),
                    "it gets there");
            coinFlip() ? run.pause() : run.play(0.0001);
        }));
    }

    void stepsFromInstantToInstant() {
        LiveRun run({parseScenario("orders.per_minute = [6]\nworkers.count = 2")});
        QVERIFY(comesToRest(run));
        QStringList seen;
        for (int step = 0; step < 4; ++step) {
            const Snapshot now = run.snapshot();
            const auto leader = std::ranges::find(now.taxis, Role::Leader, &TaxiView::role);
            seen << QString("%1 s: %2 busy, %3 leads").arg(toSeconds(now.time)).arg(now.inTaxis()).arg(leader->id);
            run.step();
            QVERIFY(comesToRest(run));
        }
        QCOMPARE(seen, QStringList({"0 s: 0 busy, 1 leads", "0 s: 1 busy, 2 leads", "4 s: 0 busy, 2 leads",
                                    "10 s: 1 busy, 1 leads"}));
    }

    void takesCommandsWhilePausedAndAfterItsEnd() {
        LiveRun run({parseScenario("orders.waiting = 2")});
        run.act({Command::Kind::SetWorkers, 3});
        run.act({Command::Kind::CrashWorker, 1});
        QVERIFY(comesToRest(run));
        const Snapshot paused = run.snapshot();
        QVERIFY(paused.taxi(1)->duty == Duty::Crashed && paused.taxi(2)->holdsLead && paused.waiting == 2);
        QCOMPARE(paused.scenario->actions.size(), 2U);
        run.play(1e6);
        QVERIFY(eventually([&] { return run.snapshot().isOver; }));
        run.act({Command::Kind::StartRush, 5});
        QVERIFY(eventually([&] { return run.snapshot().isOver; }));
        QCOMPARE(run.snapshot().totals.done, 7);
        QVERIFY(run.snapshot().time < oneMinute);
    }

    void namesItsThreads() {
        if (!QFile::exists("/proc/self/task")) {
            QSKIP("This system does not list threads under /proc.");
        }
        LiveRun run({parseScenario("workers.count = 2")});
        run.waitForCommands();
        for (const auto& [actor, name] : {std::pair<WorkerId, QByteArray>{0, "producer\n"}, {2, "taxi-2\n"}}) {
            QFile comm(QString("/proc/self/task/%1/comm").arg(run.osThreadId(actor)));
            QVERIFY(comm.open(QIODevice::ReadOnly));
            QCOMPARE(comm.readAll(), name);
        }
    }

    void reportsWhatTheListenerThrows() {
        struct FullDisk final : EventSink {
            void record(const Event& event) override {
                if (event.kind == EventKind::Lead && event.value != 0) {
                    throw std::runtime_error("disk full");
                }
            }
        } listener;
        LiveRun run({parseScenario("orders.waiting = 9\nworkers.count = 3"), Pace::unpaced(), nullptr, &listener});
        QVERIFY(run.waitForEnd(std::chrono::minutes{1}));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, static_cast<void>(run.snapshot()));
    }
};

const bool liveRunTest = registered<LiveRunTest>();

} // namespace ql::test

#include "live_run_test.moc"
