#pragma once

#include "core/run/snapshot.h"

#include <functional>

namespace ql {

/// What is kept of a run in order to compare it with others.
struct RunSummary {
    explicit RunSummary(const Snapshot& last)
        : scenario(last.scenario), trace(last.journal.trace), outages(last.journal.outages), totals(last.totals),
          end(last.time), steps(last.steps) {}

    std::shared_ptr<const Scenario> scenario;
    BacklogTrace trace;
    std::vector<Journal::Span> outages;
    Totals totals;
    Duration end;
    Count steps;
};

/// Where playing pauses by itself: at a time, or at the first event of a kind.
struct Stop {
    Duration time = never;
    std::optional<EventKind> event = std::nullopt;

    [[nodiscard]] bool isReachedIn(const Snapshot& snapshot) const {
        return snapshot.time >= time || (event && snapshot.journal.count(*event) > 0);
    }
};

enum class StepSize : std::uint8_t { Instant, Transition };

enum class Direction : std::uint8_t { Back, Forward };

enum class Ability : std::uint8_t {
    Play,
    ChangeSpeed,
    Act,
    StepByInstant,
    StepByTransition,
    /// Show its past: seek, step back, and jump to an event.
    Seek,
    /// Replay exactly, and so know its future and go on differently from any moment.
    Branch,
};

/// Why a source does not do what it is asked.
enum class Refusal : std::uint8_t {
    FollowsRealClock,
    KeepsNoHistory,
    ShowsItsPast,
    MovesAreChosen,
    AwaitsAProgram,
    IsAProgram,
    FollowsATable,
    OutOfTime,
    TooManyOrders,
    HasFailed,
    NoEventAhead,
    NoEventBefore,
};

/// Empty if the command was taken.
using Refused = std::optional<Refusal>;

struct RunStatus {
    bool isPlaying = false;
    /// Model seconds to a wall second.
    double speed = 1;
    /// The next snapshot may differ even though it is not playing.
    bool isBusy = false;
    /// Other programs use the same queue. They go on while this one is paused, and their orders are unknown here.
    bool isShared = false;
    /// Its free workers wait as a leader and followers, unless the scenario asks for a dispatcher.
    bool hasLeader = true;
    /// While a command is being worked out on another thread: how far into the run that has come.
    std::optional<Duration> computedUpTo = std::nullopt;
};

/// A run of any kind, as its viewer handles it. One thread uses it, and no call waits for a worker or
/// computes for long. Any call may throw what made the run fail, after which it is of no more use.
class RunSource {
public:
    using StoryListener = std::function<void(std::vector<Event>)>;

    RunSource() = default;
    virtual ~RunSource() = default;
    RunSource(const RunSource&) = delete;
    RunSource& operator=(const RunSource&) = delete;

    /// Playing pauses here, once it has reached the stop or cannot go on.
    [[nodiscard]] Snapshot snapshot() {
        Snapshot seen = look();
        if (!wasAtStop_ && stop_.isReachedIn(seen) && status().isPlaying) {
            pause();
            rewindTo(stop_);
            seen = look();
        }
        if (const Refused refusal = refusalOf(Ability::Play); refusal && status().isPlaying) {
            pause();
            refuseLate(refusal);
        }
        wasAtStop_ = stop_.isReachedIn(seen);
        return seen;
    }
    void setStop(const Stop& stop) { stop_ = stop; }
    /// Once: why it gave up, during the last snapshot, what it had been asked to do earlier.
    [[nodiscard]] Refused takeLateRefusal() { return std::exchange(lateRefusal_, std::nullopt); }

    [[nodiscard]] virtual RunStatus status() = 0;
    /// The whole run, as far as it was known at the last snapshot.
    [[nodiscard]] virtual RunSummary summary() = 0;
    /// As of the last snapshot.
    [[nodiscard]] virtual Refused refusalOf(Ability ability) const = 0;
    /// The system's number for an actor's thread, or 0 if it has none.
    [[nodiscard]] virtual std::uint64_t osThreadId(WorkerId /*actor*/) { return 0; }

    // A source overrides the commands that it can take. All but `setSpeed` cancel one that is being worked out.
    virtual Refused play() { return refusalOf(Ability::Play); }
    virtual void pause() {}
    virtual Refused setSpeed(double /*speed*/) { return refusalOf(Ability::ChangeSpeed); }
    /// Applies a command now. In the past this starts a branch: what the user did later is dropped.
    virtual Refused act(const Command& /*command*/) { return refusalOf(Ability::Act); }
    /// Pauses, and goes one step further.
    virtual Refused step(StepSize /*size*/) { return refusalOf(Ability::StepByInstant); }
    virtual Refused stepBack(StepSize /*size*/) { return refusalOf(Ability::Seek); }
    virtual Refused seek(Duration /*time*/) { return refusalOf(Ability::Seek); }
    /// To the nearest event of that kind.
    virtual Refused jump(EventKind /*kind*/, Direction /*direction*/) { return refusalOf(Ability::Seek); }
    /// Pauses, and tells what has happened to an order so far: at once, or during a later snapshot.
    virtual Refused tellStory(OrderId /*id*/, const StoryListener& /*listener*/) { return refusalOf(Ability::Seek); }

protected:
    [[nodiscard]] virtual Snapshot look() = 0;
    /// The threads have gone a little past the stop. A run that can be replayed takes that back.
    virtual void rewindTo(const Stop& /*stop*/) {}
    void refuseLate(Refused refusal) { lateRefusal_ = refusal ? refusal : lateRefusal_; }

private:
    Stop stop_;
    bool wasAtStop_ = false;
    Refused lateRefusal_;
};

} // namespace ql
