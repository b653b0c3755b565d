#include "core/files/scenario_file.h"
#include "core/run/snapshot.h"
#include "tests/support/arbitrary.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <map>

namespace ql::test {

namespace {

/// Keeps a list of all the waiting orders, which the model does without.
class WaitLedger final : public EventSink {
public:
    void record(const Event& event) override {
        const auto waiting = arrivals_.find(event.order.id);
        const bool leaves = event.kind == EventKind::Reject || event.kind == EventKind::Expire;
        if (event.kind == EventKind::Stock) {
            for (OrderId id = 1; id <= event.value; ++id) {
                arrivals_[id] = {};
            }
        } else if (event.kind == EventKind::Arrive) {
            arrivals_[event.order.id] = event.time;
        } else if (waiting != arrivals_.end() && (leaves || event.kind == EventKind::Take)) {
            if (!leaves || event.time > waiting->second) {
                ended_.add(event.time - waiting->second);
            }
            arrivals_.erase(waiting);
        }
    }

    [[nodiscard]] Waits at(Duration now) const {
        Waits all = ended_;
        for (const auto& [id, arrival] : arrivals_) {
            all.add(now - arrival);
            ++all.stillWaiting;
        }
        return all;
    }

private:
    std::map<OrderId, Duration> arrivals_;
    Waits ended_;
};

} // namespace

class WaitsTest : public QObject {
    Q_OBJECT

private slots:
    void countWhatIsStillWaiting_data() {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<double>("mean");
        QTest::addColumn<double>("longest");
        QTest::addColumn<int>("stillWaiting");
        const auto row = [](const char* name, const QByteArray& toml, double mean, double longest, int waiting) {
            QTest::newRow(name) << toml << mean << longest << waiting;
        };
        // 5 orders are done at once. The 95 from second 30 on, 6 s apart, have waited 570 s down to 6 s.
        row("outage", "minutes = 10\norders.per_minute = 10\noutage = [{at_s = 30, for_s = 6000}]", 95 * 288.0 / 100,
            570, 95);
        // Orders at 0, 20 and 40 s, and nobody works.
        const QByteArray idle = "minutes = 1\norders.per_minute = 3\nworkers.count = 0\n";
        row("held back", idle + "queue = {capacity = 1, when_full = 'wait'}", 40, 60, 3);
        row("refused", idle + "queue.capacity = 1", 60, 60, 1);
        row("dropped", idle + "queue = {capacity = 1, when_full = 'drop_oldest'}", 20, 20, 1);
        row("expired", idle + "queue.retention_s = 35", 30, 35, 1);
        row("timed out", idle + "queue.enabled = false", 10, 10, 0);
        row("handed over", "minutes = 1\norders.waiting = 2\nworkers.per_minute = 0.5\npool.kind = 'dispatcher'", 30,
            60, 1);
        row("the largest sum", "minutes = 1000000\norders.waiting = 100000000\nworkers.count = 0", 6e7, 6e7,
            100'000'000);
    }

    void countWhatIsStillWaiting() {
        QFETCH(const QByteArray, toml);
        const Waits waits = Played(toml.constData()).totals().waits;
        QTEST(waits.meanSeconds(), "mean");
        QTEST(toSeconds(waits.longest), "longest");
        QTEST(static_cast<int>(waits.stillWaiting), "stillWaiting");
    }

    void agreeWithAListOfAllOrdersAtEveryStep() {
        QVERIFY(forAll([] {
            Model model(anyScenario());
            WaitLedger ledger;
            for (Turn turn = model.nextTurn(); turn.exists(); turn = model.nextTurn()) {
                require(model.totalsAt(turn.due).waits == ledger.at(turn.due), "the waits differ");
                model.step(turn, turn.due, &ledger);
            }
        }));
    }

    void growBetweenEventsAndInAMinuteWithNoTake() {
        Run run{Model(parseScenario("minutes = 3\norders.waiting = 2\nworkers.count = 0"))};
        run.advanceTo(std::chrono::seconds{130});
        const Snapshot snapshot(run, std::chrono::seconds{130});
        QCOMPARE(toSeconds(snapshot.totals.waits.longest), 130);
        QCOMPARE(snapshot.minutes[1].waits.meanSeconds(), 120);
        QCOMPARE(toSeconds(snapshot.minutes[1].longestWait()), 120);
    }
};

const bool waitsTest = registered<WaitsTest>();

} // namespace ql::test

#include "waits_test.moc"
