#pragma once

#include "core/pool/handle_set.h"
#include "core/pool/observer.h"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>

namespace ql {

/// The Leader/Followers pattern. Threads take turns to wait on the handle set, and each processes
/// the event that it found, so nothing is handed from one thread to another.
///
/// The pool starts no threads: each calls `join`. They must have returned before the pool is destroyed.
template <class Event>
class ThreadPool {
public:
    /// The handles, and the observer if there is one, must outlive the pool.
    explicit ThreadPool(HandleSet<Event>& handles, Rank rank = Rank::FirstInFirstOut, PoolObserver* observer = nullptr)
        : handles_(handles), observer_(observer), leadership_(rank) {}

    /// The whole cycle of a thread, until `leave` or `stop`. No two threads may join under one id.
    void join(ThreadId id) {
        const Membership self(*this, id);
        while (!self.mustLeave) {
            Lock lock(mutex_);
            leadOrFollow(id);
            self.wakeUp.wait(lock, [&] { return !isAsleep(self); });
            if (leadership_.leader() != id) {
                continue; // It must leave, or race for the lead.
            }
            lock.unlock();
            if (const auto handle = handles_.select(self.mustLeave)) {
                promoteNewLeader(id, *handle);
                const auto event = take(id, *handle);
                handles_.resume(*handle); // select suspended it.
                if (event) {
                    process(id, *handle, *event);
                }
            }
        }
    }

    /// Its `join` returns, once any event in hand is processed. If it has not joined yet, its next `join` does.
    void leave(ThreadId id) {
        const std::scoped_lock lock(mutex_);
        dismiss(id, threads_[id]);
    }

    /// The same for every thread, and for any that joins later.
    void stop() {
        const std::scoped_lock lock(mutex_);
        isStopped_ = true;
        for (auto& [id, thread] : threads_) {
            dismiss(id, thread);
        }
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Thread {
        /// One for each, so that a promotion wakes that follower and nobody else.
        std::condition_variable wakeUp;
        std::atomic<bool> mustLeave = false;
    };

    /// Passes the lead on however `join` ends, and stops the pool if that is by an exception.
    struct Membership {
        Membership(ThreadPool& joined, ThreadId thread) : Membership(joined, thread, joined.enter(thread)) {}
        Membership(ThreadPool& joined, ThreadId thread, Thread& state)
            : pool(joined), id(thread), wakeUp(state.wakeUp), mustLeave(state.mustLeave) {}
        Membership(const Membership&) = delete;
        Membership& operator=(const Membership&) = delete;
        ~Membership() { pool.exit(id, std::uncaught_exceptions() > exceptionsBefore); }

        ThreadPool& pool;
        ThreadId id;
        std::condition_variable& wakeUp;
        const std::atomic<bool>& mustLeave;
        int exceptionsBefore = std::uncaught_exceptions();
    };

    /// Expects the lock. Were it released between the two, the leader could look for a follower just too early.
    void leadOrFollow(ThreadId id) {
        const bool leads = leadership_.tryToLead(id);
        if (!leads) {
            leadership_.follow(id);
        }
        report({id, leads ? Line::Select : Line::Sleep, id});
    }

    /// Expects the lock.
    [[nodiscard]] bool isAsleep(const Membership& self) const {
        return leadership_.isFollower(self.id) && !self.mustLeave;
    }

    /// Before processing, or nobody would watch the handles meanwhile.
    void promoteNewLeader(ThreadId id, const Handle<Event>& selected) {
        report({id, Line::Promote, id, selected.id(), handles_.hasBlocked()});
        Lock lock(mutex_);
        report({id, Line::Take, id, selected.id()});
        wake(leadership_.promote(), id, lock);
    }

    /// The handle is still suspended, which keeps the new leader off this same event.
    std::optional<Event> take(ThreadId id, Handle<Event>& handle) {
        std::optional<Event> event = handle.take(id);
        if (event) {
            report({id, Line::Resume, id, handle.id()});
        }
        report({id, event ? Line::Process : Line::Join, id, handle.id()});
        return event;
    }

    /// The handle is resumed by now, so that one handle can keep several threads busy.
    void process(ThreadId id, Handle<Event>& handle, const Event& event) {
        bool hasFailed = false;
        try {
            handle.handler().handleEvent(event);
        } catch (const EventFailed&) {
            hasFailed = true;
        }
        handle.finish(event, hasFailed);
        report({id, Line::Join, id});
    }

    Thread& enter(ThreadId id) {
        const std::scoped_lock lock(mutex_);
        Thread& thread = threads_[id];
        thread.mustLeave = thread.mustLeave || isStopped_;
        report({id, Line::Join, id});
        return thread;
    }

    void exit(ThreadId id, bool isByException) {
        if (isByException) {
            stop();
        }
        Lock lock(mutex_);
        threads_[id].mustLeave = false;
        report({id, Line::Outside, id});
        wake(leadership_.remove(id), id, lock);
    }

    /// Expects the lock, and releases it first: otherwise the follower would wake only to wait for it.
    void wake(std::optional<ThreadId> follower, ThreadId by, Lock& lock) {
        if (follower) {
            report({*follower, leadership_.leader() == follower ? Line::Select : Line::Join, by});
            std::condition_variable& wakeUp = threads_[*follower].wakeUp;
            lock.unlock();
            wakeUp.notify_one();
        }
    }

    /// Expects the lock.
    void dismiss(ThreadId id, Thread& thread) {
        thread.mustLeave = true;
        thread.wakeUp.notify_one();
        if (leadership_.leader() == id) {
            handles_.interrupt();
        }
    }

    /// A report names the line that the thread runs next.
    void report(const Transition& transition) {
        if (observer_ != nullptr) {
            observer_->observe(transition);
        }
    }

    HandleSet<Event>& handles_;
    PoolObserver* observer_;

    std::mutex mutex_;
    Leadership leadership_;
    /// Never erased, as a thread may be notified just after it has left.
    std::map<ThreadId, Thread> threads_;
    bool isStopped_ = false;
};

} // namespace ql
