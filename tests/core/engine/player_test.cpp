#include "core/engine/live_player.h"
#include "core/engine/player.h"
#include "core/files/scenario_file.h"
#include "tests/support/arbitrary.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace ql::test {

class PlayerTest : public QObject {
    Q_OBJECT

    static Scenario lunch() { return parseScenario("orders.per_minute = [40, 40, 10]"); }

    static bool playsToTheEnd(RunSource& player, double speed = 1e6) {
        player.setSpeed(speed);
        player.play();
        const bool ended = eventually([&] { return player.snapshot().isOver; });
        player.pause();
        return ended;
    }

    static bool steps(RunSource& player) {
        player.step(StepSize::Instant);
        return eventually([&] { return !player.status().isBusy; });
    }

private slots:
    void stepsOneInstantAtATimeAndBack() {
        Player player(lunch());
        QVERIFY(steps(player));
        QCOMPARE(player.snapshot().waiting, 1);
        QVERIFY(steps(player));
        QCOMPARE(player.snapshot().inTaxis(), 1);
        QVERIFY(steps(player));
        QCOMPARE(toSeconds(player.snapshot().time), 1.5);
        player.stepBack(StepSize::Instant);
        player.stepBack(StepSize::Instant);
        QCOMPARE(player.snapshot().waiting, 1);
        QCOMPARE(player.snapshot().inTaxis(), 0);
    }

    void actingInThePastChangesTheFuture() {
        Player player(lunch());
        QVERIFY(playsToTheEnd(player));
        QCOMPARE(player.summary().totals.lastEmptyAt, oneMinute * 6);
        player.seek(oneMinute * 2);
        QVERIFY(!player.act({Command::Kind::SetWorkers, 2}));
        QCOMPARE(player.snapshot().scenario->actions.at(0).at, oneMinute * 2);
        QVERIFY(playsToTheEnd(player));
        // 50 in the backlog and 10 to come, at 30 a minute.
        QCOMPARE(player.snapshot().totals.lastEmptyAt, oneMinute * 4);
        QCOMPARE(player.summary().totals.lastEmptyAt, oneMinute * 4);
    }

    void goingBackUndoesOwnActionsButKeepsTheScript() {
        Scenario scenario = lunch();
        scenario.actions = {{oneMinute * 3, {Command::Kind::SetWorkers, 5}}};
        Player player(scenario);
        player.seek(oneMinute * 2);
        QVERIFY(!player.act({Command::Kind::SetWorkers, 3}));
        player.seek(oneMinute);
        QCOMPARE(player.snapshot().workers, 1);
        QVERIFY(!player.act({Command::Kind::SendBroken, 1}));
        player.seek(std::chrono::seconds{150});
        QCOMPARE(player.snapshot().workers, 1);
        player.seek(std::chrono::seconds{190});
        QCOMPARE(player.snapshot().workers, 5);
    }

    void whatTheUserDidReplaysExactlyFromTheSavedFile() {
        QVERIFY(forAll([] {
            Player player(anyScenario());
            player.setSpeed(50'000);
            for (Count moves = between(1, 8); moves > 0; --moves) {
                switch (between(0, 3)) {
                case 0:
                    player.seek(std::chrono::seconds{between(0, 10) * 20});
                    break;
                case 1:
                    require(steps(player), "steps");
                    break;
                case 2:
                    player.stepBack(StepSize::Instant);
                    break;
                default:
                    player.play();
                }
                player.act(anyCommand());
            }
            require(playsToTheEnd(player), "ends");
            const Snapshot end = player.snapshot();
            const Played replay(parseScenario(formatScenario(*end.scenario)));
            require(replay.totals() == end.totals, "the same totals");
            require(replay.events.all.size() == end.journal.recent.end(), "as many events");
        }));
    }

    void jumpsBetweenEventsOfAKind() {
        Player player(parseScenario("orders = {per_minute = [1, 1, 1], broken = 1}"));
        QList<double> visited;
        for (const auto direction : {Direction::Forward, Direction::Back}) {
            while (!player.jump(EventKind::Dead, direction)) {
                visited << toSeconds(player.snapshot().time);
            }
        }
        QCOMPARE(visited, QList<double>({27, 87, 147, 87, 27}));
    }

    void pausesExactlyAtItsStop() {
        for (const auto& [stop, seconds] : {std::pair{Stop{oneMinute * 2}, 120}, {Stop{never, EventKind::Done}, 4}}) {
            Player player(lunch());
            player.setStop(stop);
            player.setSpeed(1e6);
            player.play();
            QVERIFY(eventually([&] { return player.snapshot().time > Duration{} && !player.status().isPlaying; }));
            QCOMPARE(toSeconds(player.snapshot().time), seconds);
            QVERIFY(playsToTheEnd(player));
        }
    }

    void aFinishedRunGoesOnWhenTheUserActs() {
        Player player(parseScenario("orders = {waiting = 1, broken = 1}"));
        QVERIFY(playsToTheEnd(player));
        QVERIFY(!player.act({Command::Kind::Resend}));
        QVERIFY(playsToTheEnd(player));
        QCOMPARE(player.snapshot().totals.done, 1);
    }

    void aFewStepsOfManyOrdersAreLongWorkToo() {
        const QString flood = "[[action]]\nat_s = 30\nbroken_orders = 100000\n";
        Player player(parseScenario("minutes = 1\nqueue.capacity = 1\n" + flood.repeated(5)));
        player.seek(oneMinute);
        QVERIFY(player.status().computedUpTo);
        player.pause();
        QVERIFY(!player.status().computedUpTo && player.snapshot().totals.arrived == 0);
        player.seek(oneMinute);
        QVERIFY(eventually([&] { return player.snapshot().totals.arrived == 500'000; }));
    }

    void aRunThatIsOutOfTimeRefusesActions() {
        Player player(parseScenario("minutes = 1"));
        QVERIFY(playsToTheEnd(player));
        QCOMPARE(player.act({Command::Kind::SendBroken, 1}), Refusal::OutOfTime);
    }

    void aLiveRunPausesAtItsStopAndJumpsAmongWhatWasSeen() {
        LivePlayer player(parseScenario("orders = {per_minute = [1], broken = 1}\nminutes = 100000"));
        QCOMPARE(player.jump(EventKind::Dead, Direction::Forward), Refusal::NoEventAhead);
        player.setStop({never, EventKind::Dead});
        player.setSpeed(2000);
        player.play();
        QVERIFY(eventually([&] { return player.snapshot().totals.dead == 1 && !player.status().isPlaying; }));
        player.seek({});
        QCOMPARE(player.snapshot().totals.dead, 0);
        QCOMPARE(player.jump(EventKind::Dead, Direction::Back), Refusal::NoEventBefore);
        QVERIFY(!player.jump(EventKind::Dead, Direction::Forward));
        QCOMPARE(player.snapshot().totals.dead, 1);
    }

    void aLiveRunCanBeLookedBackAtButNotBranched() {
        LivePlayer player(lunch());
        QVERIFY(!player.act({Command::Kind::SetWorkers, 2}));
        QVERIFY(playsToTheEnd(player, 2000));
        std::vector<Event> story;
        player.tellStory(1, [&story](const std::vector<Event>& told) { story = told; });
        QCOMPARE(story.at(story.size() - 1).kind, EventKind::Done);
        player.seek(oneMinute);
        QVERIFY(player.snapshot().time <= oneMinute);
        QCOMPARE(player.act({Command::Kind::SetWorkers, 3}), Refusal::ShowsItsPast);
        player.play();
        QCOMPARE(player.snapshot().totals.done, 90);
    }
};

const bool playerTest = registered<PlayerTest>();

} // namespace ql::test

#include "player_test.moc"
