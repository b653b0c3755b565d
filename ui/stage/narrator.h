#pragma once

#include "core/run/snapshot.h"

#include <QString>

namespace ql {

/// Says in one sentence what has just happened. While a run plays, it picks the most notable
/// event and leaves its sentence up for long enough to be read.
class Narrator {
public:
    /// `wallSeconds` is any steady clock.
    void observe(const Snapshot& snapshot, bool isPlaying, bool isCut, double wallSeconds);
    [[nodiscard]] QString sentence(const Snapshot& snapshot, bool showsPattern) const;

private:
    /// An event, with what the same instant adds to it.
    struct News {
        Event event;
        int weight = 0;
        /// For a take: who got the lead, or 0. For a finished order: the taxi, if it leads now.
        WorkerId newLeader = 0;
        int taxisJoined = 0;
    };

    static std::optional<News> pick(const Journal& journal, std::size_t from);

    std::optional<News> shown_;
    std::optional<News> pending_;
    double shownAt_ = 0;
    std::size_t eventsSeen_ = 0;
};

} // namespace ql
