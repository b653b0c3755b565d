#pragma once

#include "core/engine/twin_run.h"
#include "ui/runs/guidance.h"

namespace ql {

/// The runs that the current one is compared with, and the time axis that they share.
class Comparison : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostPins = 4;

    struct Pin {
        /// From 0 to 3. It decides the pin's letter and colour.
        std::size_t slot = 0;
        RunSummary run;
    };

    Comparison(CurrentRun& run, const Guidance& guidance);

    void pin();
    void unpin(std::size_t slot);
    void setPrevious(std::shared_ptr<const RunSummary> run) { previous_ = std::move(run); }

    [[nodiscard]] const std::vector<Pin>& pins() const { return pins_; }
    /// The run as it was before the last branch or change of settings. It may be null.
    [[nodiscard]] const std::shared_ptr<const RunSummary>& previous() const { return previous_; }
    /// The same run with a queue. Both are null unless this one has none.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& queued() const { return queued_.snapshot; }
    [[nodiscard]] const RunSummary* queuedSummary() const { return queued_.run ? &queued_.run->summary() : nullptr; }
    /// The same run with a dispatcher. It is null unless a lesson has the two pools race.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& rival() const { return rival_.snapshot; }
    /// The latest time of this run that has been on show.
    [[nodiscard]] Duration furthestSeen() const { return furthestSeen_.first; }
    /// Where the time axis ends.
    [[nodiscard]] Duration horizon() const;

private:
    struct Twin {
        std::optional<TwinRun> run;
        std::shared_ptr<const Snapshot> snapshot;
    };

    void noteBranch();
    void follow(Twin& twin, bool isWanted, Scenario (*vary)(Scenario));

    CurrentRun& run_;
    const Guidance& guidance_;
    std::vector<Pin> pins_;
    /// The playground's during a lesson, and the other way round.
    std::vector<Pin> otherPins_;
    std::shared_ptr<const RunSummary> previous_;
    /// As a time and a number of steps.
    std::pair<Duration, Count> furthestSeen_;
    std::shared_ptr<const Scenario> script_;
    /// What an action would abandon, while the run shows its past.
    std::shared_ptr<const RunSummary> future_;
    Twin queued_;
    Twin rival_;
};

} // namespace ql
