#pragma once

#include "core/model/taxi.h"
#include "core/run/backlog_trace.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace ql {

/// The latest items of a stream.
template <class T, std::size_t capacity>
class Latest {
public:
    void push(const T& item) { items_[pushed_++ % capacity] = item; }

    /// Items count from 0 through the whole stream. Those from `begin()` to `end()` are still here.
    [[nodiscard]] std::size_t begin() const { return pushed_ - std::min(pushed_, capacity); }
    [[nodiscard]] std::size_t end() const { return pushed_; }
    [[nodiscard]] const T& operator[](std::size_t serial) const { return items_[serial % capacity]; }

    bool operator==(const Latest&) const = default;

private:
    std::array<T, capacity> items_{};
    std::size_t pushed_ = 0;
};

/// A thread's change of state. No role means that it is not in the pool.
struct RoleChange {
    Duration time{};
    WorkerId worker = 0;
    /// The thread that promoted or woke it, or 0.
    WorkerId by = 0;
    std::optional<Role> from;
    std::optional<Role> to;
    bool operator==(const RoleChange&) const = default;
};

/// What a viewer needs to know of a run's past, in bounded memory.
struct Journal {
    struct Span {
        Duration from{};
        Duration to = never;
        bool operator==(const Span&) const = default;
    };

    void record(const Event& event) {
        recent.push(event);
        noteRole(event);
        if (event.order.isFollowed && !event.order.isDuplicate) {
            noteFate(event);
        }
        ++counts[static_cast<std::size_t>(event.kind)];
        if (event.kind == EventKind::Done || event.kind == EventKind::BillTwice) {
            lastInvoice = event;
        } else if (event.kind == EventKind::OutageStart) {
            outages.push_back({event.time});
        } else if (event.kind == EventKind::OutageEnd) {
            outages.back().to = event.time;
        }
    }
    void changeRole(Duration time, WorkerId worker, std::optional<Role> role, WorkerId by = 0) {
        if (std::optional<Role>& held = roles[worker]; held != role) {
            roleChanges.push({time, worker, by, std::exchange(held, role), role});
        }
    }
    /// The taxis have come to rest. It counts only if something has happened.
    void closeInstant() {
        if (recent.end() > instantEnd) {
            ++instants;
            instantBegin = std::exchange(instantEnd, recent.end());
        }
    }

    [[nodiscard]] Count count(EventKind kind) const { return counts[static_cast<std::size_t>(kind)]; }

    Latest<Event, 128> recent;
    Latest<RoleChange, 256> roleChanges;
    std::array<std::optional<Role>, dispatcherId + 1> roles{};
    /// Who took the last turn, and which line of its loop it ran.
    WorkerId lastActor = 0;
    Line lastLine = Line::Outside;
    std::array<Count, eventKindCount> counts{};
    /// Its order has the id 0 until there is one.
    Event lastInvoice;
    /// The arrivals of the orders that are followed, and what has ended or reopened each.
    ChunkedList<Event> fates;
    std::vector<Span> outages;
    BacklogTrace trace;

    /// An instant is what one press of Step shows: the turns from one rest of the taxis to the next.
    Count instants = 0;
    /// The events of the last whole instant, as positions in `recent`.
    std::size_t instantBegin = 0;
    std::size_t instantEnd = 0;

    bool operator==(const Journal&) const = default;

private:
    void noteFate(const Event& event) {
        using enum EventKind;
        constexpr std::array kinds{Arrive, Done, Reject, Expire, Lose, Dead, Resend, Discard};
        if (std::ranges::find(kinds, event.kind) != kinds.end()) {
            fates.push(event);
        }
    }

    void noteRole(const Event& event) {
        const auto change = [&](std::optional<Role> role, std::int64_t by = 0) {
            changeRole(event.time, event.worker, role, static_cast<WorkerId>(by));
        };
        if (event.kind == EventKind::Lead) {
            change(Role::Leader, event.value);
        } else if (event.kind == EventKind::Follow) {
            change(Role::Follower);
        } else if (event.kind == EventKind::Wake) {
            change(Role::Processing, dispatcherId);
        } else if (event.kind == EventKind::Take) {
            change(Role::Processing);
        } else if (event.kind == EventKind::Leave || event.kind == EventKind::Crash) {
            change(std::nullopt);
        }
    }
};

} // namespace ql
