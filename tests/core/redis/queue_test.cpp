#include "core/course/lesson_file.h"
#include "core/course/table.h"
#include "core/files/strings.h"
#include "core/files/text_file.h"
#include "core/redis/redis_run.h"
#include "core/redis/servers/class_server.h"
#include "tests/support/questions.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <future>

namespace ql::test {

using namespace std::chrono_literals;
using namespace redis;

class QueueTest : public QObject {
    Q_OBJECT

    static void onThreads(int count, const std::function<void(int)>& work) {
        std::vector<std::thread> threads;
        threads.reserve(static_cast<std::size_t>(count));
        for (int index = 0; index < count; ++index) {
            threads.emplace_back(work, index);
        }
        std::ranges::for_each(threads, &std::thread::join);
    }

private slots:
    void keepsTheOrderAndEveryByte() {
        const PrivateServer server;
        Queue queue(server.address());
        const Words texts{"7001", std::string("a\0\xFF\r\n%s", 7), "", "王芳 12 34"};
        QCOMPARE(queue.push(texts), 4);
        QCOMPARE(Connection(server.address()).call({"LLEN", "queuelab:{demo}:orders"}).number, 4);
        QCOMPARE(queue.pop(), texts[0]);
        QCOMPARE(queue.pop(1s), texts[1]);
        const std::vector<Message> rest = queue.claim({"me", 5, 1s}).messages;
        QVERIFY(rest.size() == 2 && rest[0].order.isBroken() && rest[1].text == texts[3] && rest[1].order.number == 12);
        QVERIFY(!queue.pop() && !queue.pop(1ms));
    }

    void aBlockingPopWakesWhenAnOrderComes() {
        const PrivateServer server;
        auto popped = std::async(std::launch::async, [&] { return Queue(server.address()).pop(30s); });
        QVERIFY(eventually([&] { return blockedClients(server.address()) == 1; }));
        Queue(server.address()).push(Words{"7001"});
        QCOMPARE(popped.get(), "7001");
    }

    void theCapacityHoldsUnderARace() {
        const PrivateServer server;
        std::atomic<int> refused = 0;
        onThreads(8, [&](int) {
            Queue queue(server.address());
            for (int push = 0; push < 20; ++push) {
                refused +=
                    troubleOf([&] { queue.push(Words{"1"}, 50); }).value_or(Trouble{}).kind == Trouble::Kind::Full ? 1
                                                                                                                   : 0;
            }
        });
        QCOMPARE(Queue(server.address()).size(), 50);
        QCOMPARE(refused, 110);
    }

    void theSemaphoreNeverExceedsItsLimit() {
        const PrivateServer server;
        std::atomic<int> inside = 0;
        std::atomic<int> excesses = 0;
        std::atomic<int> refusals = 0;
        onThreads(8, [&](int thread) {
            Queue queue(server.address());
            const std::string token = "t/" + std::to_string(thread);
            for (int entries = 0; entries < 50; ++entries) {
                while (!queue.acquire(token, 3, 60s)) {
                    ++refusals;
                }
                excesses += ++inside > 3 ? 1 : 0;
                queue.size();
                --inside;
                queue.release(token);
            }
        });
        QVERIFY(excesses == 0 && refusals > 0);
    }

    void aDeadHoldersPermitReturnsOnlyOnce() {
        const PrivateServer server;
        Queue queue(server.address());
        QVERIFY(queue.acquire("dead/1", 1, 50ms));
        QVERIFY(eventually([&] { return queue.acquire("next/1", 1, 60s); }));
        queue.release("dead/1");
        QVERIFY(!queue.acquire("third/1", 1, 60s));
    }

    void namesEachKindOfTrouble() {
        if (prefersStandIn()) {
            QSKIP(needsARealServer);
        }
        PrivateServer server({"--requirepass", "right"});
        Address address = server.address();
        const auto kind = [&] { return troubleOf([&] { Queue(address).size(); }).value().kind; };
        QCOMPARE(kind(), Trouble::Kind::WrongPassword);
        address.password = "wrong";
        QCOMPARE(kind(), Trouble::Kind::WrongPassword);

        address.password = "right";
        Connection(address).call({"SET", "queuelab:{demo}:dead", "text"});
        QCOMPARE(troubleOf([&] { Queue(address).push(Words{"1"}); }),
                 Trouble({Trouble::Kind::WrongType, address.shown(), "queuelab:{demo}:dead"}));
        QCOMPARE(Connection(address).call({"DBSIZE"}).number, 1);
        {
            const Freeze freeze(server.processId());
            QCOMPARE(kind(), Trouble::Kind::Frozen);
        }
        server.kill();
        QCOMPARE(kind(), Trouble::Kind::Unreachable);
    }

    void namesAServerThatIsTooOld() {
        if (prefersStandIn()) {
            QSKIP(needsARealServer);
        }
        const PrivateServer server({"--rename-command", "BLMOVE", "", "--rename-command", "LMOVE", ""});
        QCOMPARE(troubleOf([&] { Queue(server.address()).size(); }).value().kind, Trouble::Kind::TooOld);
    }

    void startsItsServerUnderAnyLocale() {
        if (prefersStandIn()) {
            QSKIP(needsARealServer);
        }
        const QByteArray before = qgetenv("LC_ALL");
        qputenv("LC_ALL", "xx_YY.UTF-8");
        const PrivateServer server({"--set-proc-title", "no"});
        qputenv("LC_ALL", before);
        // Only servers from 7.2 on refuse such a locale, so look at what this one was given.
        QFile environment(QString("/proc/%1/environ").arg(server.processId()));
        QVERIFY(!environment.open(QIODevice::ReadOnly) || !environment.readAll().contains("xx_YY"));
        QCOMPARE(Queue(server.address()).size(), 0);
    }

    void readsAddresses() {
        const Address address = parseAddress(" redis://ann:p%40ss@[::1]:7000/2 ", "třída-3", "other");
        QVERIFY(address.user == "ann" && address.password == "p@ss");
        QCOMPARE(address.shown() + ' ' + address.key("orders"), "redis://ann@[::1]:7000/2 queuelab:{třída-3}:orders");
        QCOMPARE(address.secretUrl(), "redis://ann:p%40ss@[::1]:7000/2");
        if (os::hasUnixSockets) {
            QCOMPARE(parseAddress("unix:///a b/s", "q", "secret").socket, "/a b/s");
        }
        for (const QString& url : QStringList{"", "host", "http://host", "redis://", "redis://h:70000", "redis://h/x",
                                              "unix://s", "unix:///" + QString(120, u'x')}) {
            const bool isLacking = url.startsWith(u"unix") && !os::hasUnixSockets;
            QCOMPARE(troubleOf([&] { parseAddress(url, "q", {}); }),
                     Trouble{isLacking ? Trouble::Kind::NoUnixSockets : Trouble::Kind::BadUrl});
        }
        for (const char* name : {"", "a}b", "*", "a b"}) {
            QCOMPARE(troubleOf([&] { parseAddress("redis://h", name, {}); }), Trouble{Trouble::Kind::BadName});
        }
    }

    void theManualsAclIsEnoughAndNoMore() {
        if (prefersStandIn()) {
            QSKIP(needsARealServer);
        }
        const QString manual = readTextFile(QUEUELAB_SOURCE_DIR "/docs/redis.md");
        QStringList users;
        for (const QString& line : manual.split(u'\n').filter(QRegularExpression("^user "))) {
            users << ("--" + line).split(u' ');
        }
        PrivateServer server(users + QStringList{"--appendfsync", "always"}); // A slow disk must not cost an order.
        Address address = server.address();
        address.user = "class";
        address.password = "CHANGE-ME";
        QVERIFY(manual.contains(">CHANGE-ME ~queuelab:* " + toQString(studentsCommands) + u'\n'));
        Address teacher = address;
        teacher.user = "teacher";
        teacher.password = "CHANGE-ME-TOO";
        Queue(teacher).size();
        Queue queue(address);
        for (const ConsumeMode mode : {ConsumeMode::Semaphore, ConsumeMode::Unacknowledged}) {
            LiveSetup live{{}, Pace::playing({}, 1)};
            live.scenario.queue.retryAfter = {};
            live.takesModelledTime = false;
            live.isEndless = true;
            RedisRun workers(live, {.address = address, .mode = mode, .interest = Interest::Stage});
            queue.push(Words{"7001", "broken"});
            QVERIFY(eventually(
                [&] { return queue.count().backlog() == 0 && workers.run().snapshot().deadLetters.size() == 1; }));
            workers.run().act({Command::Kind::Resend, 7002});
            QVERIFY(eventually([&] { return workers.run().snapshot().deadLetters.empty(); }));
            QVERIFY(!workers.server().status().trouble);
        }
        QVERIFY(eventually([&] { return blockedClients(teacher) == 0; })); // Or a leaving worker would be served.
        const Count size = queue.size();
        queue.push(Words{"1", "2"}, 9);
        server.kill();
        server.start();
        QVERIFY(eventually([&] {
            return !troubleOf([&] {
                Queue(teacher).size();
                queue.size();
            });
        }));
        QCOMPARE(queue.size(), size + 2);
        Queue(teacher).clear();
        QCOMPARE(queue.size(), 0);
        for (const Words& command : {Words{"RPUSH", "other", "1"},
                                     {"FLUSHALL"},
                                     {"CONFIG", "GET", "dir"},
                                     {"SCRIPT", "LOAD", "while true do end"}}) {
            QCOMPARE(troubleOf([&] { queue.connection().call(command); }).value().kind, Trouble::Kind::NotAllowed);
        }
    }

    void theLessonsTableIsWhatARealServerDoes_data() {
        QTest::addColumn<Variant>("variant");
        for (const Variant variant : {0U, 1U, 2U}) {
            QTest::addRow("%u", variant) << variant;
        }
    }

    void theLessonsTableIsWhatARealServerDoes() {
        QFETCH(const Variant, variant);
        const Lesson lesson = readLesson(QUEUELAB_SOURCE_DIR "/lessons/redis");
        const PrivateServer server;
        Connection watcher(server.address());
        std::vector<std::future<Reply>> replies;
        const auto isPending = [](const auto& reply) { return reply.wait_for(0s) != std::future_status::ready; };
        const Table table = tableOf(Attempt(lesson.steps[lesson.indexOf("commands")], variant));
        for (const Row& row : table.rows) {
            const QStringList words = row.cells[0].id.split(u' ');
            Words command{words[1].toStdString(), "list", words.value(2).toStdString()};
            command.resize(static_cast<std::size_t>(words.size()));
            replies.push_back(std::async(
                std::launch::async, [&server, command] { return Connection(server.address()).call(command, 30s); }));
            QVERIFY(eventually([&] {
                return std::ranges::count_if(replies, isPending) == std::llround(row.cells[2].value) &&
                       blockedClients(server.address()) == std::llround(row.cells[2].value);
            }));
            QStringList list;
            for (const Reply& item : watcher.call({"LRANGE", "list", "0", "-1"}).items) {
                list << QString::fromStdString(item.text);
            }
            QCOMPARE(row.cells[1].rightOption, "=[" + list.join(u", ") + ']');
        }
        watcher.call({"RPUSH", "list", "for", "those", "still", "waiting"});
    }

    void countsTheLessonsPermits() {
        const Lesson lesson = readLesson(QUEUELAB_SOURCE_DIR "/lessons/redis");
        QList<std::pair<double, double>> keys;
        for (const Row& row : tableOf(Attempt(lesson.steps[lesson.indexOf("permits")])).rows) {
            keys.append({row.cells[1].value, row.cells[2].value});
        }
        QVERIFY(keys == decltype(keys)({{1, 0}, {0, 0}, {0, 1}, {0, 0}, {1, 0}, {2, 0}}));
    }
};

const bool queueTest = registered<QueueTest>();

} // namespace ql::test

#include "queue_test.moc"
