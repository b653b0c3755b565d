#include "tests/support/servers.h"
#include "tests/support/suite.h"
#include "tests/support/variable.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <deque>

namespace ql::test {

using namespace redis;

/// The other suites of this folder run on the stand-in too.
class StandInTest : public QObject {
    Q_OBJECT

    /// A client that sees the very bytes of a reply.
    struct Wire {
        explicit Wire(int port) : socket(os::Socket::connectToLoopback(static_cast<std::uint16_t>(port))) {}

        /// With each error cut down to its code, since servers differ in the words.
        [[nodiscard]] QString ask(const Words& command) const {
            static const QRegularExpression error("\n-([A-Z]+) [^\r]*");
            std::string bytes = "\n";
            const bool hasAnswered =
                socket.write(requestBytes(command) + requestBytes({"PING", "end"})) && eventually([&] {
                    bytes += socket.read().value_or("");
                    return bytes.ends_with("$3\r\nend\r\n");
                });
            return hasAnswered ? QString::fromLatin1(QByteArrayView(bytes)).replace(error, "\n-\\1") : "no answer";
        }

        [[nodiscard]] bool isHungUpOn() const {
            return eventually([this] { return !socket.read(); });
        }

        os::Socket socket;
    };

    static Words wordsOf(const QString& line) {
        Words words;
        for (const QString& word : line.split(u' ')) {
            words.push_back(word.toStdString());
        }
        return words;
    }

    /// Each small letter of the form stands for a kind of argument.
    static Words drawnCommand(QRandomGenerator& luck) {
        static const QStringList forms =
            QString(
                "RPUSH k v,RPUSH k v v v,LPUSH k v v,LPOP k,RPOP k,LPOP k c,RPOP k c,LPOP k c c,BLPOP k k t,"
                "BRPOP k t,LMOVE k k e e,BLMOVE k k e e t,RPOPLPUSH k k,BRPOPLPUSH k k t,LLEN k,LRANGE k n n,"
                "LRANGE k 0 -1,LTRIM k n n,LINDEX k n,LREM k n v,LPOS k v,LPOS k v RANK n COUNT c,LPOS k v MAXLEN c,"
                "RPUSHX k v v,LPUSHX k v,LSET k i v,LINSERT k p v v,"
                "LPOS k v RANK,HSET k v v,HSET k v n v n,HSET k v v v,HGET k v,HMGET k v v,HDEL k v v,HEXISTS k v,"
                "HINCRBY k v n,HLEN k,HKEYS k,HGETALL k,HSCAN k 0 COUNT 300,ZADD k s v,ZADD k s v s v,"
                "ZADD k XX s v,ZADD k NX s v,ZREM k v v,ZSCORE k v,ZCARD k,ZCOUNT k b b,ZREMRANGEBYSCORE k b b,"
                "ZRANGE k n n,ZRANGE k n n WITHSCORES,DEL k k,EXISTS k k,TYPE k,DBSIZE,PING v,LLEN,KEYS *n?")
                .split(u',');
        static const std::map<std::string, Words> choices{
            {"k", {"one", "two", "three", "four", "five"}},
            {"v", {"a", "b", "7", "", std::string("\0\xFF\r\n", 4)}},
            {"n", {"0", "1", "2", "3", "-1", "-2", "-3", "99", "-99", "01", "x", "9223372036854775807"}},
            {"i", {"0", "1", "2", "-1", "-3", "99", "-99", "x"}}, // Redis 8.0's LSET overflows at the largest number.
            {"c", {"0", "1", "2", "99", "-1"}},
            {"t", {"0.002", "0.002", "0.002", "-1", "0,5"}},
            {"e", {"LEFT", "left", "RIGHT", "right", "up"}},
            {"p", {"BEFORE", "after", "amid"}},
            {"s", {"1", "2", "-1.5", "1799094000123", "inf", "x"}},
            {"b", {"1", "(1", "2", "(2", "-inf", "+inf", "x"}}};
        Words words = wordsOf(forms[luck.bounded(forms.size())]);
        for (std::string& word : words) {
            if (const auto kind = choices.find(word); kind != choices.end()) {
                word = kind->second[luck.bounded(static_cast<quint32>(kind->second.size()))];
            }
        }
        return words;
    }

    static std::string refusalOf(Connection& client, const Words& command) {
        return troubleOf([&] { client.call(command); }).value_or(Trouble{}).detail;
    }

private slots:
    void repliesWithTheBytesOfARealServer_data() {
        QTest::addColumn<int>("protocol");
        QTest::newRow("RESP2") << 2;
        QTest::newRow("RESP3") << 3;
    }

    void repliesWithTheBytesOfARealServer() {
        QFETCH(const int, protocol);
        const stand_in::Server standIn;
        const std::string password = standIn.address().password;
        const int port = classPorts().front();
        const InstalledServer real({"--bind", "127.0.0.1", "--port", QString::number(port), "--hz", "500",
                                    "--appendonly", "no", "--requirepass", toQString(password)});
        const Wire ours(standIn.address().port);
        const Wire theirs(port);
        for (const Wire* wire : {&ours, &theirs}) {
            QVERIFY(wire->ask({"HELLO", std::to_string(protocol), "AUTH", "default", password}).contains("proto"));
        }
        QRandomGenerator luck(static_cast<quint32>(protocol));
        for (int round = 0; round < 6000; ++round) {
            const Words command = round % 150 == 0 ? Words{"FLUSHALL"} : drawnCommand(luck);
            const QString expected = theirs.ask(command);
            const QString got = ours.ask(command);
            QVERIFY2(got == expected, qPrintable(toQString(requestBytes(command)) + got + expected));
        }
    }

    void servesThoseWhoWaitInTheirOrderAndOnlyAfterATransaction() {
        const stand_in::Server server;
        std::deque<Connection> waiters;
        for (const char* line : {"BLMOVE a b LEFT RIGHT 0", "BLPOP b 0", "BRPOP c a 0", "BLPOP a 0"}) {
            waiters.emplace_back(server.address()).send(std::array{wordsOf(line), Words{"PING"}});
            QVERIFY(eventually([&] { return blockedClients(server.address()) == std::ssize(waiters); }));
        }
        Connection client(server.address());
        for (const char* line : {"MULTI", "RPUSH a 1 2 3", "RPOP a", "BLPOP none 0"}) {
            client.call(wordsOf(line));
        }
        const Reply replies = client.call({"EXEC"});
        QVERIFY(replies.items.at(1).text == "3" && replies.items.at(2).isNil);
        QCOMPARE(waiters[0].receive().text, "1");
        QCOMPARE(waiters[1].receive().items.at(1).text, "1");
        QCOMPARE(waiters[2].receive().items.at(1).text, "2");
        QCOMPARE(waiters[2].receive().text, "PONG");
        QCOMPARE(blockedClients(server.address()), 1);
    }

    void aTransactionGivesWayToAChangeOrAMistake() {
        const stand_in::Server server;
        Connection client(server.address());
        for (const auto& [changed, isDone] : {std::pair{"watched", false}, {"other", true}}) {
            client.call({"WATCH", "watched"});
            Connection(server.address()).call({"RPUSH", changed, "1"});
            client.call({"MULTI"});
            client.call({"RPUSH", "result", "1"});
            QCOMPARE(client.call({"EXEC"}).isNil, !isDone);
        }
        client.call({"MULTI"});
        client.call({"RPUSH", "result", "2"});
        QVERIFY(refusalOf(client, {"LLEN"}).starts_with("ERR wrong number"));
        QVERIFY(refusalOf(client, {"EXEC"}).starts_with("EXECABORT"));
        QCOMPARE(client.call({"LLEN", "result"}).number, 1);
    }

    void letsNobodyInWithoutItsPassword() {
        const stand_in::Server server;
        const Address address = server.address();
        QVERIFY(address.password.size() == 32 && address.password != stand_in::Server().address().password);
        QVERIFY(address.shown().find(address.password) == std::string::npos);
        QVERIFY(parseAddress(address.secretUrl(), "demo", {}) == address);

        Connection monitor(address);
        monitor.call({"MONITOR"});
        for (const char* password : {"", "wrong"}) {
            Address stranger = address;
            stranger.password = password;
            for (const char* line : {"PING", "RPUSH k 1", "MONITOR", "HELLO 3", "HELLO 3 AUTH default x", "AUTH x"}) {
                QCOMPARE(troubleOf([&] { Connection(stranger).call(wordsOf(line)); }).value().kind,
                         Trouble::Kind::WrongPassword);
            }
        }
        Connection(address).call({"LLEN", "a\"\n"});
        QVERIFY(monitor.receive().text.ends_with("] \"LLEN\" \"a\\\"\\x0a\""));
    }

    void saysWhatItIsAndWhatItLacks() {
        const stand_in::Server server;
        Connection client(server.address());
        for (const Words& command : {Words{"SET", "a", "b"},
                                     {"EVAL", "return 1", "0"},
                                     {"SCRIPT", "LOAD", "return 1"},
                                     {"CLIENT", "PAUSE", "1"},
                                     {"SELECT", "1"},
                                     {"INFO", "cpu"}}) {
            QVERIFY(refusalOf(client, command).starts_with("ERR QueueLab's stand-in for Redis does not have"));
        }
        QVERIFY(toQString(client.call({"INFO"}).text).contains("not a real Redis"));
    }

    void refusesARequestThatIsTooLargeAtItsFirstLine() {
        const stand_in::Server server;
        const std::string login = requestBytes({"AUTH", server.address().password});
        for (const std::string& bytes : {login + "*1\r\n$67108865\r\n", login + "*1000001\r\n",
                                         std::string("*1\r\n$20000\r\n"), std::string("GET / HTTP/1.1\r\n")}) {
            const Wire wire(server.address().port);
            QVERIFY(wire.socket.write(bytes) && wire.isHungUpOn());
        }
        QCOMPARE(Queue(server.address()).size(), 0);
    }

    void aClientThatDoesNotReadHoldsUpNobody() {
        const stand_in::Server server;
        Connection client(server.address());
        client.call({"RPUSH", "k", std::string(std::size_t{8} << 20U, 'x')});
        Connection deaf(server.address());
        std::vector<Words> commands(20, {"LINDEX", "k", "0"});
        commands.insert(commands.begin(), {"RPUSH", "begun", "1"});
        commands.push_back({"RPUSH", "ended", "1"});
        deaf.send(commands);
        client.call({"BLPOP", "begun", "0"}, oneMinute);
        QCOMPARE(client.call({"EXISTS", "ended"}).number, 0);
        QVERIFY(troubleOf([&] { std::ranges::for_each(commands, [&](const Words&) { deaf.receive(oneMinute); }); }));
    }

    void aFullOneRefusesPushesAndStillDrains() {
        const stand_in::Server server(200'000);
        Queue queue(server.address());
        queue.push(numberedOrders(5000));
        QCOMPARE(troubleOf([&] { queue.push(Words{"1"}); }).value().kind, Trouble::Kind::OutOfMemory);
        for (Words done; queue.count().done < 5000;) {
            const Claimed claimed = queue.claim({.owner = "me/1", .most = 100, .lease = oneMinute, .done = done});
            done.clear();
            std::ranges::transform(claimed.messages, std::back_inserter(done), &Message::token);
        }
        QCOMPARE(queue.push(Words{"1"}), 1);
        queue.clear();
        QVERIFY(toQString(queue.connection().call({"INFO", "memory"}).text).contains("used_memory:0\r"));
    }

    void keepsItsKeysOverARestart() {
        stand_in::Server server;
        Queue queue(server.address());
        queue.push(numberedOrders(2));
        server.kill();
        QCOMPARE(troubleOf([&] { queue.size(); }).value().kind, Trouble::Kind::Unreachable);
        server.start();
        QCOMPARE(queue.pop(), "order 7001");
    }

    void isThePrivateServerWhenAskedForOrWithNoOther() {
        const auto isStandIn = [](const char* choice) {
            const Variable chosen(privateServerVariable, choice);
            return PrivateServer().isStandIn();
        };
        QVERIFY(isStandIn("stand-in"));
        QCOMPARE(isStandIn(""), !os::hasUnixSockets);
        QCOMPARE(troubleOf([&] { isStandIn("yes"); }), Trouble({Trouble::Kind::BadChoice, {}, "yes"}));
        const Variable path("PATH", "/nowhere");
        QVERIFY(isStandIn(""));
        QCOMPARE(troubleOf([&] { isStandIn("installed"); }), Trouble{Trouble::Kind::NotInstalled});
    }
};

const bool standInTest = registered<StandInTest>();

} // namespace ql::test

#include "stand_in_test.moc"
