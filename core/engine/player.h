#pragma once

#include "core/engine/run_source.h"
#include "core/engine/threaded_engine.h"
#include "core/engine/timeline.h"

#include <memory>

namespace ql {

/// A run as its viewer handles it: play, pause, step, seek, act. One thread uses it, and none of
/// its calls waits for a worker.
class Player {
public:
    /// `handler` may be null; otherwise it must outlive the player.
    Player(Scenario scenario, TurnTaking rule, EventHandler<Delivery>* handler);
    ~Player();
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;

    [[nodiscard]] Snapshot snapshot();

    void play();
    void pause();
    void setSpeed(double speed);
    void setStop(const Stop& stop) { stop_ = stop; }
    /// Pauses, and has the threads go one stride further.
    void step(StepSize stride = StepSize::Instant);
    void stepBack(StepSize stride = StepSize::Instant);
    void seek(Duration time);
    /// To the nearest event of that kind. Returns whether there was one.
    bool jump(EventKind kind, Direction direction);

    /// Applies a command now, and adds it to the script. In the past this starts a branch: what
    /// the user did later is dropped. Returns false if the run cannot be changed here.
    bool act(const Command& command);

    /// Finds out a little more of the future. Returns whether there is more to find.
    bool scout();

    [[nodiscard]] bool isPlaying() const { return isPlaying_; }
    /// The threads have yet to make an instant that `step` asked for.
    [[nodiscard]] bool isStepping();
    [[nodiscard]] TurnTaking rule() const { return rule_; }
    [[nodiscard]] bool isLive() const { return rule_ == TurnTaking::Live; }
    /// A live run that shows its past. It cannot be changed from there.
    [[nodiscard]] bool isLookingBack() const { return lookBack_.has_value(); }
    [[nodiscard]] double speed() const { return speed_; }
    /// The latest time that has been on show.
    [[nodiscard]] Duration furthest() const { return furthest_; }
    /// The whole run, as far as it is known.
    [[nodiscard]] RunSummary outlook();
    /// The run as it was before the last branch.
    [[nodiscard]] const std::optional<RunSummary>& ghost() const { return ghost_; }
    [[nodiscard]] const std::vector<Journal::Span>& knownOutages() const;
    [[nodiscard]] bool hasOwnActions() const;
    [[nodiscard]] std::vector<Event> storyOf(OrderId id);
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor) { return engine_->osThreadId(actor); }

private:
    class LiveLog;
    struct Present {
        Run run;
        Duration clock;
    };

    [[nodiscard]] Present present();
    [[nodiscard]] Present shown();
    [[nodiscard]] Pace paceFrom(Duration clock) const;
    [[nodiscard]] Snapshot takeSnapshot();
    [[nodiscard]] bool isPastStop(const Snapshot& snapshot) const;
    void repace();
    void show(Run run, Duration clock);
    bool moveTo(const Measure& measure, Count target);
    void scoutUntil(const std::function<bool(const Run&)>& isFarEnough);

    TurnTaking rule_;
    bool isPlaying_ = false;
    double speed_ = 1;
    Stop stop_;
    bool wasPastStop_ = false;
    Duration furthest_{};
    Count furthestSteps_ = 0;
    /// For each action of the script: whether the user added it during this run.
    std::vector<bool> isOwnAction_;
    std::optional<RunSummary> ghost_;

    Timeline timeline_;
    /// A live run cannot be replayed, so its past is the states that were on show.
    Checkpoints stills_;
    std::optional<Run> lookBack_;
    std::unique_ptr<LiveLog> liveLog_;
    std::unique_ptr<ThreadedEngine> engine_;
};

} // namespace ql
