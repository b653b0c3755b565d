#include "tests/app/program.h"
#include "tests/support/servers.h"
#include "tests/support/variable.h"
#include "tests/ui/course/student.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabBar>

namespace ql::test {

class RedisWindowTest : public QObject {
    Q_OBJECT

    static redis::Address addressOf(AppDriver& app) { return app.window->runs().launcher.redis()->address(); }

    static void connectTo(AppDriver& app, const redis::PrivateServer& server, const QString& password) {
        app.choose("runKind", "sharedRedis");
        AppDriver::type(app.find("url"), server.address().secretUrl());
        AppDriver::type(app.find("password"), password);
        QCOMPARE(app.find<QLineEdit>("password").echoMode(), QLineEdit::Password);
        app.click("proceed");
    }

private slots:
    void showsWhatOtherProgramsPushAndTheirTaxis() {
        AppDriver app("workers.count = 0");
        app.choose("runKind", "privateRedis");
        AppDriver::waitFor([&] { return app.snapshot().steps > 0; });
        QCOMPARE(QProcess::execute(
                     "redis-cli", {"-s", toQString(addressOf(app).socket), "RPUSH", "queuelab:{demo}:orders", "<b>42"}),
                 0);
        AppDriver::waitFor(
            [&] { return app.stage().scene().cards.size() == 1 && app.stage().scene().cards[0].order.number == 42; });

        Program helper(app.folder.path(), "redis work --label Jiří --workers 2 --per-minute 1 --redis " +
                                              toQString(addressOf(app).shown()));
        AppDriver::waitFor([&] { return app.snapshot().inTaxis() == 1; });
        QVERIFY(app.snapshot().taxis.size() == 2 && app.snapshot().taxis[1].name == "Jiří");
        helper.kill();
        AppDriver::waitFor([&] { return app.snapshot().taxis.empty(); });
        QCOMPARE(app.snapshot().totals.backlog, 1);
    }

    void comparesTheWaysToConsume() {
        AppDriver app("workers.count = 5");
        app.openTab("Redis");
        app.click("startRedis");
        app.click("play");
        for (const auto& [mode, blocked] :
             {std::pair{"leader-followers", "1"}, {"blocking", "5"}, {"semaphore", "2"}, {"polling", "0"}}) {
            app.click(mode);
            AppDriver::waitFor(
                [&, name = QByteArray(mode) + ".2", count = blocked] { return app.text(name) == count; });
        }
        QVERIFY(app.text("polling.1").toInt() > 3 * app.text("blocking.1").toInt());
        QVERIFY(app.find<QPlainTextEdit>("listing").toPlainText().contains("LMOVE\tasks"));
        app.find<QTabBar>("listings").setCurrentIndex(1);
        QVERIFY(app.find<QPlainTextEdit>("listing").toPlainText().contains("LMOVE queuelab:{demo}:orders"));
    }

    void sitsOutTroubleAndResumes() {
        redis::PrivateServer server({"--requirepass", "sesame"});
        redis::Address address = server.address();
        address.password = "sesame";
        AppDriver app("workers.per_minute = 600");
        const auto waitToHear = [&app](const char* words) {
            AppDriver::waitFor([&] { return app.text("narration").contains(words); });
        };
        connectTo(app, server, "wrong");
        waitToHear("another password");
        connectTo(app, server, "sesame");
        app.click("play");
        AppDriver::waitFor([&] { return app.snapshot().taxis.size() == 1; });

        server.kill();
        waitToHear("cannot be reached");
        server.start();
        AppDriver::waitFor([&] { return !troubleOf([&] { redis::Queue(address).push(numberedOrders(2)); }); });
        AppDriver::waitFor([&] { return app.snapshot().totals.done == 2; });

        const Freeze freeze(server.processId());
        waitToHear("does not answer");
        app.choose("runKind", "lockstep");
        QVERIFY(app.window->runs().launcher.redis() == nullptr && !app.text("narration").contains("does not answer"));
    }

    void repairsADeadLetterOnTheServer() {
        AppDriver app("orders = {waiting = 1, broken = 1.0}\nworkers.per_minute = 600\nqueue.attempts = 1");
        app.choose("runKind", "privateRedis");
        app.click("play");
        AppDriver::waitFor([&] { return app.snapshot().deadLetters.size() == 1; });
        app.window->runs().transport.act({Command::Kind::Resend, 7555, {app.snapshot().deadLetters[0].order.id}});
        AppDriver::waitFor([&] { return app.snapshot().totals.done == 1 && app.snapshot().deadLetters.empty(); });
    }

    void everyStepOnRedisPlaysOnTheStandInAndSaysSo() {
        const Variable choice(redis::privateServerVariable, "stand-in");
        Student student;
        for (const Lesson& lesson : student.course().lessons()) {
            for (const Step& step : lesson.steps) {
                if (!step.redisMode) {
                    continue;
                }
                student.window->coursePane().openStep({lesson.id, step.id});
                student.window->runs().launcher.provideRedis();
                RedisLink* link = student.window->runs().launcher.redis();
                QVERIFY(link != nullptr && link->isStandIn());
                redis::Queue(link->address()).push(numberedOrders(1));
                link->play();
                AppDriver::waitFor(
                    [&] { return student.snapshot().totals.backlog + student.snapshot().totals.done > 0; });
                AppDriver::waitFor([&] {
                    return std::ranges::any_of(student.window->findChildren<QLabel*>(), [](const QLabel* label) {
                        return label->isVisible() && label->text().contains("not a real Redis");
                    });
                });
                QVERIFY(!link->server().trouble);
            }
        }
    }

    void theStudentsPythonReachesTheStage_data() {
        QTest::addColumn<QString>("server");
        QTest::newRow("usual") << qEnvironmentVariable(redis::privateServerVariable);
        QTest::newRow("stand-in") << "stand-in";
    }

    void theStudentsPythonReachesTheStage() {
        QFETCH(const QString, server);
        const Variable choice(redis::privateServerVariable, server);
        Student student;
        student.goTo("redis", "list");
        QVERIFY(student.window->runs().launcher.redis() == nullptr);
        student.click("runPython");
        AppDriver::waitFor([&] { return student.find<QPlainTextEdit>("output").toPlainText() == "3\n7001\n2\n"; });
        AppDriver::waitFor(
            [&] { return student.snapshot().waiting == 2 && student.snapshot().gates[0].front[0].number == 7002; });
    }

    void aCrashedTaxisOrderStaysInSight() {
        AppDriver app("orders.waiting = 1\nworkers = {per_minute = 1, restart_after_s = 600}\nqueue.lease_s = 600");
        app.choose("runKind", "privateRedis");
        app.click("play");
        AppDriver::waitFor([&] { return app.snapshot().inTaxis() == 1; });
        app.window->runs().transport.act({Command::Kind::CrashWorker, 1});
        AppDriver::waitFor([&] { return app.snapshot().delayed == 1; });
        QCOMPARE(app.snapshot().delayedFront.at(0).order.number, 7001);
        QCOMPARE(app.snapshot().delayedFront.at(0).cause, Cause::Crashed);
    }

    void theLessonLosesAnOrderToPlainBlpop() {
        Student student;
        student.goTo("redis", "lost");
        student.click("option.gone");
        student.click("runIt");
        AppDriver::waitFor([&] { return student.isPraised(); });
        QVERIFY(student.window->runs().launcher.redis() != nullptr);
        QTRY_COMPARE(student.snapshot().totals.lost, 1); // The totals come with the next look at the server.
    }
};

const bool redisWindowTest = registered<RedisWindowTest>();

} // namespace ql::test

#include "redis_window_test.moc"
