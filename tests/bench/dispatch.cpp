// Empty jobs a second through each pool. Usage: bench_dispatch THREADS

#include "core/engine/threaded_engine.h"

#include <ace/Reactor.h>
#include <ace/TP_Reactor.h>
#include <asio/io_context.hpp>
#include <asio/post.hpp>

#include <iostream>

namespace {

double jobsPerSecond(long jobs, const std::function<void()>& work) {
    const auto start = ql::WallClock::now();
    work();
    return static_cast<double>(jobs) / ql::toSeconds(ql::WallClock::now() - start);
}

void onThreads(int count, const std::function<void()>& work) {
    std::vector<std::jthread> threads(static_cast<std::size_t>(count));
    std::ranges::generate(threads, [&work] { return std::jthread(work); });
}

void requireAllDone(long done, long jobs) {
    if (done != jobs) {
        throw std::logic_error("Jobs went missing.");
    }
}

double queueLab(ql::PoolKind kind, int threads, long jobs) {
    struct Counter final : ql::EventHandler<ql::Delivery> {
        void handleEvent(const ql::Delivery& /*delivery*/) override { ++done; }
        std::atomic<long> done = 0;
    } counter;
    ql::Scenario scenario;
    scenario.orders.waiting = jobs;
    scenario.workers.count = threads;
    scenario.pool.kind = kind;
    return jobsPerSecond(jobs, [&] {
        ql::ThreadedEngine(ql::TurnTaking::Live, {ql::Run(ql::Model(scenario)), ql::Pace::unpaced()}, &counter, nullptr)
            .finish();
        requireAllDone(counter.done, jobs);
    });
}

double ace(int threads, long jobs) {
    struct Counter final : ACE_Event_Handler {
        int handle_exception(ACE_HANDLE /*handle*/) override {
            if (++done == jobs) {
                reactor()->end_reactor_event_loop();
            }
            return 0;
        }
        long jobs = 0;
        std::atomic<long> done = 0;
    } counter;
    ACE_TP_Reactor implementation;
    ACE_Reactor reactor(&implementation);
    counter.jobs = jobs;
    counter.reactor(&reactor);
    return jobsPerSecond(jobs, [&] {
        const std::jthread producer([&] {
            for (long job = 0; job < jobs; ++job) {
                reactor.notify(&counter);
            }
        });
        onThreads(threads, [&reactor] { reactor.run_reactor_event_loop(); });
        requireAllDone(counter.done, jobs);
    });
}

double asioPost(int threads, long jobs) {
    asio::io_context context;
    std::atomic<long> done = 0;
    return jobsPerSecond(jobs, [&] {
        for (long job = 0; job < jobs; ++job) {
            asio::post(context, [&done] { ++done; });
        }
        onThreads(threads, [&context] { context.run(); });
        requireAllDone(done, jobs);
    });
}

} // namespace

int main(int argc, char** argv) try {
    const int threads = argc > 1 ? std::stoi(argv[1]) : 2;
    std::cout << R"({"live": )" << queueLab(ql::PoolKind::LeaderFollowers, threads, 1'000'000) << R"(, "dispatcher": )"
              << queueLab(ql::PoolKind::Dispatcher, threads, 300'000) << R"(, "ace": )" << ace(threads, 60'000)
              << R"(, "asio": )" << asioPost(threads, 2'000'000) << "}\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
