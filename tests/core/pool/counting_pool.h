#pragma once

#include "core/pool/thread_pool.h"

#include <atomic>
#include <functional>
#include <map>
#include <thread>

namespace ql::test {

/// A wake-up handle whose events are the numbers 1, 2, 3 and so on.
class Counter final : public Handle<int> {
public:
    Counter(HandleSet<int>& handles, EventHandler<int>& eventHandler) : Handle(eventHandler), handles_(handles) {}

    void post(int events = 1) {
        posted_ += events;
        handles_.signal(*this);
    }

    std::optional<int> take(ThreadId /*thread*/) override {
        if (taken_ == posted_) {
            return std::nullopt;
        }
        if (++taken_ < posted_) {
            handles_.signal(*this);
        }
        return taken_;
    }

    void finish(const int& /*event*/, bool hasFailed) override { ++(hasFailed ? failed : done); }

    std::atomic<int> done = 0;
    std::atomic<int> failed = 0;

private:
    HandleSet<int>& handles_;
    std::atomic<int> posted_ = 0;
    /// No atomic, so that ThreadSanitizer reports two threads in `take` at once.
    int taken_ = 0;
};

/// A real pool with its threads, which notes its transitions.
class CountingPool final : public EventHandler<int>, public PoolObserver {
public:
    explicit CountingPool(Rank rank = Rank::FirstInFirstOut) : pool(handles, rank, this) {}
    CountingPool(const CountingPool&) = delete;
    CountingPool& operator=(const CountingPool&) = delete;
    ~CountingPool() override { stop(); }

    Counter& addCounter() {
        const auto counter = std::make_shared<Counter>(handles, *this);
        handles.add(counter);
        return *counter;
    }

    void start(ThreadId id) {
        threads_[id] = std::thread([this, id] {
            try {
                pool.join(id);
            } catch (const std::runtime_error&) {
                ++escapes;
            }
        });
    }

    void dismiss(ThreadId id) {
        pool.leave(id);
        threads_.extract(id).mapped().join();
    }

    void stop() {
        pool.stop();
        for (auto& [id, thread] : std::exchange(threads_, {})) {
            thread.join();
        }
    }

    [[nodiscard]] bool has(ThreadId id) const { return threads_.contains(id); }

    Line line(ThreadId id) {
        const std::scoped_lock lock(mutex_);
        return lines_[id];
    }

    std::vector<Transition> trace() {
        const std::scoped_lock lock(mutex_);
        return trace_;
    }

    void handleEvent(const int& event) override { work(event); }

    void observe(const Transition& transition) override {
        const std::scoped_lock lock(mutex_);
        trace_.push_back(transition);
        lines_[transition.thread] = transition.to;
    }

    std::function<void(int)> work = [](int) {};
    std::atomic<int> escapes = 0;
    HandleSet<int> handles;
    ThreadPool<int> pool;

private:
    std::map<ThreadId, std::thread> threads_;
    std::mutex mutex_;
    std::vector<Transition> trace_;
    std::map<ThreadId, Line> lines_;
};

} // namespace ql::test
