#include "core/files/scenario_file.h"
#include "core/redis/redis_run.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

namespace ql::test {

using namespace std::chrono_literals;
using namespace redis;

/// Who owns a message, and what a stage learns of other programs.
class ClaimsTest : public QObject {
    Q_OBJECT

    static Message claimOne(Queue& queue, const std::string& owner, Duration lease = 30s) {
        return queue.claim({owner, 1, lease}).messages.at(0);
    }

    /// Puts 7001 into the list as a retry, under the id 1 and with one attempt used.
    static void returnARetry(Queue& queue) {
        queue.push(Words{"7001"});
        const Settlement settlement = afterCrash({}, claimOne(queue, "me/1"));
        queue.settle("me", std::array{settlement});
    }

    static LiveSetup endless(const char* toml, Pace pace = Pace::playing({}, 1)) {
        return {.scenario = parseScenario(toml), .pace = pace, .isEndless = true};
    }

private slots:
    void aLateWorkerCannotSettleAnOrderThatHasPassedOn() {
        const PrivateServer server;
        Queue queue(server.address());
        queue.push(Words{"7001"});
        const Message first = claimOne(queue, "slow/1", 1ms);
        QVERIFY(eventually([&] { return !queue.tend({"p", ""}, 1s, {}).expired.messages.empty(); }));
        QCOMPARE(queue.settle("-", std::array{afterCrash({}, first)}, Whose::Expired), 1);
        const Message second = claimOne(queue, "quick/1");
        QVERIFY(second.order.id == first.order.id && second.order.attempts == 1);
        QCOMPARE(queue.settle("slow", std::array{Settlement{first.token, first.order}}), 0);
        QCOMPARE(queue.settle("-", std::array{afterCrash({}, second)}, Whose::Expired), 0);
        QCOMPARE(queue.settle("quick", std::array{Settlement{second.token, second.order}}), 1);
    }

    void aWorkerFromBeforeAFlushSettlesNothing() {
        const PrivateServer server;
        Queue queue(server.address());
        queue.push(Words{"order 5 pizza"});
        const Claimed before = queue.claim({"early/1", 1, 30s});
        queue.connection().call({"FLUSHALL"});
        queue.push(Words{"order 5 sushi"});
        QVERIFY(queue.claim({"late/1", 1, 30s}).epoch != before.epoch);
        queue.claim({.owner = "early/1", .most = 0, .done = {before.messages.at(0).token}});
        QVERIFY(queue.count().claimed == 1 && queue.count().done == 0);
    }

    void aTextThatWasPoppedLeavesNoHistoryToTheNext() {
        const PrivateServer server;
        Queue queue(server.address());
        const Words pushPlainly{"RPUSH", server.address().key("orders"), "7001"};
        const Words popPlainly{"LPOP", server.address().key("orders")};
        const std::initializer_list<std::function<void()>> ways{
            [&] {
                auto popped = std::async(std::launch::async, [&] { return Queue(server.address()).pop(30s); });
                const bool isBlocked = eventually([&] { return blockedClients(server.address()) == 1; });
                queue.claim({.owner = "me/1", .lease = 30s, .popped = "7001"});
                Settlement settlement = afterCrash({}, queue.look().claims.at(0));
                settlement.verdict = Settlement::Verdict::Return;
                queue.settle("me", std::array{settlement});
                QVERIFY(isBlocked && popped.get() == "7001");
                queue.connection().call(pushPlainly);
            },
            [&] {
                returnARetry(queue);
                queue.connection().call(popPlainly);
                queue.push(Words{"7001"});
            },
            [&] {
                returnARetry(queue);
                queue.connection().call(popPlainly);
                QVERIFY(eventually([&] {
                    queue.tend({"p", ""}, 1s, {});
                    return queue.connection().call({"EXISTS", server.address().key("returning")}).number == 0;
                }));
                queue.connection().call(pushPlainly);
            }};
        for (const auto& popAndPushAgain : ways) {
            queue.clear();
            popAndPushAgain();
            const Order fresh = claimOne(queue, "me/1").order;
            QVERIFY(fresh.id == 2 && fresh.attempts == 0);
        }
    }

    void aTextThatIsStillThereKeepsItsHistory() {
        const PrivateServer server;
        Queue queue(server.address());
        returnARetry(queue);
        queue.push(Words{"7001"});
        const std::vector<Message> both = queue.claim({"me/1", 2, 30s}).messages;
        QVERIFY(both.at(0).order.id == 1 && both[0].order.attempts == 1);
        QVERIFY(both.at(1).order.id == 2 && both[1].order.attempts == 0);
    }

    void anOversizedMessageIsADeadLetter() {
        const PrivateServer server;
        Queue queue(server.address());
        const std::string largest = "8 " + std::string(longestMessage - 2, 'x');
        queue.push(Words{largest + largest, largest});
        const RedisRun workers(endless("workers.per_minute = 60000"), {server.address()});
        QVERIFY(eventually([&] { return queue.count().done == 1; }));
        QCOMPARE(queue.deadLetters().at(0).cause, Cause::TooLarge);
    }

    void aStageListsEveryDeadLetter() {
        const PrivateServer server;
        Queue queue(server.address());
        const char* toml = "workers = {count = 4, per_minute = 1e8}\nqueue.attempts = 1";
        const RedisRun others(endless(toml), {server.address(), ConsumeMode::Blocking});
        queue.push(Words(900, "broken"));
        QVERIFY(eventually([&] { return queue.count().dead == 900; }));
        RedisRun stage(endless("workers.count = 0"), {.address = server.address(), .interest = Interest::Stage});
        const auto lists = [&](std::size_t count) {
            return eventually([&] { return stage.run().snapshot().deadLetters.size() == count; });
        };
        QVERIFY(lists(900));
        queue.push(Words(700, "broken"));
        QVERIFY(lists(1600));
        queue.discard("somebody", queue.deadLetters({1, 2, 1600, 9999}));
        QVERIFY(lists(1597));
        stage.run().act({Command::Kind::Resend});
        QVERIFY(lists(0) && eventually([&] { return queue.count().done == 1597; }));
    }

    void aStageHearsOfEveryOrderThatAnotherProcessDoes() {
        const PrivateServer server;
        RedisRun stage(endless("workers.count = 0"), {.address = server.address(), .interest = Interest::Stage});
        const RedisRun others(endless("workers.per_minute = 1e8"), {.address = server.address(), .label = "Anna"});
        QVERIFY(eventually([&] { return stage.run().snapshot().taxis.size() == 1; }));
        Queue(server.address()).push(numberedOrders(25)); // They come and go between two looks.
        QVERIFY(eventually([&] { return stage.run().snapshot().journal.count(EventKind::Done) == 25; }));
        const Event last = stage.run().snapshot().journal.lastInvoice;
        QVERIFY(last.worker == 1 && last.order.number == 7025);
    }

    void aPausedRunLeavesTheOrdersToOthers() {
        const PrivateServer server;
        RedisRun paused(endless("workers.count = 3"), {server.address(), ConsumeMode::Blocking});
        QVERIFY(eventually([&] { return blockedClients(server.address()) == 3; }));
        paused.run().pause();
        QVERIFY(eventually([&] { return blockedClients(server.address()) == 0; }));
        Queue(server.address()).push(numberedOrders(1));
        QCOMPARE(Connection(server.address()).call({"LLEN", server.address().key("orders")}).number, 1);
        paused.run().play(1);
        QVERIFY(eventually([&] { return paused.run().snapshot().inTaxis() == 1; }));
    }

    void aPauseChangesNothingInThePicture() {
        const PrivateServer server;
        RedisRun stage(endless("workers.count = 5", Pace::paused({})),
                       {.address = server.address(), .mode = ConsumeMode::Semaphore, .interest = Interest::Stage});
        const auto picture = [&stage] {
            const Snapshot seen = stage.run().snapshot();
            return QList<Count>{std::ranges::count(seen.taxis, Waiting::Blocked, &TaxiView::waiting),
                                std::ranges::count(seen.taxis, Waiting::ForPermit, &TaxiView::waiting),
                                seen.permits.value().first};
        };
        stage.run().waitForCommands();
        QCOMPARE(picture(), QList<Count>({0, 0, 0}));
        stage.run().play(1);
        QVERIFY(
            eventually([&] { return picture() == QList<Count>{2, 3, 2} && blockedClients(server.address()) == 2; }));
        stage.run().pause();
        QVERIFY(eventually([&] { return stage.server().status().view.permitsTaken == 0; }));
        QCOMPARE(picture(), QList<Count>({2, 3, 2}));
    }

    void anOrderWaitsFromWhenItWasPushed() {
        const PrivateServer server;
        RedisRun stage(endless("workers.count = 0", Pace::playing({}, 100)),
                       {.address = server.address(), .interest = Interest::Stage});
        QVERIFY(eventually([&] { return stage.run().snapshot().time > 10s; }));
        Queue(server.address()).push(numberedOrders(1));
        QVERIFY(eventually([&] { return stage.run().snapshot().waiting == 1; }));
        const Snapshot seen = stage.run().snapshot();
        QVERIFY(eventually([&] { return stage.run().snapshot().time > seen.time + 20s; }));
        const Duration queuedAt = stage.run().snapshot().gates.at(0).front.at(0).queuedAt;
        QVERIFY(queuedAt > 10s && queuedAt <= seen.time);
    }

    void aPausedRunsRetryStaysParked() {
        const PrivateServer server;
        Queue queue(server.address());
        RedisRun paused(
            endless("orders = {waiting = 1, broken = 1.0}\nworkers.per_minute = 6000\nqueue.retry_after_s = 1"),
            {server.address()});
        QVERIFY(eventually([&] { return queue.count().delayed == 1; }));
        paused.run().pause();
        const View parked = queue.look();
        QVERIFY(eventually([&] { return queue.count().time > parked.soonest.at(0).at; }));
        queue.tend({"another", ""}, 1s, {});
        QCOMPARE(queue.count().delayed, 1);
        paused.run().stop();
        QVERIFY(eventually([&] { return queue.tend({"another", ""}, 1s, {}).listed == 1; }));
    }

    void plainBlpopLosesNothingToAnOutage() {
        const PrivateServer server;
        const Scenario scenario =
            parseScenario("minutes = 3\norders.per_minute = 6\nworkers.count = 3\nqueue.acknowledgements = false\n"
                          "outage = [{at_s = 20, for_s = 30}, {at_s = 70, for_s = 30}, {at_s = 120, for_s = 30}]");
        for (int round = 0; round < 10; ++round) {
            RedisRun onServer({scenario, Pace::playing({}, 1e6)}, {server.address()});
            QVERIFY(onServer.run().waitForEnd(oneMinute));
            QCOMPARE(onServer.run().snapshot().totals.done, 18);
        }
    }

    void anOrderSentToAFrozenServerCountsOnce() {
        if (prefersStandIn()) {
            QSKIP(needsARealServer);
        }
        const PrivateServer server;
        RedisRun onServer({parseScenario("minutes = 1\norders.per_minute = 4")}, {server.address()});
        onServer.run().waitForCommands();
        onServer.run().step();
        QVERIFY(eventually([&] { return Queue(server.address()).count().claimed == 1; }));
        {
            const Freeze freeze(server.processId());
            onServer.run().act({Command::Kind::SendBroken, 1});
            QVERIFY(eventually([&] { return onServer.server().status().trouble.has_value(); }));
            onServer.run().waitForCommands();
        }
        onServer.run().play(1e4);
        QVERIFY(onServer.run().waitForEnd(oneMinute));
        QCOMPARE(onServer.run().snapshot().totals.arrived, 5);
    }

    void refusesEveryKeyThatItDoesNotList() {
        for (const char* toml : {"orders.gates = 2", "queue.reorder = 0.1", "pool.rank = 'lifo'"}) {
            const Trouble refusal = troubleOf([&] { RedisRun(endless(toml), {}); }).value();
            QVERIFY(refusal.kind == Trouble::Kind::Unsupported && std::string_view(toml).starts_with(refusal.detail));
        }
    }

    void aLostPacketDoesNotEndACall() {
        // A listener with no room left drops the first packet of a connection, as a busy network does.
        const CrowdedPort port;
        Address address;
        address.host = "127.0.0.1";
        address.port = port.number();
        auto reply = std::async(std::launch::async, [&] { return Connection(address).call({"PING"}).text; });
        QCOMPARE(reply.wait_for(1500ms), std::future_status::timeout);
        QVERIFY(port.answerNext("+PONG\r\n"));
        QCOMPARE(reply.get(), "PONG");
    }
};

const bool claimsTest = registered<ClaimsTest>();

} // namespace ql::test

#include "claims_test.moc"
