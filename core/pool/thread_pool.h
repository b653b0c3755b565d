#pragma once

#include "core/pool/handle_set.h"

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

namespace ql {

using ThreadId = std::uint16_t;

/// The three states of the Leader/Followers pattern.
enum class Role : std::uint8_t { Leader, Follower, Processing };

/// The line of its loop that a thread runs next.
enum class Line : std::uint8_t { Outside, Join, Sleep, Select, Promote, Take, Resume, Process };

/// What the pool serves: it owns the events behind the handles, and hears of every transition.
template <class Host>
concept PoolHost = requires(Host& host, ThreadId thread, HandleId handle) {
    { host.hasEvent(handle) } -> std::same_as<bool>;
    { host.take(thread, handle) } -> std::same_as<bool>;
    host.leads(thread);
    host.follows(thread);
    host.selects(thread, handle);
    host.starts(thread);
    host.finishes(thread);
};

/// Leader/Followers as a state machine that can be copied.
///
/// It holds no lock and never blocks. Whoever drives it calls `step` under one lock, and lets a
/// thread sleep for as long as it cannot move: see `ThreadedEngine::threadLoop`.
class ThreadPool {
public:
    explicit ThreadPool(HandleSet handles) : handles_(std::move(handles)) {}

    /// Moves one thread on by one transition. This is the whole cycle of a thread.
    void step(ThreadId id, PoolHost auto& host) {
        Thread& self = threads_[id];
        switch (self.line) {
        case Line::Join: // Lead if nobody does. Otherwise, go to the back of the rank.
            if (leader_) {
                follow(id, host);
            } else {
                lead(id, host);
            }
            break;
        case Line::Select: // Only the leader waits on the handle set.
            if (const auto handle = readyHandle(host)) {
                handles_.suspend(*handle); // Keeps the next leader off the same event.
                self = {Line::Promote, *handle};
                host.selects(id, *handle);
            }
            break;
        case Line::Promote: // Before processing, or nobody would watch the handles meanwhile.
            promoteNewLeader(host);
            self.line = Line::Take;
            break;
        case Line::Take:
            if (host.take(id, self.handle)) {
                self.line = Line::Resume;
            } else { // The event was withdrawn since it was selected.
                handles_.resume(self.handle);
                self.line = Line::Join;
            }
            break;
        case Line::Resume: // Before processing, or one handle would feed only one thread.
            handles_.resume(self.handle);
            self.line = Line::Process;
            host.starts(id);
            break;
        case Line::Process: // The thread that took the event processes it: nothing is handed over.
            self.line = Line::Join;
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
        if (self.line == Line::Promote || self.line == Line::Take || self.line == Line::Resume) {
            handles_.resume(self.handle);
        }
        self.line = Line::Outside;
        std::erase(followers_, id);
        if (leader_ == id) {
            promoteNewLeader(host);
        }
    }

    [[nodiscard]] std::optional<HandleId> readyHandle(const auto& host) const {
        return handles_.select([&](HandleId handle) { return host.hasEvent(handle); });
    }

    [[nodiscard]] Line line(ThreadId id) const { return id < threads_.size() ? threads_[id].line : Line::Outside; }
    [[nodiscard]] Role role(ThreadId id) const {
        if (line(id) == Line::Select || line(id) == Line::Promote) {
            return Role::Leader;
        }
        return line(id) == Line::Sleep ? Role::Follower : Role::Processing;
    }
    [[nodiscard]] std::optional<ThreadId> leader() const { return leader_; }
    /// The rank: the next leader comes first.
    [[nodiscard]] const std::vector<ThreadId>& followers() const { return followers_; }
    [[nodiscard]] const HandleSet& handles() const { return handles_; }

    bool operator==(const ThreadPool&) const = default;

private:
    struct Thread {
        Line line = Line::Outside;
        HandleId handle = 0;
        bool operator==(const Thread&) const = default;
    };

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
            const ThreadId next = followers_.front();
            followers_.erase(followers_.begin());
            lead(next, host);
        }
    }

    HandleSet handles_;
    std::vector<Thread> threads_;
    std::vector<ThreadId> followers_;
    std::optional<ThreadId> leader_;
};

} // namespace ql
