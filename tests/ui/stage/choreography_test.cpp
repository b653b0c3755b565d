#include "core/files/scenario_file.h"
#include "tests/support/suite.h"
#include "ui/stage/choreography.h"

namespace ql::test {

class ChoreographyTest : public QObject {
    Q_OBJECT

    /// Calls `look` for each frame of a run played at 60 frames a second.
    static void film(const QString& toml, int seconds,
                     const std::function<void(const Scene&, const StageLayout&)>& look) {
        Run run{Model(parseScenario(toml))};
        const StageLayout layout({1400, 400}, static_cast<int>(run.model().scenario().workers.count), {});
        Choreography choreography;
        for (int frame = 0; frame <= seconds * 60; ++frame) {
            const Duration time = Duration{std::chrono::seconds{frame}} / 60;
            run.advanceTo(time);
            look(choreography.advance(Snapshot(run, time), layout, {1.0 / 60, 1, frame == 0}), layout);
        }
    }

    static double distance(QPointF a, QPointF b) { return QLineF(a, b).length(); }

private slots:
    void taxisStayOnTheRoadAndApart() {
        for (const int taxis : {1, 4, 12, 13, 48, 64, 256}) {
            Run run{Model(parseScenario(QString("orders.waiting = 1000000\nworkers.count = %1").arg(taxis)))};
            const StageLayout layout({1000, 340}, taxis, {});
            for (int tenths = 0; tenths < 50; tenths += 7) {
                const std::chrono::milliseconds time{tenths * 100};
                run.advanceTo(time);
                const Scene scene = Choreography().advance(Snapshot(run, time), layout, {});
                QCOMPARE(std::ssize(scene.taxis), taxis);
                for (const TaxiSprite& one : scene.taxis) {
                    QVERIFY(layout.road.contains(one.point));
                    QCOMPARE(std::ranges::count_if(scene.taxis,
                                                   [&](const TaxiSprite& other) {
                                                       return distance(one.point, other.point) < layout.laneWidth * 0.7;
                                                   }),
                             1);
                }
            }
        }
    }

    void aTaxiThatIsStillTellingTheServerIsDrawn() {
        Run run{Model(parseScenario("orders.waiting = 2\nworkers.count = 2"))};
        run.advanceTo(std::chrono::seconds{1});
        Snapshot snapshot(run, std::chrono::seconds{1});
        QCOMPARE(snapshot.taxis[0].line, Line::Process);
        snapshot.taxis[0].order.reset();
        QCOMPARE(std::ssize(Choreography().advance(snapshot, StageLayout({1000, 340}, 2, {}), {}).taxis), 2);
    }

    void aTaxiDrivesOneSmoothLapWithinItsServiceTime() {
        QList<QPointF> way;
        film("minutes = 1\norders.waiting = 1", 5,
             [&](const Scene& scene, const StageLayout&) { way << scene.taxis.at(0).point; });
        double driven = 0;
        for (qsizetype frame = 1; frame < way.size(); ++frame) {
            QVERIFY(distance(way[frame], way[frame - 1]) < 40);
            driven += distance(way[frame], way[frame - 1]);
        }
        QVERIFY(std::abs(driven / StageLayout({1400, 400}, 1, {}).lane(0).length() - 1) < 0.02);
        QVERIFY(distance(way[4 * 60 + 6], way[0]) < 10);
    }

    void aBrokenOrderTravelsToTheRetryLaneAndThenToTheDeadLetters() {
        QStringList visits;
        film("minutes = 1\norders = {per_minute = [1], broken = 1}\nqueue.attempts = 2", 15,
             [&](const Scene& scene, const StageLayout& layout) {
                 const QList<std::pair<QString, QPointF>> places{
                     {"queue", layout.queue.center()}, {"retry", layout.retrySlot(0)}, {"dead", layout.deadLetters}};
                 for (const auto& [name, point] : places) {
                     if (!scene.cards.empty() && distance(scene.cards[0].point, point) < 20 && !visits.endsWith(name)) {
                         visits << name;
                     }
                 }
             });
        QCOMPARE(visits, QStringList({"queue", "retry", "dead"}));
    }

    void aRefusedOrderFliesToTheBin() {
        double nearest = 1e9;
        film("orders = {per_minute = [2], spacing = 'batch'}\nqueue.capacity = 1", 2,
             [&](const Scene& scene, const StageLayout& layout) {
                 for (const CardSprite& card : scene.cards) {
                     nearest = card.order.id == 2 ? std::min(nearest, distance(card.point, layout.bin)) : nearest;
                 }
             });
        QVERIFY(nearest < 1);
    }
};

const bool choreographyTest = registered<ChoreographyTest>();

} // namespace ql::test

#include "choreography_test.moc"
