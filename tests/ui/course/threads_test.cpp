#include "tests/ui/course/student.h"
#include "ui/runs/run_parts.h"
#include "ui/text/transition_text.h"
#include "ui/threads/join_source.h"
#include "ui/threads/thread_painter.h"

#include <QLabel>
#include <QPushButton>

namespace ql::test {

/// The thread view, the gates, the two pools and the scheduler puzzles.
class ThreadsTest : public QObject {
    Q_OBJECT

    static void moveTaxis(Student& student, std::initializer_list<int> taxis) {
        for (const int taxi : taxis) {
            student.click(qPrintable(QString("move0.%1").arg(taxi)));
        }
    }

private slots:
    void theThreadViewStepsOneTransitionAtATime() {
        AppDriver app("orders.waiting = 1\nworkers.count = 2");
        app.openTab("Threads");
        QVERIFY(app.stage().stageLayout().options.showsHandles);
        for (const char* sentence :
             {"Taxi 1 finds a ready handle and suspends it.", "Taxi 1 promotes taxi 2 to leader.",
              "Taxi 1 takes order 7001.", "Taxi 1 resumes the handle and sets out."}) {
            app.click("step");
            app.settle();
            QCOMPARE(app.text("narration"), sentence);
        }
        app.press(Qt::Key_Left);
        QCOMPARE(app.find("threads").accessibleDescription(),
                 "Taxi 1: resume the handle\nTaxi 2: select a ready handle, suspend it");
        QVERIFY(app.window->runs().run.osThreadId(1) != app.window->runs().run.osThreadId(2));
    }

    void aStoryWithItsOwnWorkersHasNoTaxis() {
        const Story story({"Print jobs", "Printers", "Pages"});
        AppDriver app("orders.waiting = 1\nworkers.count = 2");
        app.openTab("Threads");
        QStringList sentences;
        for (int step = 0; step < 4; ++step) {
            app.click("step");
            app.settle();
            sentences << transitionText(app.snapshot(), story);
        }
        QCOMPARE(sentences,
                 QStringList({"Worker 1 finds a ready handle and suspends it.", "Worker 1 promotes worker 2 to leader.",
                              "Worker 1 takes no. 7001.", "Worker 1 resumes the handle and sets out."}));
        for (std::size_t kind = 0; kind < eventKindCount; ++kind) {
            const QString sentence =
                eventText({.kind = static_cast<EventKind>(kind), .worker = 1}, *app.snapshot().scenario, story);
            QVERIFY2(!sentence.contains("taxi", Qt::CaseInsensitive), qPrintable(sentence));
        }

        Staging staging;
        staging.stage.story = story;
        app.window->runs().guidance.setStaging(staging);
        app.openTab("Threads");
        app.settle();
        QVERIFY(app.find("threads").accessibleDescription().startsWith("Worker 1"));
    }

    void showsTheRealSourceWithAPlaceForEveryLine() {
        const QString file = QString::fromUtf8(contentsOf(QUEUELAB_SOURCE_DIR "/core/pool/thread_pool.h")).simplified();
        QStringList code;
        std::vector<Line> places;
        for (const threads::SourceLine& source : threads::joinSource()) {
            code << source.code;
            if (source.line) {
                places.push_back(*source.line);
            }
        }
        QVERIFY(code.front().startsWith("void join(") && code.back() == "}" && code.size() <= 25);
        QVERIFY(file.contains(code.join(u' ').simplified()));
        QVERIFY(places == loopOf({}));

        AppDriver app("workers.count = 2");
        app.openTab("Threads");
        app.settle();
        const QSize before = app.find("threads").size();
        app.click("showSource");
        QCOMPARE(app.find<QPushButton>("showSource").text(), "Diagram");
        QTRY_VERIFY(app.find("threads").height() > before.height());
        AppDriver other("pool.kind = 'dispatcher'");
        other.openTab("Threads");
        QVERIFY(other.window->findChild<QWidget*>("showSource")->isHidden());
    }

    void theLanesFollowTheTimeline() {
        using namespace std::chrono_literals;
        AppDriver app("minutes = 1\norders.per_minute = 10\nworkers.count = 2");
        app.dragTimelineTo(11);
        const std::vector<threads::Stretch> expected{
            {2s, 6s, Role::Leader}, {6s, 10s, Role::Processing}, {10s, 11s, Role::Follower}};
        QVERIFY(threads::stretchesOf(app.snapshot(), *app.snapshot().taxi(2), 2s) == expected);
        QVERIFY(threads::stretchesOf(app.snapshot(), *app.snapshot().taxi(1), 2s).back() ==
                threads::Stretch({6s, 11s, Role::Leader, 2}));
    }

    void eachGateHasItsOwnLine() {
        AppDriver app("orders = {waiting = 7, gates = 3}");
        for (const CardSprite& card : app.stage().scene().cards) {
            QVERIFY(app.stage().stageLayout().gateLane(static_cast<int>(card.order.id - 1) % 3).contains(card.point));
        }
        QCOMPARE(app.stage().scene().cards.size(), 7U);
        QVERIFY(app.snapshot().handles ==
                std::vector({HandleState::Ready, HandleState::Ready, HandleState::Ready, HandleState::Idle}));
    }

    void aDispatcherRacesThePoolAtTheAirport() {
        Student student;
        student.goTo("leader-followers", "dispatcher");
        const auto& rival = student.find<StageView>("queued");
        QVERIFY(rival.stageLayout().options.hasDispatcher && !student.stage().stageLayout().options.hasDispatcher);
        for (int instant = 0; instant < 3 && student.snapshot().inTaxis() == 0; ++instant) {
            QCOMPARE(student.window->runs().comparison.rival()->inTaxis(), 0); // It is never ahead.
            student.click("step");
            student.settle();
        }
        QVERIFY(student.text("narration").contains("takes passenger 7001"));
        QCOMPARE(student.snapshot().totals.handOvers, 0);
        QCOMPARE(student.window->runs().comparison.rival()->totals.handOvers, 1);
        QCOMPARE(rival.scene().planes.size(), 1U);

        student.goTo("leader-followers", "handles");
        QVERIFY(!student.sees("queued") && student.sees("threads"));
        QVERIFY(student.stage().stageLayout().options.showsHandlers);
    }

    void comparesThePools() {
        AppDriver app("minutes = 20\norders.per_minute = 5\nworkers.count = 9");
        app.choose("scenario", "pools");
        AppDriver::waitFor([&] { return app.text("contest2.1") != "–"; });
        QCOMPARE(app.text("contest2.1") + ' ' + app.text("contest2.2"), "0 100");
        app.click("measure");
        AppDriver::waitFor([&] { return app.find("measure").isEnabled(); });
        QVERIFY(app.text("contest5.1").endsWith("µs") && app.text("verdict").startsWith("In this run, "));
    }

    void aPuzzleSaysAtOnceThatItIsLost() {
        Student student;
        student.goTo("leader-followers", "same-order");
        for (int tries = 0; tries < 3; ++tries) {
            QVERIFY(!student.sees("suggest"));
            moveTaxis(student, {1, 2});
            QVERIFY(!student.sees("feedback"));
            moveTaxis(student, {3});
            QVERIFY(student.words("feedback").contains("Moves still needed from here: 6."));
            QCOMPARE(student.text("movesLeft"), "Moves left: 5");
            QVERIFY(!student.find("move0.1").isEnabled() && !student.find("undo").isEnabled());
            student.click("startOver");
        }
        moveTaxis(student, {1, 2, 1, 1});
        student.click("suggest");
        QCOMPARE(student.text("suggestion"), "Try this: Taxi 2: select a ready handle. Moves to the goal: 4.");

        student.goTo("leader-followers", "twice");
        student.click("move3.1");
        QVERIFY(student.words("feedback").contains("no order of moves leads to the goal. Undo"));
        student.click("undo");
        QVERIFY(!student.sees("feedback"));
        QCOMPARE(student.text("movesLeft"), "Moves left: 15");
    }

    void theStagePlaysTheCounterexampleToAWrongCure() {
        Student student;
        student.goTo("leader-followers", "same-order");
        moveTaxis(student, {1, 2, 1, 1, 2, 2, 1, 2});
        QCOMPARE(student.snapshot().taxi(1)->order.value().id, student.snapshot().taxi(2)->order.value().id);
        QVERIFY(student.sees("found") && !student.sees("move0.1") && !student.find("testCure").isEnabled());

        const auto watch = [&student](const char* option) {
            student.click(option);
            student.click("testCure");
            QVERIFY(student.window->runs().run.isRunning() || student.snapshot().isOver);
            student.window->runs().transport.setSpeed(100);
            AppDriver::waitFor([&] { return student.snapshot().isOver; });
        };
        watch("option.promote_last");
        QVERIFY(student.words("feedback").startsWith("The search has found a counterexample"));
        QVERIFY(student.text("narration").endsWith("A passenger waits and a taxi sleeps, but nobody watches."));
        QVERIFY(student.snapshot().waiting == 1 && student.snapshot().taxi(1)->holdsLead);

        watch("option.safeguard");
        QVERIFY(student.isPraised());
        QCOMPARE(student.snapshot().totals.done, 1);
    }
};

const bool threadsTest = registered<ThreadsTest>();

} // namespace ql::test

#include "threads_test.moc"
