#include "core/pool/socket_handles.h"
#include "tests/core/pool/counting_pool.h"
#include "tests/support/suite.h"

namespace ql::test {

class ThreadPoolTest : public QObject {
    Q_OBJECT

    /// One after another, so that their order in the rank is known.
    [[nodiscard]] static bool lineUp(CountingPool& real, ThreadId count) {
        for (ThreadId id = 1; id <= count; ++id) {
            real.start(id);
            if (!eventually([&] { return real.line(id) == (id == 1 ? Line::Select : Line::Sleep); })) {
                return false;
            }
        }
        return true;
    }

    /// Four threads that echo, and fail any event with a full stop in it.
    struct EchoServer final : EventHandler<Received> {
        EchoServer() {
            for (ThreadId id = 1; id <= 4; ++id) {
                threads.emplace_back([this, id] { pool.join(id); });
            }
        }
        EchoServer(const EchoServer&) = delete;
        EchoServer& operator=(const EchoServer&) = delete;
        ~EchoServer() override {
            pool.stop();
            std::ranges::for_each(threads, &std::thread::join);
        }

        void handleEvent(const Received& received) override {
            std::this_thread::yield();
            if (received.bytes.find('.') != std::string::npos || !received.socket->write(received.bytes)) {
                throw EventFailed();
            }
        }

        HandleSet<Received> handles;
        std::uint16_t port = listenOnLoopback(0, handles, *this);
        ThreadPool<Received> pool{handles};
        std::vector<std::thread> threads;
    };

private slots:
    void theRankDecidesWhoIsPromoted() {
        for (const auto& [rank, expected] : {std::pair{Rank::FirstInFirstOut, QList<int>{1, 2, 3, 1}},
                                             {Rank::LastInFirstOut, QList<int>{1, 3, 1, 3}}}) {
            CountingPool real(rank);
            Counter& counter = real.addCounter();
            QVERIFY(lineUp(real, 3));
            for (int event = 1; event <= 4; ++event) {
                counter.post();
                const auto worker = static_cast<ThreadId>(expected[event - 1]);
                QVERIFY(eventually([&] { return counter.done == event && real.line(worker) == Line::Sleep; }));
            }
            QList<int> workers;
            for (const Transition& transition : real.trace()) {
                if (transition.to == Line::Process) {
                    workers << transition.thread;
                }
            }
            QCOMPARE(workers, expected);
        }
    }

    void oneHandleKeepsEveryThreadBusy() {
        CountingPool real;
        std::atomic<int> inside = 0;
        std::atomic<int> met = 0;
        real.work = [&](int) {
            ++inside;
            met += eventually([&] { return inside == 3; }) ? 1 : 0;
        };
        Counter& counter = real.addCounter();
        QVERIFY(lineUp(real, 3));
        counter.post(3);
        QVERIFY(eventually([&] { return counter.done == 3; }));
        QCOMPARE(met, 3);
    }

    void servesBusyHandlesInTurn() {
        CountingPool real;
        QList<int> events;
        real.work = [&](int event) { events << event; };
        Counter& first = real.addCounter();
        Counter& second = real.addCounter();
        first.post(3);
        second.post(3);
        real.start(1);
        QVERIFY(eventually([&] { return second.done == 3; }));
        QCOMPARE(events, QList<int>({1, 1, 2, 2, 3, 3}));
    }

    void aHandlerCanFailOneEvent() {
        CountingPool real;
        real.work = [](int event) { event == 2 ? throw EventFailed() : void(); };
        Counter& counter = real.addCounter();
        counter.post(3);
        real.start(1);
        QVERIFY(eventually([&] { return counter.done == 2 && counter.failed == 1; }));
    }

    void anyOtherExceptionStopsThePool() {
        CountingPool real;
        real.work = [](int) { throw std::runtime_error("disk full"); };
        Counter& counter = real.addCounter();
        QVERIFY(lineUp(real, 3));
        counter.post();
        QVERIFY(eventually(
            [&] { return real.escapes == 1 && real.line(2) == Line::Outside && real.line(3) == Line::Outside; }));
    }

    void aLeaderThatLeavesPassesTheLeadOn() {
        CountingPool real;
        Counter& counter = real.addCounter();
        QVERIFY(lineUp(real, 3));
        real.dismiss(2);
        real.dismiss(1);
        QCOMPARE(real.line(3), Line::Select);
        counter.post();
        QVERIFY(eventually([&] { return counter.done == 1; }));
    }

    void aThreadCanBeToldToLeaveBeforeItJoins() {
        CountingPool real;
        real.addCounter().post();
        real.pool.leave(1);
        real.pool.join(1);
        real.pool.stop();
        real.pool.join(1);
        QCOMPARE(std::ranges::count(real.trace(), Line::Select, &Transition::to), 0);
    }

    void aSuspendedHandleWaitsAndATimerComesDue() {
        CountingPool real;
        Counter& suspended = real.addCounter();
        Counter& timed = real.addCounter();
        real.handles.suspend(suspended);
        suspended.post();
        QVERIFY(lineUp(real, 1));
        const auto due = std::chrono::steady_clock::now() + std::chrono::milliseconds{20};
        real.handles.signalAt(timed, due);
        QVERIFY(eventually([&] { return std::ranges::count(real.trace(), timed.id(), &Transition::handle) > 0; }));
        QVERIFY(std::chrono::steady_clock::now() >= due);
        QCOMPARE(suspended.done, 0);
        real.handles.resume(suspended);
        QVERIFY(eventually([&] { return suspended.done == 1; }));
    }

    void keepsEachConnectionsBytesInOrder() {
        const EchoServer server;
        std::vector<os::Socket> clients;
        std::generate_n(std::back_inserter(clients), 5, [&] { return os::Socket::connectToLoopback(server.port); });
        std::string sent;
        for (int number = 0; number < 2000; ++number) {
            const std::string piece = std::to_string(number) + ' ';
            sent += piece;
            QVERIFY(std::ranges::all_of(clients, [&](const os::Socket& client) { return client.write(piece); }));
        }
        for (const os::Socket& client : clients) {
            std::string echoed;
            QVERIFY(eventually([&] { return (echoed += client.read().value_or("")).size() == sent.size(); }));
            QVERIFY(echoed == sent);
        }
    }

    void aFailedEventClosesOnlyItsConnection() {
        const EchoServer server;
        const os::Socket rude = os::Socket::connectToLoopback(server.port);
        const os::Socket polite = os::Socket::connectToLoopback(server.port);
        QVERIFY(rude.write("."));
        QVERIFY(eventually([&] { return !rude.read(); }));
        QVERIFY(polite.write("!"));
        QVERIFY(eventually([&] { return polite.read() == "!"; }));
    }
};

const bool threadPoolTest = registered<ThreadPoolTest>();

} // namespace ql::test

#include "thread_pool_test.moc"
