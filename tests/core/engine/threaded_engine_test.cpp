#include "core/engine/threaded_engine.h"
#include "core/files/scenario_file.h"
#include "core/os/this_thread.h"
#include "tests/support/arbitrary.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDir>

#include <map>
#include <set>

namespace ql::test {

/// Notes which thread made which invoice.
class InvoiceNotes final : public EventHandler<Delivery> {
public:
    void handleEvent(const Delivery& delivery) override {
        const std::scoped_lock lock(mutex);
        threadsOf[delivery.worker].insert(os::thisThreadId());
        orders.insert(delivery.order.id);
    }

    std::mutex mutex;
    std::map<WorkerId, std::set<std::uint64_t>> threadsOf;
    std::multiset<OrderId> orders;
};

class ThreadedEngineTest : public QObject {
    Q_OBJECT

    static ThreadedEngine::State start(const Scenario& scenario, Pace pace) { return {Run(Model(scenario)), pace}; }

private slots:
    void lockstepGivesTheEventsOfInline() {
        QVERIFY(forAll([] {
            const Scenario scenario = anyScenario();
            EventList events;
            InvoiceNotes invoices;
            ThreadedEngine(TurnTaking::Lockstep, start(scenario, Pace::unpaced()), &invoices, &events).finish();
            const Played expected(scenario);
            require(events.all == expected.events.all, "the same events");
            require(std::ssize(invoices.orders) == expected.totals().done + expected.totals().billedTwice,
                    "every invoice");
        }));
    }

    void aPromotedFollowerLeadsBetweenSelectAndTake() {
        EventList events;
        const Scenario scenario = parseScenario("orders.waiting = 1\nworkers.count = 2");
        ThreadedEngine(TurnTaking::Lockstep, start(scenario, Pace::unpaced()), nullptr, &events).finish();
        QStringList seen;
        for (const Event& event : events.all) {
            seen << QString::fromStdString(std::string(nameOf(event.kind))) + QString::number(event.worker);
        }
        QCOMPARE(seen.join(' '), "stock0 join1 join2 lead1 follow2 select1 lead2 take1 start1 done1 follow1");
    }

    void eachTaxiMakesItsInvoicesOnItsOwnThread() {
        const Scenario scenario = parseScenario("orders.waiting = 90\nworkers.count = 3");
        InvoiceNotes invoices;
        ThreadedEngine(TurnTaking::Lockstep, start(scenario, Pace::unpaced()), &invoices, nullptr).finish();
        std::set threads{os::thisThreadId()};
        for (auto& [worker, used] : invoices.threadsOf) {
            QCOMPARE(used.size(), 1U);
            threads.merge(used);
        }
        QCOMPARE(threads.size(), 4U);
    }

    void namesItsThreads() {
        if (!QDir("/proc/self/task").exists()) {
            QSKIP("This system does not list threads under /proc.");
        }
        ThreadedEngine engine(TurnTaking::Live,
                              start(parseScenario("minutes = 9\nworkers.count = 2"), Pace::playing({}, 1)), nullptr,
                              nullptr);
        for (const auto& [actor, name] : {std::pair<WorkerId, QByteArray>{0, "producer\n"}, {2, "taxi-2\n"}}) {
            QVERIFY(eventually([&engine, id = actor] { return engine.osThreadId(id) != 0; }));
            QFile comm(QString("/proc/self/task/%1/comm").arg(engine.osThreadId(actor)));
            QVERIFY(comm.open(QIODevice::ReadOnly));
            QCOMPARE(comm.readAll(), name);
        }
    }

    void liveKeepsTheInvariantsWhileWorkersComeAndGo() {
        QVERIFY(forAll([] {
            const Scenario scenario = anyScenario();
            InvoiceNotes invoices;
            EventList events;
            const Pace pace = coinFlip() ? Pace::unpaced() : Pace::playing({}, 20'000);
            ThreadedEngine engine(TurnTaking::Live, start(scenario, pace), &invoices, &events);
            std::string broken;
            bool isOver = false;
            require(eventually([&] {
                        engine.inspect([&](const ThreadedEngine::State& state) {
                            broken = state.run.steps() > 0 ? brokenInvariant(state.run.model()) : "";
                            isOver = state.run.isOver();
                        });
                        return isOver || !broken.empty();
                    }),
                    "the run ends");
            require(broken.empty(), broken);
            const Totals totals = engine.finish().model().totals();
            require(std::ssize(invoices.orders) == totals.done + totals.billedTwice, "every invoice");
            require(std::ranges::is_sorted(events.all, {}, &Event::time), "time runs forwards");
        }));
    }

    void liveDoesEachOrderOnce() {
        const Scenario scenario = parseScenario("orders.per_minute = [3000, 3000]\nworkers.count = 8");
        InvoiceNotes invoices;
        ThreadedEngine(TurnTaking::Live, start(scenario, Pace::unpaced()), &invoices, nullptr).finish();
        QCOMPARE(invoices.orders.size(), 6000U);
        QCOMPARE(std::set(invoices.orders.begin(), invoices.orders.end()).size(), 6000U);
    }

    void liveDoesRealWorkSideBySide() {
        // Each invoice waits for the other, so this ends only if no lock is held meanwhile.
        struct Meeting final : EventHandler<Delivery> {
            void handleEvent(const Delivery& /*delivery*/) override {
                ++arrived;
                met += eventually([this] { return arrived == 2; }) ? 1 : 0;
            }
            std::atomic<int> arrived = 0;
            std::atomic<int> met = 0;
        } meeting;
        const Scenario scenario = parseScenario("orders.waiting = 2\nworkers.count = 2");
        ThreadedEngine(TurnTaking::Live, start(scenario, Pace::unpaced()), &meeting, nullptr).finish();
        QCOMPARE(meeting.met.load(), 2);
    }

    void stopsFromAnyState() {
        // At the slow pace, a thread that slept out its wait would hold this test up for hours.
        QVERIFY(forAll([] {
            const Scenario scenario = anyScenario();
            const auto rule = coinFlip() ? TurnTaking::Live : TurnTaking::Lockstep;
            ThreadedEngine engine(rule, start(scenario, Pace::playing({}, 20'000)), nullptr, nullptr);
            const Count steps = between(0, 200);
            bool isThere = false;
            require(eventually([&] {
                        engine.inspect([&](const ThreadedEngine::State& state) {
                            isThere = state.run.steps() >= steps || state.run.isOver();
                        });
                        return isThere;
                    }),
                    "the run gets there");
            const bool pauses = coinFlip();
            engine.change([pauses](ThreadedEngine::State& state) {
                const Duration now = state.run.model().now();
                state.pace = pauses ? Pace::paused(now) : Pace::playing(now, 0.0001);
            });
        }));
    }

    void reportsWhatTheHandlerThrows() {
        struct FullDisk final : EventHandler<Delivery> {
            void handleEvent(const Delivery& /*delivery*/) override { throw std::runtime_error("disk full"); }
        } handler;
        for (const auto rule : {TurnTaking::Lockstep, TurnTaking::Live}) {
            ThreadedEngine engine(rule, start(parseScenario("orders.waiting = 50\nworkers.count = 4"), Pace::unpaced()),
                                  &handler, nullptr);
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, engine.finish());
        }
    }
};

const bool threadedEngineTest = registered<ThreadedEngineTest>();

} // namespace ql::test

#include "threaded_engine_test.moc"
