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
            folder_->path(), "redis " + arguments + " --redis " + toQString(server_->address().shown()), variables);
    }
    Program::Result call(const QString& arguments) { return start(arguments)->finish(); }
    [[nodiscard]] QStringList invoices() const {
        return QDir(folder_->filePath("out")).entryList(QDir::Files | QDir::Hidden);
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

    void givesItsOrderBackWhenAskedToStop() {
        redis::Queue queue(server_->address());
        queue.push(numberedOrders(1));
        const auto worker = start("work --per-minute 0.1");
        QVERIFY(eventually([&] { return queue.look().claimed == 1; }));
        worker->terminate();
        QCOMPARE(worker->finish().status, 0);
        QVERIFY(queue.size() == 1 && queue.look().workers.empty());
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
                    troubleOf([&] { isThere = queue.unfinished() <= left; });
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

        const redis::View view = queue.look();
        QVERIFY(view.done + view.dead == orders && view.attempts > view.done + Count{3} * 40);
        QSet<QString> expected;
        for (Count index = 0; index < orders; ++index) {
            const auto isBuried = [index](const redis::Message& letter) { return letter.order.number == 7001 + index; };
            if (index % 250 != 0 && std::ranges::none_of(view.deadLetters, isBuried)) {
                expected << QString("invoice-%1.pdf").arg(7001 + index);
            }
        }
        const QStringList files = invoices();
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
