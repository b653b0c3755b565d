#include "core/redis/lua_script.h"
#include "core/redis/stand_in/service.h"
#include "tests/core/fuzz/fuzzer.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

namespace ql::test {

/// Sends the stand-in requests with wrong words and wrong bytes.
class StandInRequestsTest : public QObject, Fuzzer {
    Q_OBJECT

    using Client = redis::stand_in::Client;
    using DataCommand = redis::stand_in::DataCommand;

    std::size_t below(std::size_t bound) { return luck.bounded(static_cast<quint32>(bound)); }

    redis::Words soundRequest() {
        static const QList<QByteArray> lines =
            QByteArray(
                "RPUSH orders 7001 7002,LPOP orders 2,BLPOP a orders 0,BLMOVE orders a LEFT RIGHT 1,LREM a -1 7001,"
                "LPOS orders 7001 RANK -1 COUNT 2,LTRIM a 1 -1,LINDEX a -1,HSET h a 1,HINCRBY h a 2,HSCAN h 0 COUNT 5,"
                "RPUSHX orders 1,LPUSHX orders 2,LSET orders 0 3,LINSERT orders BEFORE 7001 4,"
                "ZADD z XX 1 a,ZADD z 2 b,ZRANGE z 0 -1 WITHSCORES,ZCOUNT z (1 +inf,KEYS *r?,DEL a h,WATCH a,MULTI,"
                "EXEC,EXEC,DISCARD,MONITOR,CLIENT LIST,CLIENT SETNAME a,HELLO 3 SETNAME b,INFO clients,"
                "SELECT 0,UNWATCH,SCRIPT LOAD a,"
                "0 claim me/1 2 1000 orders -,1 push 9 7001,1 tend me - 1000,1 look 0 3500,1 letters 0,"
                "1 settle me own 1 dead 1 broken 0")
                .split(',');
        redis::Words words;
        for (const QByteArray& word : anyOf(lines, luck).split(' ')) {
            words.push_back(word.toStdString());
        }
        if (words.front().size() == 1) { // The number of a script.
            const redis::LuaScript& script = redis::luaScripts()[std::stoul(words.front())];
            redis::Words head{"EVALSHA", script.hash, std::to_string(script.keyCount)};
            head.insert(head.end(), redis::keyNames.begin(),
                        redis::keyNames.begin() + static_cast<int>(script.keyCount));
            words.erase(words.begin());
            words.insert(words.begin(), head.begin(), head.end());
        }
        return words;
    }

    static std::vector<DataCommand> dataCommands() {
        using namespace redis::stand_in;
        std::vector<DataCommand> all;
        for (const auto family : {listCommands(), hashCommands(), sortedSetCommands(), keyCommands()}) {
            all.insert(all.end(), family.begin(), family.end());
        }
        return all;
    }

    /// Any command on keys, with as many words as it takes.
    redis::Words guessedRequest() {
        static const std::vector<DataCommand> commands = dataCommands();
        static const redis::Words guesses{"orders", "a", "h", "z", "0", "1", "-1", "LEFT", "RIGHT"};
        const DataCommand command = anyOf(commands, luck);
        redis::Words words{std::string(command.name)};
        for (int left = command.arity > 0 ? command.arity : luck.bounded(3) - command.arity; left > 1; --left) {
            words.push_back(anyOf(guesses, luck));
        }
        return words;
    }

    std::string mutatedRequest() {
        static const redis::Words oddities{"",    "0",   "-1",    "orders", "totals", "*",  "9223372036854775807",
                                           "nan", "inf", "1e308", "\r\n",   "(",      "$9", "-9223372036854775808"};
        redis::Words words = below(3) == 0 ? guessedRequest() : soundRequest();
        if (below(3) == 0) {
            words[below(words.size())] = anyOf(oddities, luck);
        } else if (below(6) == 0) {
            words.resize(below(words.size() + 2));
        }
        std::string bytes = requestBytes(words);
        if (below(15) == 0) {
            bytes.replace(below(bytes.size()), below(3), anyOf(oddities, luck));
        }
        return bytes;
    }

    /// With an empty one for a refusal.
    std::vector<redis::Words> requestsIn(std::string_view bytes, std::size_t longestPiece) {
        redis::stand_in::RequestReader reader;
        std::vector<redis::Words> requests;
        try {
            while (!bytes.empty()) {
                const std::string_view piece = bytes.substr(0, 1 + below(longestPiece));
                reader.feed(piece);
                bytes.remove_prefix(piece.size());
                while (const auto request = reader.next(redis::stand_in::withPassword)) {
                    requests.push_back(*request);
                }
            }
        } catch (const redis::stand_in::CommandError&) {
            requests.emplace_back();
        }
        return requests;
    }

    static int rounds() { return lengthened(200); }

private slots:
    void readsTheSameHoweverTheBytesAreCut() {
        int refusals = 0;
        for (int round = 0; round < rounds(); ++round) {
            const redis::Words first = soundRequest();
            std::string bytes = requestBytes(first);
            for (int count = 0; count < 15; ++count) {
                bytes += mutatedRequest();
            }
            const std::vector<redis::Words> requests = requestsIn(bytes, 3);
            QVERIFY(requests.at(0) == first && requests == requestsIn(bytes, 100'000));
            refusals += requests.back().empty() ? 1 : 0;
        }
        QVERIFY(refusals > 0 && refusals < rounds());
    }

    void goesOnServingAndLosesTrackOfNoMemory() {
        std::string calls;
        for (int round = 0; round < rounds(); ++round) {
            redis::stand_in::Store store;
            redis::stand_in::Service service(store, "sesame");
            const std::string login = requestBytes({"AUTH", "sesame"});
            const std::array clients{&service.admit(), &service.admit(), &service.admit(), &service.admit()};
            for (int count = 0; count < 10; ++count) {
                service.hear(*clients[0], mutatedRequest());
            }
            QVERIFY(store.keys().empty());
            for (Client* client : clients) {
                service.hear(*client, login);
            }
            for (int count = 0; count < 60; ++count) {
                service.hear(*anyOf(clients, luck), mutatedRequest());
                service.endWaits(Client::Clock::now() + std::chrono::seconds{below(3)});
            }
            for (Client* client : clients) {
                service.dismiss(*client);
            }
            Client& last = service.admit();
            service.hear(last, login + requestBytes({"FLUSHALL"}));
            QCOMPARE(last.output, "+OK\r\n+OK\r\n");
            QCOMPARE(store.bytes(), 0U);
            service.hear(last, requestBytes({"INFO", "commandstats"}));
            calls += last.output;
        }
        for (const DataCommand& command : dataCommands()) {
            const std::string line = "cmdstat_" + std::string(command.name) + ':';
            QVERIFY2(calls.find(line) != std::string::npos, line.c_str());
        }
        QVERIFY(calls.find("cmdstat_evalsha:") != std::string::npos);
    }
};

const bool standInRequestsTest = registered<StandInRequestsTest>();

} // namespace ql::test

#include "stand_in_requests_test.moc"
