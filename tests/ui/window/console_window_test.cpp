#include "tests/support/servers.h"
#include "tests/ui/course/student.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>

namespace ql::test {

class ConsoleWindowTest : public QObject {
    Q_OBJECT

    /// `KEY` stands for the queue's.
    static void send(AppDriver& app, const char* client, QString line) {
        auto& input = app.find<QLineEdit>("command", &app.find(client));
        input.setText(line.replace("KEY", "queuelab:{demo}:orders"));
        QTest::keyClick(&input, Qt::Key_Return);
    }

    static void waitToRead(AppDriver& app, const char* client, const QString& ending) {
        AppDriver::waitFor(
            [&] { return app.find<QPlainTextEdit>("transcript", &app.find(client)).toPlainText().contains(ending); });
    }

    /// Front first.
    static void waitForBlocked(AppDriver& app, const redis::Words& names) {
        AppDriver::waitFor([&] {
            std::vector<TaxiView> taxis = app.snapshot().taxis;
            std::ranges::sort(taxis, {}, &TaxiView::rank);
            return std::ranges::equal(taxis, names, {}, &TaxiView::name) &&
                   std::ranges::count(taxis, Waiting::Blocked, &TaxiView::waiting) == std::ssize(names);
        });
    }

    static void waitForQueue(AppDriver& app, const std::vector<OrderNumber>& numbers) {
        AppDriver::waitFor([&] {
            return std::ranges::equal(app.snapshot().gates.at(0).front, numbers, {}, &Order::number) &&
                   app.snapshot().totals.backlog == std::ssize(numbers);
        });
    }

    static void connectTo(AppDriver& app, const redis::Address& address, const char* label) {
        app.window->runs().launcher.useRedis({address, label});
        app.openTab("Console");
    }

private slots:
    void oneClientBlocksAsATaxiAndTheOtherWakesIt() {
        Student student;
        student.goTo("redis", "console");
        student.click("BLPOP", "clientA");
        QTest::keyClick(&student.find("command", &student.find("clientA")), Qt::Key_Return);
        waitForBlocked(student, {"Client A"});
        AppDriver::waitFor([&] { return student.text("narration").contains("has blocked"); });

        send(student, "clientB", "RPUSH KEY <b>42");
        waitToRead(student, "clientA", "2) \"<b>42\"");
        AppDriver::waitFor([&] { return student.text("narration").contains("has got order 42"); });
        waitForBlocked(student, {});
        QCOMPARE(student.snapshot().totals.backlog, 0);
    }

    void aWaitEndsWithStopOrWithTheStep() {
        Student student;
        student.goTo("redis", "console");
        send(student, "clientB", "BLPOP KEY 0");
        waitForBlocked(student, {"Client B"});
        send(student, "clientA", "BRPOP KEY 0");
        waitForBlocked(student, {"Client B", "Client A"});
        student.click("stopClient", "clientB");
        waitToRead(student, "clientB", "has taken nothing");
        waitForBlocked(student, {"Client A"});

        const redis::Address address = student.window->runs().launcher.queueAddress();
        student.click("next");
        AppDriver::waitFor([&] { return blockedClients(address) == 0; });
    }

    void theStageFollowsWhatIsTyped() {
        AppDriver app("workers.count = 0");
        app.choose("runKind", "privateRedis");
        app.openTab("Console");
        const auto run = [&app](const char* line, const char* reply) {
            send(app, "clientA", line);
            waitToRead(app, "clientA", reply);
        };
        run("RPUSH KEY 5 hello 7", "(integer) 3");
        waitForQueue(app, {5, missingNumber, 7});
        const OrderId last = app.snapshot().gates[0].front[2].id;
        run("LPOP KEY", "\"5\"");
        waitForQueue(app, {missingNumber, 7});
        QCOMPARE(app.snapshot().gates[0].front[1].id, last); // So its card moves up.
        run("DEL KEY", "(integer) 1");
        waitForQueue(app, {});
        run("RPUSH KEY 8 9", "(integer) 2");
        waitForQueue(app, {8, 9});
        waitForBlocked(app, {}); // The client that popped has driven off.
        run("FLUSHALL", "OK");
        waitForQueue(app, {});
        AppDriver::waitFor([&] { return app.text("narration").contains("out of the list"); });
    }

    void anotherProgramThatBlocksIsATaxi() {
        AppDriver app("workers.count = 0");
        app.choose("runKind", "privateRedis");
        const redis::Address address = app.window->runs().launcher.queueAddress();
        QProcess cli;
        cli.start("redis-cli", {"-s", toQString(address.socket), "BLMOVE", toQString(address.key("orders")), "mine",
                                "LEFT", "RIGHT", "0"});
        waitForBlocked(app, {"BLMOVE"});
        redis::Queue(address).push(numberedOrders(2));
        QVERIFY(cli.waitForFinished());
        waitForBlocked(app, {});
        waitForQueue(app, {7002});
    }

    void aClassSeesAConsoleThatCanHarmNothing() {
        const redis::PrivateServer server;
        redis::Connection(server.address()).call({"ACL", "SETUSER", "default", "-client"});
        AppDriver app("workers.count = 0");
        connectTo(app, server.address(), "Jiří");
        send(app, "clientA", "FLUSHALL");
        waitToRead(app, "clientA", "Others use this server too");
        send(app, "clientA", "BLPOP KEY 0");
        waitForBlocked(app, {"Client A"});

        redis::RedisRun teacher({.scenario = *app.snapshot().scenario, .isEndless = true},
                                {.address = server.address(), .interest = redis::Interest::Stage});
        AppDriver::waitFor([&] {
            const std::vector<TaxiView> taxis = teacher.run().snapshot().taxis;
            return taxis.size() == 1 && taxis[0].name == "Jiří" && taxis[0].waiting == Waiting::Blocked;
        });
    }
};

const bool consoleWindowTest = registered<ConsoleWindowTest>();

} // namespace ql::test

#include "console_window_test.moc"
