#include "core/model/pool_model.h"
#include "tests/core/pool/counting_pool.h"
#include "tests/support/arbitrary.h"
#include "tests/support/suite.h"

namespace ql::test {

/// Replays the real pool's transitions on the model that the exhaustive search covers.
class TraceTest : public QObject {
    Q_OBJECT

    static constexpr HandleId handleCount = 3;
    static constexpr ThreadId threadCount = 5;

    /// Has exactly the event that the trace says was found, and notes whom the model wakes.
    struct TraceHost {
        [[nodiscard]] bool hasEvent(HandleId handle) const { return handle == transition.handle; }
        [[nodiscard]] bool take(ThreadId /*id*/, HandleId /*handle*/) const { return transition.to == Line::Resume; }
        void leads(ThreadId id) { woken = id == transition.thread ? woken : id; }
        void wakes(ThreadId id) { woken = id; }
        void follows(ThreadId /*id*/) const {}
        void selects(ThreadId /*id*/, HandleId /*handle*/) const {}
        void starts(ThreadId /*id*/) const {}
        void finishes(ThreadId /*id*/) const {}

        Transition transition;
        std::optional<ThreadId> woken = std::nullopt;
    };

    static bool isAccepted(const std::vector<Transition>& trace, Rank rank) {
        PoolModel model(HandleSetModel(handleCount), rank);
        std::map<ThreadId, ThreadId> stillToWake;
        for (const Transition& transition : trace) {
            const ThreadId id = transition.thread;
            const Line before = model.line(id);
            TraceHost host{transition};
            if (transition.by != id) { // The model has woken it already, in the step of `by`.
                const auto expected = stillToWake.extract(transition.by);
                if (!expected || expected.mapped() != id) {
                    return false;
                }
            } else if (transition.to == Line::Outside) {
                model.remove(id, host);
            } else if (before == Line::Outside) {
                model.add(id);
            } else if (model.step(id, host); model.line(id) == before) {
                return false;
            }
            if (model.line(id) != transition.to || stillToWake.contains(transition.by)) {
                return false;
            }
            if (host.woken) {
                stillToWake[id] = *host.woken;
            }
        }
        return stillToWake.empty();
    }

private slots:
    void theModelAcceptsWhatTheRealPoolDoes() {
        std::size_t promotions = 0;
        QVERIFY(forAll([&] {
            const auto rank = static_cast<Rank>(between(0, 2));
            CountingPool real(rank);
            real.work = [](int event) {
                if (event % 3 == 0) {
                    std::this_thread::yield();
                } else if (event % 7 == 0) {
                    throw EventFailed();
                }
            };
            std::vector<Counter*> counters;
            std::generate_n(std::back_inserter(counters), handleCount, [&] { return &real.addCounter(); });
            real.start(1);
            int posted = 0;
            for (int move = 0; move < 60; ++move) {
                const auto id = static_cast<ThreadId>(between(2, threadCount));
                if (between(0, 3) == 0) {
                    real.has(id) ? real.dismiss(id) : real.start(id);
                } else { // With none, the event is as good as withdrawn.
                    const auto events = static_cast<int>(between(0, 6));
                    counters[static_cast<std::size_t>(between(0, handleCount - 1))]->post(events);
                    posted += events;
                }
            }
            const auto finished = [&] {
                int sum = 0;
                for (const Counter* counter : counters) {
                    sum += counter->done + counter->failed;
                }
                return sum;
            };
            require(coinFlip() || eventually([&] { return finished() == posted; }), "every event is processed");
            real.stop();
            const std::vector<Transition> trace = real.trace();
            require(finished() <= posted && isAccepted(trace, rank), "the model accepts the trace");
            promotions += static_cast<std::size_t>(
                std::ranges::count_if(trace, [](const Transition& step) { return step.by != step.thread; }));
        }));
        QVERIFY(promotions > 0);
    }

    void theModelRefusesAFaultyPool() {
        using enum Line;
        const auto accepts = [](std::initializer_list<Transition> rest) {
            std::vector<Transition> trace{{1, Join, 1},  {1, Select, 1}, {2, Join, 2},
                                          {2, Sleep, 2}, {3, Join, 3},   {3, Sleep, 3}};
            trace.insert(trace.end(), rest);
            return isAccepted(trace, Rank::FirstInFirstOut);
        };
        QVERIFY(accepts({{1, Promote, 1}, {1, Take, 1}, {2, Select, 1}, {2, Promote, 2, 1}}));
        QVERIFY2(!accepts({{4, Join, 4}, {4, Select, 4}}), "two leaders");
        QVERIFY2(!accepts({{1, Promote, 1}, {1, Take, 1}, {3, Select, 1}}), "a follower jumps the rank");
        QVERIFY2(!accepts({{1, Promote, 1}, {1, Take, 1}, {1, Resume, 1}}), "nobody is promoted");
        QVERIFY2(!accepts({{1, Promote, 1}, {1, Take, 1}, {2, Select, 1}, {2, Promote, 2}}), "no suspension");
        QVERIFY2(!accepts({{1, Outside, 1}}), "the leader leaves with the lead");
    }
};

const bool traceTest = registered<TraceTest>();

} // namespace ql::test

#include "trace_test.moc"
