#pragma once

#include "core/pool/handle_set.h"
#include "core/pool/roles.h"

#include <optional>
#include <vector>

namespace ql {

/// Each of these can be switched off, to find out what it is for.
struct Safeguards {
    bool suspendsHandle = true;
    bool promotesFirst = true;
    /// Seeing that there is a leader and joining the rank are one step, under the lock.
    bool joinsAtomically = true;
    bool operator==(const Safeguards&) const = default;
};

/// Leader/Followers as a state machine that can be copied.
///
/// It holds no lock and never blocks. Whoever drives it calls `step` under one lock, and lets a
/// thread sleep for as long as it cannot move: see `ThreadedEngine::threadLoop`.
class ThreadPool {
public:
    explicit ThreadPool(HandleSet handles, Rank rank = Rank::FirstInFirstOut, Safeguards safeguards = {})
        : handles_(std::move(handles)), rank_(rank), safeguards_(safeguards) {}

    /// Moves one thread on by one transition. This is the whole cycle of a thread.
    void step(ThreadId id, PoolHost auto& host) {
        Thread& self = threads_[id];
        switch (self.line) {
        case Line::Join: // Lead if nobody does. Otherwise, go to the back of the rank.
            if (!leader_) {
                lead(id, host);
            } else if (safeguards_.joinsAtomically) {
                follow(id, host);
            } else {
                self.line = Line::Doze;
            }
            break;
        case Line::Doze: // By now the leader may have looked for a follower, and found none.
            follow(id, host);
            break;
        case Line::Select: // Only the leader waits on the handle set.
            if (const auto handle = readyHandle(host)) {
                claim(*handle); // Keeps the next leader off the same event.
                self = {safeguards_.promotesFirst ? Line::Promote : Line::Take, *handle};
                host.selects(id, *handle);
            }
            break;
        case Line::Promote: // Before processing, or nobody would watch the handles meanwhile.
            promoteNewLeader(host);
            self.line = safeguards_.promotesFirst ? Line::Take : Line::Join;
            break;
        case Line::Take:
            if (host.take(id, self.handle)) {
                self.line = Line::Resume;
            } else { // The event was withdrawn since it was selected.
                handles_.resume(self.handle);
                self.line = afterProcessing();
            }
            break;
        case Line::Resume: // Before processing, or one handle would feed only one thread.
            handles_.resume(self.handle);
            self.line = Line::Process;
            host.starts(id);
            break;
        case Line::Process: // The thread that took the event processes it: nothing is handed over.
            self.line = afterProcessing();
            host.finishes(id);
            break;
        case Line::Sleep: // A follower moves only by being promoted.
        case Line::Outside:
            break;
        }
    }

    void add(ThreadId id) {
        if (id >= threads_.size()) {
            threads_.resize(id + 1U);
        }
        threads_[id].line = Line::Join;
    }

    /// Takes a thread out at any line, and passes on the lead or the handle that it holds.
    void remove(ThreadId id, PoolHost auto& host) {
        Thread& self = threads_[id];
        if (heldHandle(id)) {
            handles_.resume(self.handle);
        }
        self.line = Line::Outside;
        std::erase(followers_, id);
        if (leader_ == id) {
            promoteNewLeader(host);
        }
    }

    /// The leader, if it is waiting on the handle set and has something to select.
    [[nodiscard]] std::optional<ThreadId> readyWatcher(const auto& host) const {
        return leader_ && line(*leader_) == Line::Select && readyHandle(host) ? leader_ : std::nullopt;
    }

    /// The handle that a thread has selected and not yet resumed.
    [[nodiscard]] std::optional<HandleId> heldHandle(ThreadId id) const {
        const bool holds = line(id) == Line::Take || line(id) == Line::Resume ||
                           (line(id) == Line::Promote && safeguards_.promotesFirst);
        return holds ? std::optional(threads_[id].handle) : std::nullopt;
    }
    [[nodiscard]] Line line(ThreadId id) const { return id < threads_.size() ? threads_[id].line : Line::Outside; }
    [[nodiscard]] Role role(ThreadId id) const {
        if (line(id) == Line::Select || line(id) == Line::Promote) {
            return Role::Leader;
        }
        return line(id) == Line::Sleep ? Role::Follower : Role::Processing;
    }
    [[nodiscard]] std::optional<ThreadId> leader() const { return leader_; }
    /// In the order in which they went to sleep.
    [[nodiscard]] const std::vector<ThreadId>& followers() const { return followers_; }
    [[nodiscard]] const HandleSet& handles() const { return handles_; }

    bool operator==(const ThreadPool&) const = default;

private:
    struct Thread {
        Line line = Line::Outside;
        HandleId handle = 0;
        bool operator==(const Thread&) const = default;
    };

    [[nodiscard]] std::optional<HandleId> readyHandle(const auto& host) const {
        return handles_.select([&](HandleId handle) { return host.hasEvent(handle); });
    }

    void claim(HandleId handle) {
        handles_.noteServed(handle);
        if (safeguards_.suspendsHandle) {
            handles_.suspend(handle);
        }
    }

    [[nodiscard]] Line afterProcessing() const { return safeguards_.promotesFirst ? Line::Join : Line::Promote; }

    void lead(ThreadId id, PoolHost auto& host) {
        leader_ = id;
        threads_[id].line = Line::Select;
        host.leads(id);
    }

    void follow(ThreadId id, PoolHost auto& host) {
        followers_.push_back(id);
        threads_[id].line = Line::Sleep;
        host.follows(id);
    }

    /// The successor is named here, not by a race among woken threads, so nobody jumps the rank.
    /// With no follower there is no leader, and the first thread back leads.
    void promoteNewLeader(PoolHost auto& host) {
        leader_.reset();
        if (!followers_.empty()) {
            lead(takeNext(followers_, rank_), host);
        }
    }

    HandleSet handles_;
    Rank rank_;
    Safeguards safeguards_;
    std::vector<Thread> threads_;
    std::vector<ThreadId> followers_;
    std::optional<ThreadId> leader_;
};

} // namespace ql
