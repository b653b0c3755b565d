#include "core/files/text_file.h"
#include "tests/app/program.h"
#include "tests/support/servers.h"
#include "tests/ui/driver/app_driver.h"

#include <QRandomGenerator>

namespace ql::test {

class RedisCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Program> start(const QString& arguments, const QMap<QString, QString>& variables = {}) {
        return std::make_unique<Program>(
            folder_->path(), "redis " + arguments + " --redis " + server_->address().secretUrl(), variables);
    }
    Program::Result call(const QString& arguments) { return start(arguments)->finish(); }
    [[nodiscard]] QStringList invoices() const {
        return QDir(folder_->filePath("out")).entryList(QDir::Files | QDir::Hidden);
    }

    [[nodiscard]] QStringList listed() const {
        QStringList texts;
        for (const redis::Reply& item :
             redis::Connection(server_->address()).call({"LRANGE", "queuelab:{demo}:orders", "0", "-1"}).items) {
            texts << toQString(item.text);
        }
        return texts;
    }

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<redis::PrivateServer> server_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        server_ = std::make_unique<redis::PrivateServer>();
    }

    void pushesPopsAndCounts() {
        QCOMPARE(call("push \"Jiří 7001\" 7002").out, "2\n");
        QCOMPARE(call("size --name other").out, "0\n");
        const Program::Result full = call("push 7003 7004 --capacity 3");
        QVERIFY(full.status == 1 && full.messages.startsWith("The queue is full"));
        QCOMPARE(call("pop").out, "Jiří 7001\n");
        QCOMPARE(call("size").out, "1\n");
        QCOMPARE(call("pop --wait 0").out, "7002\n");
        QCOMPARE(call("pop --wait 0.01").status, 1);
    }

    void twoOrdersOfOneNumberGetTwoInvoices() {
        call("push 7001 7001 broken");
        const Program::Result result = call("work --invoices out --until-empty --retry-after 0");
        QCOMPARE(result.messages, "Invoices: 2. Dead letters: 1.\n");
        QCOMPARE(invoices(), QStringList({"invoice-7001-id2.pdf", "invoice-7001.pdf"}));
        QVERIFY(textOfPdf(folder_->filePath("out/invoice-7001.pdf")).contains("Order 7001"));
    }

    void neverShowsAPassword() {
        server_ = std::make_unique<redis::PrivateServer>(QStringList{"--requirepass", "sesame"});
        QCOMPARE(start("size", {{"QUEUELAB_REDIS_PASSWORD", "sesame"}})->finish().out, "0\n");
        const Program::Result wrong = start("work", {{"QUEUELAB_REDIS_PASSWORD", "sesame2"}})->finish();
        QVERIFY(wrong.status == 1 && wrong.messages.contains("another password") && !wrong.messages.contains("sesame"));
        for (const char* arguments : {"redis size --redis ftp://a:sesame@b",
                                      "redis size --redis unix:///none redis://:sesame@b", "redis://a:sesame@b"}) {
            const Program::Result result = Program(folder_->path(), arguments).finish();
            QVERIFY2(result.status == 2 && !result.messages.contains("sesame"), qPrintable(result.messages));
        }
    }

    void runsOnTheStandInWhereRedisIsNotInstalled() {
        writeFile(folder_->filePath("s.toml"), "orders.waiting = 30\nworkers.count = 3");
        const Program::Result result = Program(folder_->path(), "run s.toml --redis private --speed max --format csv",
                                               {{"PATH", folder_->path()}, {redis::privateServerVariable, ""}})
                                           .finish();
        QCOMPARE(result.out, "minute,new,done,backlog\n1,0,30,0\n");
        QVERIFY(result.messages.contains("not a real Redis"));
    }

    void runsAScenarioOnAPrivateServerThatEndsWithIt() {
        writeFile(folder_->filePath("s.toml"), "orders.waiting = 30\nworkers.count = 3");
        const QMap<QString, QString> temporary{{"TMPDIR", folder_->path()}};
        const Program::Result result =
            Program(folder_->path(), "run s.toml --redis private --speed max --format csv", temporary).finish();
        QCOMPARE(result.out, "minute,new,done,backlog\n1,0,30,0\n");
        QVERIFY(Program(folder_->path(), "run s.toml --redis private", {{"PATH", folder_->path()}})
                    .finish()
                    .messages.contains("apt install"));

        Program slow(folder_->path(), "run s.toml --redis private", temporary);
        redis::Address address;
        QVERIFY(eventually([&] {
            address.socket =
                folder_->filePath(QDir(folder_->path()).entryList({"queuelab-*"}).value(0, "none") + "/redis.sock")
                    .toStdString();
            return !troubleOf([&] { redis::Queue(address).size(); });
        }));
        QCOMPARE(redis::Connection(address).call({"CONFIG", "GET", "port"}).items.at(1).text, "0");
        slow.kill();
        QVERIFY(eventually([&] { return troubleOf([&] { redis::Queue(address).size(); }).has_value(); }));
    }

    void anyTextArrivesAsTyped() {
        const QStringList texts{
            "[{\"order\":7001,\"x\":1}]", "[]", "++", "%%", "{}", "", "size", "run", "a,b", "-5", "\x01["};
        QProcess push;
        push.start(QUEUELAB_PROGRAM, QStringList{"redis", "push", "--redis", server_->address().secretUrl()} + texts);
        QVERIFY(push.waitForFinished());
        QCOMPARE(push.readAllStandardError(), "");
        QCOMPARE(listed(), texts);
    }

    void anOrderThatCannotBePrintedStays() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no device that is always full.");
        }
        call("push 7001 7002");
        QProcess pop;
        pop.setStandardOutputFile("/dev/full");
        pop.start(QUEUELAB_PROGRAM, {"redis", "pop", "--redis", server_->address().secretUrl()});
        QVERIFY(pop.waitForFinished() && pop.exitCode() == 1);
        QCOMPARE(listed(), QStringList({"7001", "7002"}));
    }

    void quickOrdersAreEachDoneOnceAndLeaveNoClaim() {
        redis::Queue queue(server_->address());
        for (const char* batch : {"1", "128"}) {
            queue.clear();
            queue.push(numberedOrders(6000));
            const QString work = QString("work --workers 8 --consume leader-followers --batch ") + batch;
            const auto stopped = start(work);
            QVERIFY(eventually([&] { return queue.count().done > 0; }));
            stopped->terminate();
            QCOMPARE(stopped->finish().status, 0);
            const QStringList left = listed();
            QVERIFY(queue.count().claimed == 0 &&
                    std::ranges::is_sorted(left, {}, [](const QString& text) { return text.sliced(6).toInt(); }));
            QCOMPARE(call(work + " --until-empty").status, 0);
            QVERIFY(queue.count().done == 6000 && queue.count().failed == 0);
        }
    }

    void twoWorkersThatShareAQueueBothEnd() {
        redis::Queue(server_->address()).push(numberedOrders(30));
        const auto first = start("work --per-minute 1200 --until-empty");
        const auto second = start("work --per-minute 1200 --until-empty");
        QVERIFY(first->finish().status == 0 && second->finish().status == 0);
        QCOMPARE(redis::Queue(server_->address()).count().done, 30);
    }

    void zeroIsAnOrderNumber() {
        call("push 0 1 2");
        QCOMPARE(call("work --invoices out --until-empty").messages, "Invoices: 3. Dead letters: 0.\n");
        QCOMPARE(invoices(), QStringList({"invoice-0.pdf", "invoice-1.pdf", "invoice-2.pdf"}));
    }

    void aQueueThatWasEmptiedGetsItsOwnInvoices() {
        for (const char* dish : {"pizza", "sushi"}) {
            call(QString("push \"order 5 %1\"").arg(dish));
            QCOMPARE(call("work --invoices out --until-empty").status, 0);
            redis::Connection(server_->address()).call({"FLUSHALL"});
        }
        QCOMPARE(invoices(), QStringList({"invoice-5-id1.pdf", "invoice-5.pdf"}));
    }

    void stoppingKeepsTheOrder() {
        redis::Queue queue(server_->address());
        queue.push(numberedOrders(14));
        const QStringList before = listed();
        const auto first = start("work --per-minute 0.1 --workers 6");
        const auto second = start("work --per-minute 0.1 --workers 4 --consume leader-followers");
        QVERIFY(eventually([&] { return queue.count().claimed == 10; }));
        first->terminate();
        second->terminate();
        QVERIFY(first->finish().status == 0 && second->finish().status == 0);
        QCOMPARE(listed(), before);
        QVERIFY(queue.look().workers.empty());
    }

    void aServerWithNoMemoryLeftDrains() {
        server_ = std::make_unique<redis::PrivateServer>(QStringList{"--maxmemory", "2mb"});
        redis::Queue queue(server_->address());
        Count pushed = queue.push(redis::Words{"broken"});
        const redis::Words more(50, "7001 " + std::string(500, 'x'));
        while (!troubleOf([&] { pushed = queue.push(more); })) {
        }
        queue.connection().call({"CONFIG", "SET", "maxmemory", "1"}); // So that it stays full to the end.
        const Program::Result refused = call("push 7002");
        QVERIFY(refused.status == 1 && refused.messages.contains("no memory left"));
        QCOMPARE(call("work --until-empty --retry-after 0 --workers 2").messages,
                 QString("Invoices: %1. Dead letters: 1.\n")
                     .arg(QLocale(QLocale::English).toString(static_cast<qlonglong>(pushed - 1))));
    }

    void onlyTheLeaderWaitsInTheSystem_data() {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("live") << "run s.toml --engine live";
        QTest::newRow("Redis") << "run s.toml --redis private";
    }
    void onlyTheLeaderWaitsInTheSystem() {
        QFETCH(const QString, arguments);
        if (!QFile::exists("/proc/self/wchan")) {
            QSKIP("This system does not show what a thread is waiting in.");
        }
        writeFile(folder_->filePath("s.toml"), "minutes = 9\nworkers.count = 5");
        const Program run(folder_->path(), arguments, {{"TMPDIR", folder_->path()}});
        const auto taxisIn = [&run](const char* kernelFunction) {
            const QFileInfoList threads =
                QDir(QString("/proc/%1/task").arg(run.processId())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
            return std::ranges::count_if(threads, [kernelFunction](const QFileInfo& thread) {
                return contentsOf(thread.filePath() + "/comm").startsWith("taxi-") &&
                       contentsOf(thread.filePath() + "/wchan").contains(kernelFunction);
            });
        };
        QVERIFY(eventually([&] { return taxisIn("poll") == 1 && taxisIn("futex") == 4; }));
    }

    void everyOrderEndsOnceThroughKillsOfWorkersAndServer() {
        constexpr Count orders = 10'000;
        redis::Words texts = numberedOrders(orders);
        for (std::size_t index = 0; index < texts.size(); index += 250) {
            texts[index] = "broken";
        }
        redis::Queue queue(server_->address());
        queue.push(texts);

        const QStringList modes{"leader-followers", "blocking", "semaphore --permits 4", "polling"};
        QRandomGenerator luck(7001);
        std::array<std::unique_ptr<Program>, 3> workers;
        const auto replace = [&](std::unique_ptr<Program>& worker) {
            worker = start("work --workers 2 --invoices out --lease 1 --retry-after 0.1 --consume " +
                           modes[luck.bounded(4)]);
        };
        std::ranges::for_each(workers, replace);
        const auto waitUntilLeft = [&](Count left) {
            return QTest::qWaitFor(
                [&] {
                    bool isThere = false;
                    troubleOf([&] { isThere = queue.count().backlog() <= left; });
                    return isThere;
                },
                60'000);
        };
        for (Count left = orders - 200; left > 0; left -= luck.bounded(100, 400)) {
            QVERIFY(waitUntilLeft(left));
            if (luck.bounded(6) == 0) {
                server_->kill();
                server_->start();
            } else {
                replace(workers[luck.bounded(3U)]);
            }
        }
        QVERIFY(waitUntilLeft(0));

        const redis::Counts view = queue.count();
        const std::vector<redis::Message> letters = queue.deadLetters();
        QVERIFY(view.done + view.dead == orders && view.failed > Count{3} * 40);
        QSet<QString> expected;
        for (Count index = 0; index < orders; ++index) {
            const auto isBuried = [index](const redis::Message& letter) { return letter.order.number == 7001 + index; };
            if (index % 250 != 0 && std::ranges::none_of(letters, isBuried)) {
                expected << QString("invoice-%1.pdf").arg(7001 + index);
            }
        }
        QStringList files = invoices();
        if (QSysInfo::kernelType() != u"linux") { // Only there has a file no name while it is written.
            files.removeIf([](const QString& file) { return file.startsWith(u".queuelab-"); });
        }
        QCOMPARE(files.size(), view.done);
        QVERIFY(QSet(files.begin(), files.end()) == expected);
        for (const QString& file : files) {
            const QByteArray pdf = contentsOf(folder_->filePath("out/" + file));
            QVERIFY(pdf.startsWith("%PDF") && pdf.contains("startxref") && pdf.endsWith("%%EOF\n"));
        }
    }
};

const bool redisCommandsTest = registered<RedisCommandsTest>();

} // namespace ql::test

#include "redis_commands_test.moc"
