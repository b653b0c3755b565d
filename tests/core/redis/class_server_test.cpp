#include "core/files/strings.h"
#include "core/redis/redis_run.h"
#include "core/redis/servers/class_server.h"
#include "tests/support/processes.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"
#include "tests/support/variable.h"

#include <QDirIterator>

namespace ql::test {

using namespace redis;

class ClassServerTest : public QObject {
    Q_OBJECT

    static std::optional<Trouble::Kind> kindOf(const std::function<void()>& action) {
        const std::optional<Trouble> trouble = troubleOf(action);
        return trouble ? std::optional(trouble->kind) : std::nullopt;
    }

    static std::unique_ptr<RedisRun> runOn(Setup setup, Count taxis, Count waiting = 0) {
        LiveSetup live{{}, Pace::playing({}, 1)};
        live.scenario.workers.count = taxis;
        live.scenario.orders.waiting = waiting;
        live.takesModelledTime = false;
        live.isEndless = true;
        return std::make_unique<RedisRun>(live, std::move(setup));
    }

    /// That of the script for every operation but the claim.
    static std::string scriptHash(const Address& teacher) {
        Connection monitor(teacher);
        monitor.call({"MONITOR"});
        Queue(teacher).size();
        QString line;
        while (!line.contains("EVALSHA")) {
            line = toQString(monitor.receive().text);
        }
        return line.section(u'"', 3, 3).toStdString();
    }

private slots:
    void studentsWorkInEveryWayButCannotTakeTheServerOver() {
        const ClassServer server("127.0.0.1", classPorts());
        Queue student(server.students());
        for (const ConsumeMode mode : {ConsumeMode::LeaderFollowers, ConsumeMode::Blocking, ConsumeMode::Semaphore,
                                       ConsumeMode::Polling, ConsumeMode::Unacknowledged}) {
            const Count before = student.count().done;
            const auto worker = runOn({.address = server.students(), .mode = mode, .interest = Interest::Stage}, 2);
            student.push(numberedOrders(5));
            QVERIFY(eventually([&] { return student.count().done == before + 5; }));
        }
        student.tend({"idle", "-"}, oneMinute, {}); // An empty queue is when it tidies up.
        for (const Reply& refusal : Connection(server.teacher()).call({"ACL", "LOG"}).items) {
            QVERIFY(refusal.items.at(7).text.starts_with("client")); // The stage does without its list.
        }

        const std::string endless = "while true do end";
        const std::string orders = server.students().key("orders");
        for (const Words& command : {Words{"EVAL", endless, "0"},
                                     {"SCRIPT", "LOAD", endless},
                                     {"SCRIPT", "FLUSH"},
                                     {"FUNCTION", "LOAD", "#!lua name=x\n" + endless},
                                     {"FLUSHALL"},
                                     {"DEL", orders},
                                     {"CONFIG", "SET", "maxmemory", "1"},
                                     {"CLIENT", "PAUSE", "100000"},
                                     {"CLIENT", "KILL", "TYPE", "normal"},
                                     {"ACL", "SETUSER", "default", "+@all"},
                                     {"SHUTDOWN"},
                                     {"MONITOR"},
                                     {"SORT", orders},
                                     {"HRANDFIELD", server.students().key("totals"), "-1000"},
                                     {"RPUSH", "queuelab:{other}:orders", "1"}}) {
            const auto kind = kindOf([&] { student.connection().call(command); });
            QVERIFY2(kind == Trouble::Kind::NotAllowed || (command[0] == "FUNCTION" && kind == Trouble::Kind::TooOld),
                     command[0].c_str());
        }
        QVERIFY(troubleOf([&] { Queue(server.students()).append(Words{std::string(std::size_t{2} << 20U, 'x')}); }));
        QCOMPARE(student.push(numberedOrders(1)), 1);
    }

    void ourOwnScriptsEndWithWrongKeysAndHugeArguments() {
        const ClassServer server("127.0.0.1", classPorts());
        const Address& address = server.students();
        Queue student(address);
        student.push(numberedOrders(2));

        Words sameKeys{"EVALSHA", scriptHash(server.teacher()), "12"};
        sameKeys.insert(sameKeys.end(), 12, address.key("orders"));
        sameKeys.at(13) = address.key("workers");
        sameKeys.insert(sameKeys.end(), {"leave", "me"});
        student.connection().call(sameKeys); // It moves the inbox to the list, and here they are one.
        QCOMPARE(student.size(), 2);

        student.connection().call({"HSET", address.key("dead"), "1", "1 - 1 " + std::string(1'000'000, 'x')});
        Words sameLetter{"EVALSHA", sameKeys[1], "12"};
        for (const std::string_view name : keyNames) {
            sameLetter.push_back(address.key(name));
        }
        sameLetter.emplace_back("find");
        sameLetter.insert(sameLetter.end(), 100'000, "1");
        QCOMPARE(student.connection().call(sameLetter).items.size(), 1U);

        QVERIFY(troubleOf([&] { student.claim({.owner = "me/1", .most = 1'000'000}); }));
        QCOMPARE(student.size(), 2);
    }

    void aStudentWithoutTheServersScriptsIsToldSoUntilTheTeacherComes() {
        const ClassServer server("127.0.0.1", classPorts());
        Queue student(server.students());
        Connection(server.teacher()).call({"SCRIPT", "FLUSH"});
        QVERIFY(kindOf([&] { student.size(); }) == Trouble::Kind::OtherScripts);
        Queue(server.teacher()).push(numberedOrders(1));
        QCOMPARE(student.claim({.owner = "me/1", .lease = oneMinute}).messages.size(), 1U);
    }

    void noPasswordCanBeReadOrLeftOut() {
        const QTemporaryDir temporary("/tmp/ql-XXXXXX");
        const Variable folder("TMPDIR", temporary.path());
        const ClassServer server("127.0.0.1", classPorts());
        QStringList paths{QString("/proc/%1/cmdline").arg(server.processId()),
                          QString("/proc/%1/environ").arg(server.processId())};
        for (QDirIterator files(temporary.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            paths << files.next();
            QCOMPARE(QFileInfo(files.fileInfo().path()).permissions() & (QFile::ExeGroup | QFile::ExeOther), 0);
        }
        QVERIFY(!paths.filter("class.conf").isEmpty());
        for (const QString& path : std::as_const(paths)) {
            QFile file(path);
            const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            QVERIFY(!bytes.contains(server.students().password.c_str()) &&
                    !bytes.contains(server.teacher().password.c_str()));
        }
        QCOMPARE(Connection(server.teacher()).call({"CONFIG", "GET", "bind"}).items.at(1).text, "127.0.0.1");
        Address stranger = server.students();
        stranger.user = "teacher";
        QVERIFY(kindOf([&] { Queue(stranger).size(); }) == Trouble::Kind::WrongPassword);
        stranger.password.clear();
        QVERIFY(kindOf([&] { Queue(stranger).size(); }) == Trouble::Kind::WrongPassword);
    }

    void readsThePasswordAsStudentsTypeIt() {
        for (const char* typed : {"kmtr-xbwd-hsfp", " KMTR XBWD HSFP ", "kmtrxbwdhsfp", "ｋｍｔｒ－xbwd–hsfp"}) {
            QCOMPARE(classPasswordIn(QString::fromUtf8(typed)), "kmtr-xbwd-hsfp");
        }
        QCOMPARE(classPasswordIn("kmtr-xbwd-hsf") + classPasswordIn("Open-Sesame-12"), "");
    }

    void namesATakenPortAndAMissingServer() {
        const os::Socket other = os::Socket::listenOnLoopback(0);
        QCOMPARE(troubleOf([&] { const ClassServer refused("127.0.0.1", {other.port()}); }),
                 Trouble({Trouble::Kind::CannotListen, "127.0.0.1", std::to_string(other.port())}));
        std::vector<int> ports = classPorts();
        ports.insert(ports.begin(), other.port());
        Address address;
        {
            const ClassServer server("127.0.0.1", ports);
            address = server.students();
            QVERIFY(address.port != other.port() && Queue(address).size() == 0);
        }
        QVERIFY(kindOf([&] { Queue(address).size(); }) == Trouble::Kind::Unreachable);
        const Variable path("PATH", "/nowhere");
        QVERIFY(kindOf([&] { const ClassServer missing("127.0.0.1", ports); }) == Trouble::Kind::NotInstalled);
    }

    void studentsGoOnAfterARestart() {
        ClassServer server("127.0.0.1", classPorts());
        const auto worker = runOn({server.students()}, 1);
        QVERIFY(server.isRunning());
        killProcess(server.processId());
        QVERIFY(eventually([&] { return !server.isRunning(); }));
        server.restart();
        Queue student(server.students());
        student.push(numberedOrders(3));
        QVERIFY(eventually([&] { return student.count().done == 3; }));
    }

    void talliesEachNameExactlyUntilTheQueueIsEmptied() {
        const ClassServer server("127.0.0.1", classPorts());
        const auto teacher = runOn({.address = server.teacher(), .interest = Interest::Stage}, 0);
        const auto shows = [&](const std::vector<NamedWork>& tally) {
            return eventually([&] { return teacher->server().status().tally == tally; });
        };
        Queue queue(server.teacher());
        auto worker = runOn({.address = server.students(), .label = "Anna"}, 2);
        QVERIFY(shows({{"Anna", 2, 0}}));
        queue.push(numberedOrders(5000)); // More than the server's log holds.
        QVERIFY(shows({{"Anna", 2, 5000}}));

        worker.reset();
        worker = runOn({.address = server.students(), .label = "B\n" + std::string(3000, 'o')}, 1);
        const std::string cut = "B·" + std::string(22, 'o') + "…";
        QVERIFY(shows({{"Anna", 0, 5000}, {cut, 1, 0}}));
        queue.push(numberedOrders(3));
        QVERIFY(shows({{"Anna", 0, 5000}, {cut, 1, 3}}));
        queue.clear();
        QVERIFY(shows({{cut, 1, 0}}));
    }

    void emptyingMendsAKeyOfTheWrongType() {
        const ClassServer server("127.0.0.1", classPorts());
        Connection(server.students()).call({"HSET", server.students().key("orders"), "a", "b"});
        Queue teacher(server.teacher());
        QVERIFY(kindOf([&] { teacher.size(); }) == Trouble::Kind::WrongType);
        teacher.clear();
        QCOMPARE(teacher.size(), 0);
    }
};

const bool classServerTest = registered<ClassServerTest>();

} // namespace ql::test

#include "class_server_test.moc"
