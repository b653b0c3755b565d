#include "core/course/fewest_workers.h"
#include "core/engine/inline_engine.h"
#include "core/files/scenario_file.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace ql::test {

class FewestWorkersTest : public QObject {
    Q_OBJECT

    static Totals totalsWith(Scenario scenario, Count workers) {
        scenario.workers.count = workers;
        Model model(scenario);
        runInline(model);
        return model.totals();
    }

    /// The goal is a figure that some count reaches, so that it is seldom met or missed by all.
    static void agreesWithTryingEveryCount(const Scenario& scenario) {
        constexpr Count most = 24;
        const auto metric = static_cast<Metric>(between(0, metricCount - 1));
        Goal goal{metric, {}, {}};
        const bool wantsMore = (metric == Metric::Done) == (between(0, 4) > 0);
        (wantsMore ? goal.min : goal.max) = valueOf(metric, totalsWith(scenario, between(1, most))).value_or(0);

        Count expected = 1;
        while (expected <= most && !goal.isMetBy(totalsWith(scenario, expected))) {
            ++expected;
        }
        const Count found = std::min(findFewestWorkers({goal}, scenario).value_or(most + 1), most + 1);
        require(found == expected, std::string(nameOf(metric)) + " needs " + std::to_string(expected));
    }

    static Count countsTried(const Goal& goal, const char* toml, std::optional<Count> expected) {
        Count tried = 0;
        const auto found = findFewestWorkers({goal}, parseScenario(toml), [&tried](Count, Count) { ++tried; });
        return found == expected ? tried : -1;
    }

private slots:
    void findsTheSameAsTryingEveryCount() {
        QVERIFY(forAll([] {
            Scenario scenario = anyScenario();
            scenario.actions.resize(coinFlip() ? 0 : scenario.actions.size());
            agreesWithTryingEveryCount(scenario);
        }));
    }

    void bisectsOnlyWhereThatFindsTheSame() {
        QVERIFY(forAll([] {
            Scenario scenario = anyScenario();
            scenario.queue = {};
            scenario.orders.gates = 1;
            scenario.orders.broken = scenario.workers.failure = scenario.workers.crash = 0;
            std::erase_if(scenario.actions, [](const Action& action) {
                return action.command.kind != Command::Kind::SetOrderRate &&
                       action.command.kind != Command::Kind::StartRush;
            });
            agreesWithTryingEveryCount(scenario);
        }));
        // 200 taxis at 15 each.
        QCOMPARE(countsTried({Metric::Done, 3000, {}}, "minutes = 1\norders.waiting = 4000", 200), 8);
    }

    void findsACountThatMoreWorkersSpoil() {
        // Each taxi finishes 15 of the 100 orders in the minute.
        const Scenario scenario = parseScenario("minutes = 1\norders.waiting = 100");
        QCOMPARE(findFewestWorkers({{Metric::Done, 40, 50}}, scenario), 3);
    }

    void stopsOnceATaxiIsAlwaysSpare() {
        // An order every 2 s keeps two taxis busy.
        QCOMPARE(countsTried({Metric::Dead, 1, {}}, "minutes = 2\norders.per_minute = 30", std::nullopt), 3);
    }
};

const bool fewestWorkersTest = registered<FewestWorkersTest>();

} // namespace ql::test

#include "fewest_workers_test.moc"
