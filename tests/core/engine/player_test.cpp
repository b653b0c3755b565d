#include "core/engine/player.h"
#include "core/files/scenario_file.h"
#include "tests/support/arbitrary.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace ql::test {

class PlayerTest : public QObject {
    Q_OBJECT

    static Scenario lunch() { return parseScenario("orders.per_minute = [40, 40, 10]"); }

    static bool playsToTheEnd(Player& player, double speed = 1e6) {
        player.setSpeed(speed);
        player.play();
        const bool ended = eventually([&] { return player.snapshot().isOver; });
        player.pause();
        return ended;
    }

    static bool steps(Player& player) {
        player.step();
        return eventually([&] { return !player.isStepping(); });
    }

private slots:
    void stepsOneBeatAtATimeAndBack() {
        Player player(lunch(), TurnTaking::Lockstep, nullptr);
        QVERIFY(steps(player));
        QCOMPARE(player.snapshot().waiting, 1);
        QVERIFY(steps(player));
        QCOMPARE(player.snapshot().inTaxis(), 1);
        QVERIFY(steps(player));
        QCOMPARE(toSeconds(player.snapshot().time), 1.5);
        player.stepBack();
        player.stepBack();
        QCOMPARE(player.snapshot().waiting, 1);
        QCOMPARE(player.snapshot().inTaxis(), 0);
    }

    void actingInThePastLeavesAGhost() {
        Player player(lunch(), TurnTaking::Lockstep, nullptr);
        QVERIFY(playsToTheEnd(player));
        QVERIFY(!player.ghost());
        player.seek(oneMinute * 2);
        QVERIFY(player.act({Command::Kind::SetWorkers, 2}));
        QCOMPARE(player.snapshot().scenario->actions.at(0).at, oneMinute * 2);
        QVERIFY(playsToTheEnd(player));
        // 50 in the backlog and 10 to come, at 30 a minute.
        QCOMPARE(player.snapshot().totals.lastEmptyAt, oneMinute * 4);
        QCOMPARE(player.ghost().value().totals.lastEmptyAt, oneMinute * 6);
    }

    void goingBackUndoesOwnActionsButKeepsTheScript() {
        Scenario scenario = lunch();
        scenario.actions = {{oneMinute * 3, {Command::Kind::SetWorkers, 5}}};
        Player player(scenario, TurnTaking::Lockstep, nullptr);
        player.seek(oneMinute * 2);
        QVERIFY(player.act({Command::Kind::SetWorkers, 3}));
        player.seek(oneMinute);
        QCOMPARE(player.snapshot().workers, 1);
        QVERIFY(player.act({Command::Kind::SendBroken, 1}));
        player.seek(std::chrono::seconds{150});
        QCOMPARE(player.snapshot().workers, 1);
        player.seek(std::chrono::seconds{190});
        QCOMPARE(player.snapshot().workers, 5);
    }

    void whatTheUserDidReplaysExactlyFromTheSavedFile() {
        QVERIFY(forAll([] {
            Player player(anyScenario(), TurnTaking::Lockstep, nullptr);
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
                    player.stepBack();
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
        Player player(parseScenario("orders = {per_minute = [1, 1, 1], broken = 1}"), TurnTaking::Lockstep, nullptr);
        QList<double> visited;
        for (const auto direction : {Direction::Forward, Direction::Back}) {
            while (player.jump(EventKind::Dead, direction)) {
                visited << toSeconds(player.snapshot().time);
            }
        }
        QCOMPARE(visited, QList<double>({27, 87, 147, 87, 27}));
    }

    void pausesExactlyAtItsStop() {
        for (const auto& [stop, seconds] : {std::pair{Stop{oneMinute * 2}, 120}, {Stop{never, EventKind::Done}, 4}}) {
            Player player(lunch(), TurnTaking::Lockstep, nullptr);
            player.setStop(stop);
            player.setSpeed(1e6);
            player.play();
            QVERIFY(eventually([&] { return player.snapshot().time > Duration{} && !player.isPlaying(); }));
            QCOMPARE(toSeconds(player.furthest()), seconds);
            QVERIFY(playsToTheEnd(player));
        }
    }

    void aFinishedRunGoesOnWhenTheUserActs() {
        Player player(parseScenario("orders = {waiting = 1, broken = 1}"), TurnTaking::Lockstep, nullptr);
        QVERIFY(playsToTheEnd(player));
        QVERIFY(player.act({Command::Kind::Resend}));
        QVERIFY(playsToTheEnd(player));
        QCOMPARE(player.snapshot().totals.done, 1);
    }

    void aRunThatIsOutOfTimeRefusesActions() {
        Player player(parseScenario("minutes = 1"), TurnTaking::Lockstep, nullptr);
        QVERIFY(playsToTheEnd(player));
        QVERIFY(!player.act({Command::Kind::SendBroken, 1}));
    }

    void aLiveRunCanBeLookedBackAtButNotBranched() {
        Player player(lunch(), TurnTaking::Live, nullptr);
        QVERIFY(player.act({Command::Kind::SetWorkers, 2}));
        QVERIFY(playsToTheEnd(player, 2000));
        QCOMPARE(player.storyOf(1).back().kind, EventKind::Done);
        player.seek(oneMinute);
        QVERIFY(player.snapshot().time <= oneMinute);
        QVERIFY(!player.act({Command::Kind::SetWorkers, 3}));
        player.play();
        QCOMPARE(player.snapshot().totals.done, 90);
    }
};

const bool playerTest = registered<PlayerTest>();

} // namespace ql::test

#include "player_test.moc"
