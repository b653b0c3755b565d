#pragma once

#include "core/os/poller.h"
#include "core/pool/handle.h"

#include <atomic>
#include <chrono>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <utility>
#include <vector>

namespace ql {

/// The handles that the leader waits on, all at once. One thread at a time may call `select`;
/// any thread may call the rest.
template <class Event>
class HandleSet {
public:
    using Clock = std::chrono::steady_clock;
    using Member = std::shared_ptr<Handle<Event>>;

    /// Blocks until a handle is ready, and returns it suspended. Ready handles are served in turn.
    /// Returns null once `isCancelled` is set and `interrupt` has been called.
    Member select(const std::atomic<bool>& isCancelled) {
        hasBlocked_ = false;
        while (!isCancelled) {
            if (Member handle = suspendNext(); !handle) {
                waitInTheSystem();
            } else if (handle->isReady()) {
                return handle;
            } else {
                resume(*handle);
            }
        }
        return nullptr;
    }

    /// Whether the last `select` had to wait for the system. Only its caller may ask.
    [[nodiscard]] bool hasBlocked() const { return hasBlocked_; }

    void interrupt() { poller_.interrupt(); }

    /// With no socket, only a signal makes it ready.
    void add(const Member& handle, std::optional<os::SocketId> socket = std::nullopt) {
        const std::scoped_lock lock(mutex_);
        handle->id_ = nextId_++;
        members_.emplace(handle->id_, handle);
        attach(*handle, socket);
    }

    /// A thread that has selected it keeps it alive until it is done.
    void remove(Handle<Event>& handle) {
        const std::scoped_lock lock(mutex_);
        attach(handle, std::nullopt);
        members_.erase(handle.id_);
    }

    /// Changes a handle's socket. Call it before the old one is closed.
    void setSocket(Handle<Event>& handle, std::optional<os::SocketId> socket) {
        const std::scoped_lock lock(mutex_);
        attach(handle, socket);
    }

    void signal(Handle<Event>& handle) {
        const std::scoped_lock lock(mutex_);
        enqueue(handle);
    }

    void signalAt(Handle<Event>& handle, Clock::time_point time) {
        const std::scoped_lock lock(mutex_);
        timers_.emplace(time, handle.id_);
        wakeLeader();
    }

    /// It is not selected until it has been resumed as often as it was suspended.
    void suspend(Handle<Event>& handle) {
        const std::scoped_lock lock(mutex_);
        ++handle.suspensions_;
    }

    void resume(Handle<Event>& handle) {
        const std::scoped_lock lock(mutex_);
        if (--handle.suspensions_ == 0) {
            setWatched(handle, handle.socket_.has_value());
            if (std::exchange(handle.isDeferred_, false)) {
                enqueue(handle);
            }
        }
    }

private:
    /// One system call may find many handles ready. The next leaders take the others from here.
    Member suspendNext() {
        const std::scoped_lock lock(mutex_);
        for (; leftInRound_ > 0; --leftInRound_) {
            const auto found = members_.find(queue_.front());
            queue_.pop_front();
            if (found == members_.end()) {
                continue;
            }
            Handle<Event>& handle = *found->second;
            handle.isQueued_ = false;
            if (handle.suspensions_ == 0) {
                ++handle.suspensions_;
                --leftInRound_;
                return found->second;
            }
            handle.isDeferred_ = true;
        }
        return nullptr;
    }

    /// Begins the next round. It only looks, without blocking, if a signalled handle is waiting for its turn.
    void waitInTheSystem() {
        std::unique_lock lock(mutex_);
        found_.clear();
        if (queue_.empty() || watched_ > 0) {
            const auto nextTimer = timers_.empty() ? Clock::time_point::max() : timers_.begin()->first;
            const auto deadline = queue_.empty() ? nextTimer : Clock::time_point::min();
            isLeaderBlocked_ = queue_.empty();
            hasBlocked_ = hasBlocked_ || queue_.empty();
            lock.unlock();
            poller_.wait(deadline, found_);
            lock.lock();
            isLeaderBlocked_ = false;
        }
        for (const std::size_t id : found_) {
            // Telling the system of every suspension would cost two calls for each event. It is told only
            // when it reports a suspended socket, which it would otherwise do again and again.
            if (Handle<Event>* handle = find(id); handle != nullptr && handle->suspensions_ > 0) {
                setWatched(*handle, false);
            } else if (handle != nullptr) {
                enqueue(*handle);
            }
        }
        for (; !timers_.empty() && timers_.begin()->first <= Clock::now(); timers_.erase(timers_.begin())) {
            if (Handle<Event>* handle = find(timers_.begin()->second)) {
                enqueue(*handle);
            }
        }
        leftInRound_ = queue_.size();
    }

    // All of these expect the mutex.

    Handle<Event>* find(std::size_t id) {
        const auto found = members_.find(id);
        return found == members_.end() ? nullptr : found->second.get();
    }

    void enqueue(Handle<Event>& handle) {
        if (handle.suspensions_ > 0) {
            handle.isDeferred_ = true;
        } else if (!std::exchange(handle.isQueued_, true)) {
            queue_.push_back(handle.id_);
            wakeLeader();
        }
    }

    void wakeLeader() {
        if (std::exchange(isLeaderBlocked_, false)) {
            poller_.interrupt();
        }
    }

    void attach(Handle<Event>& handle, std::optional<os::SocketId> socket) {
        setWatched(handle, false);
        handle.socket_ = socket;
        setWatched(handle, socket.has_value());
    }

    void setWatched(Handle<Event>& handle, bool isWatched) {
        if (isWatched && !handle.isWatched_) {
            poller_.watch(handle.socket_.value(), handle.id_);
            ++watched_;
        } else if (!isWatched && handle.isWatched_) {
            poller_.forget(handle.socket_.value());
            --watched_;
        }
        handle.isWatched_ = isWatched;
    }

    os::Poller poller_;
    // The leader's alone.
    std::vector<std::size_t> found_;
    bool hasBlocked_ = false;

    std::mutex mutex_;
    std::unordered_map<std::size_t, Member> members_;
    std::size_t nextId_ = 0;
    std::size_t watched_ = 0;
    /// The handles that may be ready. Only the first `leftInRound_` are served before the system is asked
    /// again, so that a handle which keeps signalling itself starves no socket.
    std::deque<std::size_t> queue_;
    std::size_t leftInRound_ = 0;
    std::multimap<Clock::time_point, std::size_t> timers_;
    bool isLeaderBlocked_ = false;
};

} // namespace ql
