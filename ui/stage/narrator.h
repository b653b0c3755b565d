#pragma once

#include "core/engine/run_source.h"
#include "ui/text/event_text.h"

#include <QString>

namespace ql {

/// Says in one sentence what has just happened. While a run plays, it picks the most notable
/// event and leaves its sentence up for long enough to be read. A sentence about an everyday order goes when that order
/// does, and where orders come and go too fast for reading, it gives the run's rates.
class Narrator {
public:
    /// `wallSeconds` is any steady clock.
    void observe(const Snapshot& snapshot, const RunStatus& status, bool isCut, double wallSeconds);
    [[nodiscard]] QString sentence(const Snapshot& snapshot, bool showsPattern, const Story& story = {}) const;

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

    void dropStaleNews(const Snapshot& snapshot, double speed, bool hasBeenRead);
    static QString newsText(const News& news, const Snapshot& snapshot, bool showsPattern, const Story& story);

    std::optional<News> shown_;
    std::optional<News> pending_;
    bool showsRates_ = false;
    double shownAt_ = 0;
    std::size_t eventsSeen_ = 0;
};

} // namespace ql
