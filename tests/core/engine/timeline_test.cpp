#include "core/engine/timeline.h"
#include "core/engine/twin_run.h"
#include "core/files/scenario_file.h"
#include "tests/support/arbitrary.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace ql::test {

class TimelineTest : public QObject {
    Q_OBJECT

    static void quietly(Duration /*reached*/) {}

    static void lookAhead(Timeline& timeline) {
        timeline.lookAhead(RunSummary(Snapshot(timeline.at({}, quietly), {})), quietly);
    }

private slots:
    void everyRewindEqualsTheOriginalState() {
        QVERIFY(forAll([] {
            Scenario scenario = anyScenario();
            scenario.minutes = between(1, 30); // Long enough for several checkpoints.
            Timeline timeline(scenario);
            Run original = timeline.at({}, quietly);
            lookAhead(timeline);

            const auto instants = [](const Run& run) { return run.journal().instants; };
            while (!original.isOver()) {
                const Count target = instants(original) + between(1, 400);
                original.advanceWhile([&](const Turn&) { return instants(original) < target; });
                if (!original.isOver()) {
                    require(timeline.whenReaching(&Journal::instants, target, {}, quietly) == original,
                            "equal at an instant");
                }
                const Duration time = original.model().now() + std::chrono::seconds{between(1, 60)};
                original.advanceTo(time);
                require(timeline.at(time, quietly) == original, "equal at a time");
            }
        }));
    }

    void staysExactOnceItHasThinnedItsCheckpoints() {
        Timeline timeline(
            parseScenario("minutes = 3000\norders = {per_minute = 70, spacing = 'random'}\nworkers.count = 4"));
        Run original = timeline.at({}, quietly);
        lookAhead(timeline);
        for (const int minute : {1, 700, 2999}) {
            original.advanceTo(oneMinute * minute);
            QVERIFY(timeline.at(oneMinute * minute, quietly) == original);
        }
        const auto& points = original.journal().trace.points();
        QVERIFY(points.size() <= 1024);
        QCOMPARE(std::ranges::max(points, {}, &BacklogTrace::Point::high).high, original.model().totals().peakBacklog);
    }

    void aSeekToAMinutesEndAgreesWithTheTable() {
        Timeline timeline(parseScenario("orders.per_minute = [40, 40, 10]"));
        lookAhead(timeline);
        QCOMPARE(timeline.at(oneMinute, quietly).model().totals().backlog, 25);
        QCOMPARE(timeline.at(oneMinute * 2, quietly).model().totals().backlog, 50);
    }

    void looksOnlyALittleAheadInAnEndlessRun() {
        for (const char* cause : {"orders_per_minute = 5", "outage = true", "workers = 0"}) {
            Timeline timeline(parseScenario(QString("orders.waiting = 99\n[[action]]\nat_s = 30\n") + cause));
            lookAhead(timeline);
            QCOMPARE(timeline.furthest().model().now(), oneMinute * 10);
        }
    }

    void tellsAnOrdersStory() {
        Timeline timeline(parseScenario("orders = {per_minute = [1], broken = 1}\nqueue.attempts = 2"));
        lookAhead(timeline);
        QStringList story;
        for (const Event& event :
             timeline.storyOf(1, timeline.at(std::chrono::seconds{10}, quietly).steps(), quietly)) {
            story << QString::fromStdString(std::string(nameOf(event.kind))) + QString::number(toSeconds(event.time));
        }
        QCOMPARE(story.join(' '), "arrive0 take0 start0 fail4 return9 take9 start9");
    }

    void theVariantRunsTheSameLunchWithAQueue() {
        TwinRun variant(
            std::make_shared<const Scenario>(parseScenario("orders.per_minute = [40, 40, 10]\nqueue.enabled = false")),
            withQueue);
        QCOMPARE(variant.snapshotAt(oneMinute * 4).totals.backlog, 30);
        QCOMPARE(variant.snapshotAt(oneMinute * 3).totals.backlog, 45);
        QCOMPARE(variant.snapshotAt(oneMinute * 3).totals.rejected, 0);
    }
};

const bool timelineTest = registered<TimelineTest>();

} // namespace ql::test

#include "timeline_test.moc"
