#include "core/engine/interleaving.h"
#include "core/files/scenario_file.h"
#include "tests/support/suite.h"

namespace ql::test {

/// Every interleaving of the real model: 3 taxis, 2 gates and 4 orders.
class InterleavingTest : public QObject {
    Q_OBJECT

    static constexpr Count noLimit = 100'000'000;

    static Scenario airport() { return parseScenario("orders = {per_minute = [4], gates = 2}\nworkers.count = 3"); }

    static void requireNoFault(const Scenario& scenario, Allowance allowance, Count fewestStates) {
        const SearchResult result = searchForFault<Interleaving<Model>>({scenario, allowance}, noLimit);
        qInfo("%lld states", static_cast<long long>(result.states));
        QCOMPARE(static_cast<int>(result.fault.value_or(Fault{99})), 99);
        QVERIFY(result.isComplete && result.states > fewestStates);
    }

private slots:
    void noFaultWithATaxiRemovedAndAShutdownAtAnyPoint() {
        Scenario scenario = airport();
        for (const Rank rank : {Rank::FirstInFirstOut, Rank::LastInFirstOut, Rank::FirstAwake}) {
            scenario.pool.rank = rank;
            requireNoFault(scenario, {.removals = 1, .shutdowns = 1}, 10'000);
        }
    }

    void noFaultWithACrashAtAnyPoint() { requireNoFault(airport(), {.crashes = 1}, 10'000); }

    void eachSafeguardPreventsItsFault() {
        const std::initializer_list<std::pair<Fault, void (*)(Scenario&)>> cases{
            {Fault::TakenTwice, [](Scenario& s) { s.pool.safeguards.suspendsHandle = false; }},
            {Fault::Unwatched, [](Scenario& s) { s.pool.safeguards.promotesFirst = false; }},
            {Fault::LostWakeUp, [](Scenario& s) { s.pool.safeguards.joinsAtomically = false; }},
            {Fault::LostOrder, [](Scenario& s) { s.queue.acknowledgements = false; }},
            {Fault::BilledTwice, [](Scenario& s) { s.workers.idempotent = false; }}};
        for (const auto& [fault, switchOff] : cases) {
            Scenario scenario = airport();
            switchOff(scenario);
            const SearchResult result = searchForFault<Interleaving<Model>>({scenario, {.crashes = 1}}, noLimit);
            QCOMPARE(result.fault, fault);

            Interleaving<Run> replay(scenario, {.crashes = 1});
            for (const Move& move : result.way) {
                QVERIFY(!replay.fault() && std::ranges::count(replay.moves(), move) == 1);
                replay.make(move);
            }
            QCOMPARE(replay.fault(), fault);
        }
    }

    void findsADeadlock() {
        // A producer that waits for room is never given its turn here, so its order is stuck for good.
        const Scenario stuck = parseScenario("orders.per_minute = [2]\nqueue = {capacity = 1, when_full = 'wait'}");
        QCOMPARE(searchForFault<Interleaving<Model>>({stuck, {}}, noLimit).fault, Fault::Deadlock);
    }
};

const bool interleavingTest = registered<InterleavingTest>();

} // namespace ql::test

#include "interleaving_test.moc"
