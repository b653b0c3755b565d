#include "core/redis/blocked_clients.h"
#include "core/redis/console_client.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <deque>

namespace ql::test {

using namespace redis;

class ConsoleTest : public QObject {
    Q_OBJECT

    using Kind = ConsoleRefusal::Kind;
    using Outcome = ConsoleClient::Outcome;

    /// `KEY` stands for the queue's.
    static ConsoleLine read(QString line, Tenancy tenancy = Tenancy::Private) {
        return readConsoleLine(line.replace("KEY ", "queuelab:{demo}:orders "), {}, tenancy);
    }
    static ConsoleCommand commandIn(const QString& line) { return std::get<ConsoleCommand>(read(line).meaning); }
    static ConsoleRefusal refusalOf(const QString& line, Tenancy tenancy = Tenancy::Private) {
        return std::get<ConsoleRefusal>(read(line, tenancy).meaning);
    }

    static Outcome outcomeOf(ConsoleClient& client) {
        std::optional<Outcome> outcome;
        static_cast<void>(eventually([&] { return outcome || (outcome = client.takeOutcome()); }));
        return outcome.value();
    }
    static Outcome ask(ConsoleClient& client, const QString& line) {
        client.send(commandIn(line));
        return outcomeOf(client);
    }
    static Words linesOf(const Outcome& outcome) { return std::get<ConsoleClient::Answer>(outcome).text.lines; }

    static void block(ConsoleClient& client, const PrivateServer& server) {
        client.send(commandIn("BLPOP KEY 0"));
        QVERIFY(eventually([&] { return client.isBlocked() && blockedClients(server.address()) == 1; }));
    }

private slots:
    void splitsQuotesAndEscapes() {
        QCOMPARE(commandIn(" rpush  k \"a b\\n\\x41\\\"\" 'it\\'s' \"\" 订单 \"“一，二”\" ").words,
                 (Words{"rpush", "k", "a b\nA\"", "it's", "", "订单", "“一，二”"}));
        QCOMPARE(refusalOf("RPUSH k \"open").kind, Kind::BadQuotes);
        QCOMPARE(refusalOf("RPUSH k \"a\"b").kind, Kind::BadQuotes);
        QCOMPARE(refusalOf("RPUSH k " + QString(longestConsoleLine, u'x')).kind, Kind::TooLong);
    }

    void namesAndMendsWhatAnInputMethodMakes() {
        for (const auto& [typed, found, mended] : {std::array<QString, 3>{"ＬＬＥＮ k", "Ｌ", "LLEN k"},
                                                   {"LLEN\u3000k", "\u3000", "LLEN k"},
                                                   {"LLEN\u00A0a：｛b｝", "\u00A0", "LLEN a:{b}"},
                                                   {"RPUSH k “一，二”", "“", "RPUSH k \"一，二\""},
                                                   {"RPUSH k „a b“", "„", "RPUSH k \"a b\""},
                                                   {"LRANGE k 0 –1", "–", "LRANGE k 0 -1"},
                                                   {"BLPOP k 0。5", "。", "BLPOP k 0.5"},
                                                   {"BLPOP a,b 0,5", "0,5", "BLPOP a,b 0.5"},
                                                   {"RPUHS k 1", "RPUHS", "RPUSH k 1"}}) {
            QCOMPARE(refusalOf(typed).found, found);
            QCOMPARE(refusalOf(typed).mended, mended);
        }
        QCOMPARE(refusalOf("GET k").mended, QString());
        QCOMPARE(commandIn("RPUSH k 0,5").words.back(), "0,5");
    }

    void sendsNothingThatWrecksOrHangs() {
        for (const char* line :
             {"SHUTDOWN", "EVAL x 0", "CONFIG SET a b", "MONITOR", "SUBSCRIBE a", "SELECT 1", "MULTI",
              "\"\\x46LUSHALL\"", "PING\"x\"", "ＭＵＬＴＩ", "42", "\"LLEN k\"", "'LLEN ' k", "PıNG"}) {
            QCOMPARE(refusalOf(line).kind, Kind::NotOffered);
        }
        for (const char* line : {"FLUSHALL", "flushdb", "DEL KEY x", "LTRIM KEY 1 0", "KEYS *", "LPOP KEY 999"}) {
            QCOMPARE(refusalOf(line, Tenancy::Shared).kind, Kind::OnlyPrivate);
            QVERIFY(!commandIn(line).words.empty());
        }
        for (const char* line : {"LPOP other", "BLPOP KEY other 0", "LMOVE KEY queuelab:{b}:orders LEFT LEFT"}) {
            QCOMPARE(refusalOf(line, Tenancy::Shared).kind, Kind::ForeignKey);
        }
        QCOMPARE(refusalOf("RPUSH queuelab:{demo}:claims 1").kind, Kind::ReservedKey);
        QCOMPARE(refusalOf("DEL queuelab:{demo}:parked").kind, Kind::ReservedKey);
    }

    void knowsWhetherACommandIsAboutTheQueue() {
        QVERIFY(commandIn("BRPOP other KEY 0").takesOrders && !commandIn("BRPOP other KEY 0").missesTheQueue);
        QVERIFY(!commandIn("BLMOVE other KEY LEFT LEFT 0").takesOrders);
        QVERIFY(commandIn("BLPOP queuelab:demo:orders 0").missesTheQueue);
    }

    void showsNoPassword() {
        for (const char* line : {"AUTH sesame", "auth \"sesame", "ＡＵＴＨ\u3000sesame", "HELLO 3 AUTH me sesame",
                                 "redis-cli -a sesame", "redis://me:sesame@host"}) {
            QVERIFY2(!(read(line).shown + refusalOf(line).found).contains("sesame"), line);
        }
    }

    void repliesLookAsInRedisCli() {
        if (prefersStandIn()) {
            QSKIP(needsARealServer);
        }
        const PrivateServer server;
        ConsoleClient client(server.address());
        ask(client, "RPUSH k 1 2 3 4 5 6 7 <b>8 \"a\\\"\\\\\\n\\xff\\x00\" \"\"");
        for (const char* line :
             {"LRANGE k 0 -1", "LRANGE k 5 1", "LLEN k", "LPOP none", "BLPOP none 0.01", "PING", "HGETALL k", "LLEN"}) {
            QProcess cli;
            cli.start("redis-cli",
                      QStringList{"--no-raw", "-s", toQString(server.address().socket)} + QString(line).split(u' '));
            QVERIFY(cli.waitForFinished());
            Words expected;
            for (const QByteArray& printed : cli.readAllStandardOutput().split('\n')) {
                if (!printed.isEmpty() && !printed.endsWith("s)")) { // Not the time that it took.
                    expected.push_back(printed.toStdString());
                }
            }
            QCOMPARE(linesOf(ask(client, line)), expected);
        }
        QCOMPARE(linesOf(ask(client, "PING Jiří订单")), Words{"\"Jiří订单\""});
        QCOMPARE(linesOf(ask(client, "INFO clients")).at(0), "# Clients");
    }

    void aHugeReplyIsBounded() {
        const PrivateServer server;
        ConsoleClient client(server.address());
        Queue(server.address()).push(Words(900, std::string(10'000, 'x')));
        const ReplyText some = std::get<ConsoleClient::Answer>(ask(client, "LRANGE KEY 0 249")).text;
        QVERIFY(some.lines.size() == 200 && some.linesLeftOut == 50);
        QCOMPARE(some.lines[0], "  1) \"" + std::string(1000, 'x') + "\"…");
        QVERIFY(std::holds_alternative<ConsoleClient::TooLarge>(ask(client, "LRANGE KEY 0 -1")));
        QCOMPARE(linesOf(ask(client, "LLEN KEY ")), Words{"(integer) 900"});
    }

    void oneClientWakesTheOther() {
        const PrivateServer server;
        ConsoleClient first(server.address());
        ConsoleClient second(server.address());
        block(first, server);
        QCOMPARE(linesOf(ask(second, "RPUSH KEY 7")), Words{"(integer) 1"});
        QCOMPARE(linesOf(outcomeOf(first)), (Words{"1) \"queuelab:{demo}:orders\"", "2) \"7\""}));
    }

    void tellsWhichOrderACommandHasTaken() {
        const PrivateServer server;
        ConsoleClient client(server.address());
        ask(client, "RPUSH KEY a b c");
        ask(client, "RPUSH other x");
        for (const auto& [line, order] : {std::pair{"LINDEX KEY 0", ""},
                                          {"BLPOP other KEY 0", ""},
                                          {"BLPOP other KEY 0", "a"},
                                          {"RPOP KEY ", "c"},
                                          {"LMOVE KEY other LEFT LEFT", "b"},
                                          {"LPOP KEY ", ""}}) {
            QCOMPARE(std::get<ConsoleClient::Answer>(ask(client, line)).order.value_or(""), order);
        }
    }

    void listsOnlyTheClientsThatMayWaitForTheQueue() {
        const PrivateServer server;
        std::deque<Connection> waiters;
        for (const std::string_view name : {std::string_view(), {"demo:Anna"}, {"Ben"}, hiddenName}) {
            const Words command{"BRPOP", server.address().key("orders"), "0"};
            waiters.emplace_back(server.address()).keepName(name);
            waiters.back().send({&command, 1});
        }
        QVERIFY(eventually([&] { return blockedClients(server.address()) == 4; }));
        Connection watcher(server.address());
        const auto labels = [&watcher](Tenancy tenancy) {
            Words found;
            std::ranges::transform(listBlockedClients(watcher, tenancy).value(), std::back_inserter(found),
                                   &BlockedClient::label);
            return found;
        };
        QCOMPARE(labels(Tenancy::Private), (Words{"BRPOP", "Anna", "Ben"}));
        QCOMPARE(labels(Tenancy::Shared), Words{"Anna"});
        if (!server.isStandIn()) {
            watcher.call({"ACL", "SETUSER", "default", "-client"});
            QVERIFY(!listBlockedClients(watcher, Tenancy::Shared));
        }
    }

    void stopEndsTheWaitAndLosesNoOrder() {
        const PrivateServer server;
        Queue queue(server.address());
        ConsoleClient client(server.address());
        block(client, server);
        client.stop();
        QVERIFY(std::holds_alternative<ConsoleClient::Stopped>(outcomeOf(client)));
        for (int round = 0; round < 5; ++round) {
            block(client, server);
            queue.push(Words{"7"});
            client.stop();
            QCOMPARE(linesOf(outcomeOf(client)).at(1), "2) \"7\"");
        }
    }

    void outlivesADeadOrFrozenServer() {
        PrivateServer server;
        auto client = std::make_unique<ConsoleClient>(server.address());
        block(*client, server);
        server.kill();
        QCOMPARE(std::get<Trouble>(outcomeOf(*client)).kind, Trouble::Kind::Unreachable);
        server.start();
        QCOMPARE(linesOf(ask(*client, "PING")), Words{"PONG"});
        if (server.isStandIn()) { // It has no process to freeze.
            return;
        }
        {
            const Freeze freeze(server.processId());
            QCOMPARE(std::get<Trouble>(ask(*client, "BLPOP KEY 0")).kind, Trouble::Kind::Frozen);
        }
        block(*client, server);
        {
            const Freeze freeze(server.processId());
            client.reset();
        }
        QVERIFY(eventually([&] { return blockedClients(server.address()) == 0; }));
    }
};

const bool consoleTest = registered<ConsoleTest>();

} // namespace ql::test

#include "console_test.moc"
