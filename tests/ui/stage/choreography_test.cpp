#include "core/files/scenario_file.h"
#include "tests/support/suite.h"
#include "ui/stage/choreography.h"

namespace ql::test {

class ChoreographyTest : public QObject {
    Q_OBJECT

    /// Calls `look` for each frame of a run played at 60 frames a second.
    static void film(const QString& toml, int seconds,
                     const std::function<void(const Scene&, const StageLayout&)>& look,
                     const StageOptions& options = {}) {
        Run run{Model(parseScenario(toml))};
        const StageLayout layout({1400, 400}, static_cast<int>(run.model().scenario().workers.count), options);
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

    void theFirstFrameOfAPauseHasEverythingInItsPlace() {
        Run run{Model(parseScenario("minutes = 1\norders = {per_minute = 50, broken = 0.2}\nworkers.count = 3"))};
        const StageLayout layout({1000, 340}, 3, {});
        Choreography playing;
        for (int frame = 0; frame < 600; ++frame) {
            const Duration time = Duration{std::chrono::seconds{frame}} / 30;
            run.advanceTo(time);
            const Snapshot snapshot(run, time);
            playing.advance(snapshot, layout, {1.0 / 60, 2, frame == 0});
            Choreography pausing = playing;
            const Scene paused = pausing.advance(snapshot, layout, {1.0 / 60, 0, false});
            QVERIFY(pausing.isSettled());
            const auto cardsIn = [&](const QRectF& area) {
                return std::ranges::count_if(paused.cards,
                                             [&](const CardSprite& card) { return area.contains(card.point); });
            };
            QCOMPARE(cardsIn(layout.queue), snapshot.waiting);
            QCOMPARE(cardsIn(layout.retries), std::min<Count>(snapshot.delayed, 2));
            QCOMPARE(cardsIn(layout.areaOf(StagePart::Invoices)), 0);
        }
    }

    void passengersWalkRoundTheHandleSetAndTheDispatcher() {
        for (const bool hasDispatcher : {false, true}) {
            const QString toml = "minutes = 1\norders.per_minute = 40\nworkers.count = 2\n";
            int covered = 0;
            film(toml + (hasDispatcher ? "pool.kind = 'dispatcher'" : ""), 12,
                 [&](const Scene& scene, const StageLayout& layout) {
                     for (const CardSprite& card : scene.cards) {
                         const QRectF shape(card.point - QPointF(26, 17) * card.scale, QSizeF(52, 34) * card.scale);
                         covered += shape.intersects(layout.handleSet) ? 1 : 0;
                     }
                 },
                 {.showsFailures = false,
                  .showsHandles = true,
                  .story = Story::airport(),
                  .hasDispatcher = hasDispatcher});
            QCOMPARE(covered, 0);
        }
    }

    void aPlaneStandsAtTheGateOfEachPassengerWhoComes() {
        Run run{Model(
            parseScenario("minutes = 2\norders = {per_minute = 40, gates = 2, first_gate = 0.8}\nworkers.count = 3"))};
        const StageLayout layout({1000, 340}, 3, {.story = Story::airport(), .gates = 2});
        const Scene parked = Choreography().advance(Snapshot(run, {}), layout, {});
        QSet<int> flights;
        for (OrderId id = 1; id < 80; ++id) {
            const Duration due = std::chrono::milliseconds{1500} * (id - 1);
            const QPointF stand = parked.planes.at(gateOf(run.model().scenario(), id)).point;
            for (const Duration time : {std::max(due - std::chrono::milliseconds{20}, Duration{}), due}) {
                run.advanceTo(time);
                const Scene scene = Choreography().advance(Snapshot(run, time), layout, {});
                const auto plane = std::ranges::find(scene.planes, stand, &PlaneSprite::point);
                QVERIFY2(plane != scene.planes.end() && plane->altitude == 0, qPrintable(QString::number(id)));
                flights << plane->flight;
            }
        }
        QVERIFY(flights.size() > 4);
    }

    void noTaxiDrivesThroughAnotherWhenTheLastInLineSetsOut() {
        Run run{Model(parseScenario("minutes = 1\nworkers.count = 3"))};
        run.advanceTo(std::chrono::seconds{1});
        Snapshot snapshot(run, std::chrono::seconds{1});
        snapshot.hasClock = false;
        const StageLayout layout({670, 305}, 3, {.showsFailures = false});
        Choreography choreography;
        choreography.advance(snapshot, layout, {});
        snapshot.taxis[2].line = Line::Process;
        snapshot.taxis[2].progress = 0.42;
        for (int frame = 0; frame < 60; ++frame) {
            const auto taxis = choreography.advance(snapshot, layout, {1.0 / 60, 0, false}).taxis;
            for (std::size_t index = 0; index < 3; ++index) {
                QVERIFY(distance(taxis[index].point, taxis[(index + 1) % 3].point) > 70);
            }
        }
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
