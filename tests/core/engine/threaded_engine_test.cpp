#include "core/engine/inline_engine.h"
#include "core/engine/threaded_engine.h"
#include "core/files/scenario_file.h"
#include "core/os/this_thread.h"
#include "tests/support/arbitrary.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDir>

#include <map>
#include <set>
#include <thread>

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
    /// Qt relies on this, and MinGW by itself frees the variable first.
    void aThreadsVariablesOutliveTheirDestructors() {
        std::weak_ptr<int> watched;
        std::thread([&watched] {
            thread_local std::array<std::shared_ptr<int>, 8> owners;
            owners.fill(std::make_shared<int>());
            watched = owners.front();
        }).join();
        QVERIFY(watched.expired());
    }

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

    void lockstepStopsFromAnyState() {
        // At the slow pace, a thread that slept out its wait would hold this test up for hours.
        QVERIFY(forAll([] {
            LockstepEngine engine({Run(Model(anyScenario())), Pace::playing({}, 20'000)}, nullptr, nullptr);
            const Count steps = between(0, 200);
            bool isThere = false;
            require(eventually([&] {
                        engine.inspect([&](const LockstepEngine::State& state) {
                            isThere = state.run.steps() >= steps || state.run.isOver();
                        });
                        return isThere;
                    }),
                    "the run gets there");
            const bool pauses = coinFlip();
            engine.change([pauses](LockstepEngine::State& state) {
                const Duration now = state.run.model().now();
                state.pace = pauses ? Pace::paused(now) : Pace::playing(now, 0.0001);
            });
        }));
    }

    void inEveryEngineATaxiMakesItsInvoiceWhileItIsProcessing() {
        /// Knows from the events what each taxi has in hand.
        struct Witness final : EventSink, EventHandler<Delivery> {
            void record(const Event& event) override {
                const std::scoped_lock lock(mutex);
                if (event.worker != 0 && event.kind != EventKind::Retire && event.kind != EventKind::Join) {
                    inHand[event.worker] = event.kind == EventKind::Start ? event.order.id : 0;
                }
            }
            void handleEvent(const Delivery& delivery) override {
                std::this_thread::yield();
                const std::scoped_lock lock(mutex);
                ++(inHand[delivery.worker] == delivery.order.id ? whileProcessing : elsewhere);
            }
            std::mutex mutex;
            std::map<WorkerId, OrderId> inHand;
            Count whileProcessing = 0;
            Count elsewhere = 0;
        };
        QVERIFY(forAll([] {
            const Scenario scenario = anyScenario();
            const Count engine = between(0, 2);
            const Pace pace = coinFlip() ? Pace::unpaced() : Pace::playing({}, 1e6);
            Witness witness;
            Model model(scenario);
            if (engine == 2) {
                runInline(model, &witness, &witness);
            } else {
                model = ThreadedEngine(static_cast<TurnTaking>(engine), start(scenario, pace), &witness, &witness)
                            .finish()
                            .model();
            }
            require(witness.elsewhere == 0, "none is made by a leader or a follower");
            require(witness.whileProcessing == model.totals().done + model.totals().billedTwice, "one for each bill");
        }));
    }

    void aHandlerCanFailAnAttempt() {
        struct Fussy final : EventHandler<Delivery> {
            void handleEvent(const Delivery& delivery) override {
                if (delivery.order.id == 2 || delivery.order.attempts == 0) {
                    throw EventFailed();
                }
            }
        } handler;
        const Scenario scenario = parseScenario("orders.waiting = 3\nworkers.count = 2");
        Model model(scenario);
        runInline(model, nullptr, &handler);
        for (const Totals& totals :
             {model.totals(),
              ThreadedEngine(TurnTaking::Lockstep, start(scenario, Pace::unpaced()), &handler, nullptr)
                  .finish()
                  .model()
                  .totals(),
              ThreadedEngine(TurnTaking::Live, start(scenario, Pace::unpaced()), &handler, nullptr)
                  .finish()
                  .model()
                  .totals()}) {
            QCOMPARE(QList<Count>({totals.done, totals.dead, totals.attempts}), QList<Count>({2, 1, 2 + 3 + 2}));
        }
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
