#include "core/files/strings.h"
#include "tests/app/program.h"
#include "tests/support/processes.h"
#include "tests/support/servers.h"
#include "tests/support/variable.h"
#include "tests/ui/course/student.h"
#include "ui/redis/join_dialog.h"
#include "ui/redis/tally_view.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>

namespace ql::test {

class RedisClassTest : public QObject {
    Q_OBJECT

    static const redis::ClassServer& host(AppDriver& app) {
        app.choose("runKind", "hostRedis");
        return *app.window->runs().launcher.redis()->hosted();
    }

    static void waitForTally(AppDriver& app, const QString& lines) {
        AppDriver::waitFor([&] { return app.find("tally").accessibleDescription() == lines; });
    }

    static void waitForBacklog(AppDriver& app, Count backlog) {
        AppDriver::waitFor([&] { return app.snapshot().steps > 0 && app.snapshot().totals.backlog == backlog; });
    }

    Variable port_{"QUEUELAB_CLASS_REDIS_PORT", QString::number(classPorts().front())};

private slots:
    void aClassWorksTwoRounds() {
        AppDriver teacher("orders.waiting = 3\nworkers.count = 0");
        const redis::Address address = host(teacher).students();
        const QStringList door = teacher.text("classDoor").split(u' ');
        waitForBacklog(teacher, 3);
        {
            AppDriver student("orders.waiting = 50\nworkers.per_minute = 600");
            student.choose("runKind", "joinRedis");
            AppDriver::type(student.find("url"), door.at(2));
            AppDriver::type(student.find("password"), "bcdf");
            AppDriver::type(student.find("label"), "<b>Jo");
            student.click("proceed");
            AppDriver::waitFor([&] { return student.window->findChild<QLabel*>("complaint")->text().contains("12"); });
            AppDriver::type(student.find("password"), door.back().toUpper().remove(u'-'));
            student.click("proceed");
            waitForTally(teacher, "<b>Jo: 3");
            AppDriver::waitFor([&] { return teacher.snapshot().time > Duration{}; }); // Nobody has pressed Play.
        }
        redis::Queue(address).push(numberedOrders(7));
        teacher.click("emptyQueue");
        teacher.click("confirm");
        waitForTally(teacher, "");
        waitForBacklog(teacher, 3);

        teacher.choose("redisClassMenu", "copyJoinCommand");
        const QString command = QGuiApplication::clipboard()->text();
        const Program worker(teacher.folder.path(), command.section(u' ', 2).replace("minute 15", "minute 600"),
                             {{command.section(u'=', 0, 0), command.section(u' ', 0, 0).section(u'=', 1)}});
        waitForTally(teacher, "Anna: 3");

        teacher.choose("redisClassMenu", "endRedisClass");
        QCOMPARE(troubleOf([&] { redis::Queue(address).size(); }).value().kind, redis::Trouble::Kind::Unreachable);
        QVERIFY(teacher.window->findChild<QWidget*>("redisClass")->isHidden());
    }

    void laterRoundsKeepWhatTheTeacherHasSet() {
        AppDriver teacher("workers.count = 1");
        host(teacher);
        AppDriver::waitFor([&] { return teacher.text("classSummary").contains("No orders yet"); });
        const auto waitForControls = [&teacher](double orders, Count workers, double each) {
            AppDriver::waitFor([&] {
                const Snapshot& shown = teacher.snapshot();
                return shown.orderRate.perMinute() == orders && shown.workers == workers &&
                       shown.workerRate.perMinute() == each;
            });
        };
        Transport& controls = teacher.window->runs().transport;
        controls.act({Command::Kind::SetOrderRate, 5 * Rate::scale});
        controls.act({Command::Kind::SetWorkers, 2});
        controls.act({Command::Kind::SetWorkerRate, 20 * Rate::scale});
        waitForControls(5, 2, 20);
        AppDriver::waitFor([&] { return teacher.find("tally").accessibleDescription().startsWith("Teacher"); });
        for (int round = 2; round <= 3; ++round) {
            teacher.click("emptyQueue");
            teacher.click("confirm");
            AppDriver::waitFor([&] { return teacher.snapshot().scenario->actions.empty(); });
            waitForControls(5, 2, 20);
        }
        teacher.click("restart");
        waitForControls(0, 1, 15);
    }

    void aPauseStopsTheOrdersButNotTheChart() {
        AppDriver teacher("orders = {per_minute = 1200}\nworkers.count = 0");
        redis::Queue queue(host(teacher).students());
        const auto waitWithAStudent = [&queue](const std::function<bool()>& isReached) {
            AppDriver::waitFor([&] {
                queue.tend({"jo", "0 0 :L Jo"}, oneMinute, {});
                return isReached();
            });
        };
        teacher.click("play");
        waitWithAStudent([&] { return teacher.snapshot().totals.backlog >= 5; });
        teacher.click("play");
        waitWithAStudent([&] { return teacher.text("classSummary").endsWith("Orders are paused"); });
        const auto letTheClockRun = [&] {
            const Duration later = teacher.snapshot().time + std::chrono::milliseconds{300};
            waitWithAStudent([&] { return teacher.snapshot().time > later; });
        };
        letTheClockRun(); // The last order may still have been on its way.
        while (queue.size() > 1) {
            queue.pop();
        }
        letTheClockRun();
        waitWithAStudent([&] { return teacher.snapshot().totals.backlog == 1; });
        QCOMPARE(queue.size(), 1);
        queue.pop();
        waitWithAStudent([&] { return !teacher.window->runs().launcher.redis()->isDraining(); });
        teacher.click("play");
        waitWithAStudent([&] { return teacher.snapshot().totals.backlog >= 5; });
    }

    void restartAndALessonKeepTheClassAndItsBacklog() {
        redis::Address address;
        {
            Student teacher;
            teacher.window->runs().launcher.load([] {
                Scenario scenario;
                scenario.orders.waiting = 4;
                return scenario;
            }());
            address = host(teacher).students();
            waitForBacklog(teacher, 4);
            redis::Queue queue(address);
            queue.pop();
            teacher.click("restart");
            waitForBacklog(teacher, 4);
            teacher.click("course");
            teacher.goTo("redis", "list");
            teacher.click("backToClass");
            waitForBacklog(teacher, 4);
            QVERIFY(teacher.find("tally").isVisible() && queue.size() == 4);
        }
        QCOMPARE(troubleOf([&] { redis::Queue(address).size(); }).value().kind, redis::Trouble::Kind::Unreachable);
    }

    void saysWhyItCannotHostAndRevivesADeadServer() {
        AppDriver teacher("orders.waiting = 2");
        const auto refusalWith = [&teacher](const char* name, const QString& value) {
            const Variable variable(name, value);
            teacher.choose("runKind", "hostRedis");
            auto& box = teacher.find<QMessageBox>();
            const QString text = box.text();
            box.close();
            return text;
        };
        const os::Socket other = os::Socket::listenOnLoopback(0);
        const QString taken = QString::number(other.port());
        QVERIFY(refusalWith("QUEUELAB_CLASS_REDIS_PORT", taken).contains("cannot listen on port " + taken));
        QVERIFY(refusalWith("PATH", "/nowhere").contains("apt install"));

        const redis::ClassServer& server = host(teacher);
        waitForBacklog(teacher, 2);
        killProcess(server.processId());
        AppDriver::waitFor([&] { return teacher.text("narration").contains("server has stopped"); });
        teacher.click("restart");
        AppDriver::waitFor([&] { return redis::Queue(server.students()).size() == 2; });
    }

    void theProjectorHasRoomForThirtyNames() {
        AppDriver teacher("workers.count = 0");
        const redis::Address address = host(teacher).students();
        teacher.click("presentClass");
        Projector& projector = *teacher.window->presenter().projector();
        projector.showNormal();
        projector.resize(1024, 768);
        auto& tally = static_cast<TallyView&>(teacher.find("tally", &projector));
        redis::Queue queue(address);
        AppDriver::waitFor([&] {
            for (int index = 0; index < 30; ++index) {
                queue.tend({std::to_string(index), "0 0 :L Name " + std::to_string(index)}, oneMinute, {});
            }
            const auto [pixels, rows, columns] = tally.grid();
            return tally.accessibleDescription().count("Name") == 30 && projector.height() == 768 && pixels >= 20 &&
                   rows * columns >= 30;
        });
        for (const auto& [name, text] :
             {std::pair{"joinAddress", joinAddressText(address)}, {"joinPassword", toQString(address.password)}}) {
            const auto& line = teacher.find<QLabel>(name, &projector);
            QCOMPARE(line.text(), text);
            QTRY_VERIFY(line.font().pixelSize() >= 40 && line.sizeHint().width() <= line.width());
        }
    }
};

const bool redisClassTest = registered<RedisClassTest>();

} // namespace ql::test

#include "redis_class_test.moc"
