#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace ql {

using ThreadId = std::uint16_t;

/// Which follower is promoted next.
enum class Rank : std::uint8_t {
    /// The fair one, as at a taxi rank.
    FirstInFirstOut,
    /// The one with the warmest cache.
    LastInFirstOut,
    /// The last one in is woken, but a thread that is back from processing before that one is up leads instead.
    /// It is the quickest where events take less time than waking a thread does.
    FirstAwake,
};

/// Takes the next to be woken out of `sleepers`, which are in the order in which they went to sleep.
inline ThreadId takeNext(std::vector<ThreadId>& sleepers, Rank rank) {
    const auto next = rank == Rank::FirstInFirstOut ? sleepers.begin() : sleepers.end() - 1;
    const ThreadId id = *next;
    sleepers.erase(next);
    return id;
}

/// Who leads, and who is next. It is a plain value: `ThreadPool` keeps one under its mutex, and
/// the pool's model keeps one in each state that it searches.
class Leadership {
public:
    explicit Leadership(Rank rank) : rank_(rank) {}

    /// Succeeds if nobody leads.
    bool tryToLead(ThreadId id) {
        if (waking_ == id) {
            waking_.reset();
        }
        if (!leader_) {
            leader_ = id;
        }
        return leader_ == id;
    }

    void follow(ThreadId id) { followers_.push_back(id); }

    /// The leader steps down. Returns the follower to wake. With none, the first thread back leads.
    std::optional<ThreadId> promote() {
        leader_.reset();
        if (followers_.empty() || waking_) {
            return std::nullopt;
        }
        const ThreadId next = takeNext(followers_, rank_);
        if (rank_ == Rank::FirstAwake) {
            waking_ = next;
        } else { // Naming the successor before it is awake is what keeps others from jumping the rank.
            leader_ = next;
        }
        return next;
    }

    /// Returns the follower to wake, if the lead was this thread's or on its way to it.
    std::optional<ThreadId> remove(ThreadId id) {
        std::erase(followers_, id);
        if (waking_ == id) {
            waking_.reset();
        }
        return !leader_ || leader_ == id ? promote() : std::nullopt;
    }

    [[nodiscard]] std::optional<ThreadId> leader() const { return leader_; }
    /// With `Rank::FirstAwake`, the thread that has been woken and has not yet tried to lead.
    [[nodiscard]] std::optional<ThreadId> waking() const { return waking_; }
    /// In the order in which they went to sleep.
    [[nodiscard]] const std::vector<ThreadId>& followers() const { return followers_; }
    [[nodiscard]] bool isFollower(ThreadId id) const { return std::ranges::find(followers_, id) != followers_.end(); }

    bool operator==(const Leadership&) const = default;

private:
    Rank rank_;
    std::optional<ThreadId> leader_;
    std::optional<ThreadId> waking_;
    std::vector<ThreadId> followers_;
};

} // namespace ql
