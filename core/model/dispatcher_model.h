#pragma once

#include "core/model/handle_set_model.h"

#include <algorithm>
#include <utility>

namespace ql {

/// The host of a dispatcher also keeps the hand-over queue.
template <class Host>
concept DispatcherHost = PoolHost<Host> && requires(Host& host, ThreadId thread, HandleId handle) {
    { host.handedOver() } -> std::same_as<std::size_t>;
    { host.collect(thread) } -> std::same_as<bool>;
    host.handOver(handle);
};

/// A model of the classic pool, to compare with Leader/Followers: one thread does nothing but watch the
/// handles, and passes each event to the workers through a queue. It is driven like `PoolModel`.
class DispatcherModel {
public:
    DispatcherModel(HandleSetModel handles, ThreadId dispatcher, Rank rank)
        : handles_(handles), dispatcher_(dispatcher), rank_(rank), lines_(dispatcher + 1U, Line::Outside) {
        lines_[dispatcher] = Line::Select;
    }

    void step(ThreadId id, DispatcherHost auto& host) {
        switch (lines_[id]) {
        case Line::Select: // The dispatcher's whole loop.
            if (const auto handle = readyHandle(host)) {
                handles_.noteServed(*handle);
                host.selects(id, *handle);
                host.handOver(*handle);
            }
            if (needsAWorker(host)) {
                const ThreadId worker = takeNext(sleepers_, rank_);
                setLine(worker, Line::Join);
                host.wakes(worker);
            }
            break;
        case Line::Join: // A worker looks into the hand-over queue, and sleeps if it is empty.
            if (host.collect(id)) {
                setLine(id, Line::Resume);
            } else {
                setLine(id, Line::Sleep);
                sleepers_.push_back(id);
                host.follows(id);
            }
            break;
        case Line::Resume:
            setLine(id, Line::Process);
            host.starts(id);
            break;
        case Line::Process:
            setLine(id, Line::Join);
            host.finishes(id);
            break;
        default:
            break;
        }
    }

    void add(ThreadId id) {
        setLine(id, Line::Join);
        ++workers_;
    }
    void remove(ThreadId id, const auto& /*host*/) {
        workers_ -= lines_[id] == Line::Outside ? 0U : 1U;
        setLine(id, Line::Outside);
        std::erase(sleepers_, id);
    }

    /// The thread that watches the handles, if it has something to do.
    [[nodiscard]] std::optional<ThreadId> readyWatcher(const auto& host) const {
        return readyHandle(host) || needsAWorker(host) ? std::optional(dispatcher_) : std::nullopt;
    }

    [[nodiscard]] Line line(ThreadId id) const { return lines_[id]; }
    [[nodiscard]] Role role(ThreadId id) const { return lines_[id] == Line::Sleep ? Role::Follower : Role::Processing; }
    [[nodiscard]] const std::vector<ThreadId>& followers() const { return sleepers_; }
    [[nodiscard]] const HandleSetModel& handles() const { return handles_; }

    bool operator==(const DispatcherModel&) const = default;

private:
    /// The hand-over queue holds one event for each worker.
    [[nodiscard]] std::optional<HandleId> readyHandle(const auto& host) const {
        return handles_.select([&](HandleId handle) { return host.handedOver() < workers_ && host.hasEvent(handle); });
    }
    [[nodiscard]] bool needsAWorker(const auto& host) const {
        return !sleepers_.empty() && std::cmp_greater(host.handedOver(), joining_);
    }
    void setLine(ThreadId id, Line next) {
        joining_ += (next == Line::Join ? 1 : 0) - (lines_[id] == Line::Join ? 1 : 0);
        lines_[id] = next;
    }

    HandleSetModel handles_;
    ThreadId dispatcher_;
    Rank rank_;
    std::vector<Line> lines_;
    std::vector<ThreadId> sleepers_;
    std::size_t workers_ = 0;
    /// Those that are awake, and about to look into the hand-over queue.
    int joining_ = 0;
};

} // namespace ql
