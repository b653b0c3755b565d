#pragma once

#include "core/model/handle_set_model.h"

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

/// A model of `ThreadPool`: the same cycle as a state machine that can be copied, so that a run can
/// rewind and every order of its steps can be searched. It holds no lock and never blocks.
class PoolModel {
public:
    explicit PoolModel(HandleSetModel handles, Rank rank = Rank::FirstInFirstOut, Safeguards safeguards = {})
        : handles_(handles), safeguards_(safeguards), leadership_(rank) {}

    /// Moves one thread on by one transition. This is the whole cycle of a thread.
    void step(ThreadId id, PoolHost auto& host) {
        Thread& self = threads_[id];
        switch (self.line) {
        case Line::Join: // Lead if nobody does. Otherwise, go to the back of the rank.
            if (leadership_.tryToLead(id)) {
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
            wake(leadership_.promote(), host);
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
        wake(leadership_.remove(id), host);
    }

    /// The leader, if it is waiting on the handle set and has something to select.
    [[nodiscard]] std::optional<ThreadId> readyWatcher(const auto& host) const {
        const std::optional<ThreadId> id = leader();
        return id && line(*id) == Line::Select && readyHandle(host) ? id : std::nullopt;
    }

    /// The handle that a thread has selected and not yet resumed.
    [[nodiscard]] std::optional<HandleId> heldHandle(ThreadId id) const {
        const bool holds = line(id) == Line::Take || line(id) == Line::Resume ||
                           (line(id) == Line::Promote && safeguards_.promotesFirst);
        return holds ? std::optional(threads_[id].handle) : std::nullopt;
    }
    [[nodiscard]] Line line(ThreadId id) const { return id < threads_.size() ? threads_[id].line : Line::Outside; }
    [[nodiscard]] Role role(ThreadId id) const { return roleAt(line(id)); }
    [[nodiscard]] const Leadership& leadership() const { return leadership_; }
    [[nodiscard]] std::optional<ThreadId> leader() const { return leadership_.leader(); }
    [[nodiscard]] const std::vector<ThreadId>& followers() const { return leadership_.followers(); }
    [[nodiscard]] const HandleSetModel& handles() const { return handles_; }

    bool operator==(const PoolModel&) const = default;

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
        threads_[id].line = Line::Select;
        host.leads(id);
    }

    void follow(ThreadId id, PoolHost auto& host) {
        leadership_.follow(id);
        threads_[id].line = Line::Sleep;
        host.follows(id);
    }

    void wake(std::optional<ThreadId> follower, PoolHost auto& host) {
        if (follower && follower == leader()) {
            lead(*follower, host);
        } else if (follower) {
            threads_[*follower].line = Line::Join;
            host.wakes(*follower);
        }
    }

    HandleSetModel handles_;
    Safeguards safeguards_;
    Leadership leadership_;
    std::vector<Thread> threads_;
};

} // namespace ql
