#pragma once

#include "core/engine/playback.h"
#include "core/engine/timeline.h"

namespace ql {

/// A repeatable run: its threads take turns, and any moment of it can be computed.
class Player final : public RunSource {
public:
    /// `handler` may be null; otherwise it must outlive the player.
    explicit Player(Scenario scenario, EventHandler<Delivery>* handler = nullptr);

    [[nodiscard]] RunStatus status() override;
    [[nodiscard]] RunSummary summary() override { return known_; }
    [[nodiscard]] Refused refusalOf(Ability ability) const override { return refusalIn(shown_, ability); }
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor) override { return playback_.engine().osThreadId(actor); }

    Refused play() override;
    void pause() override;
    Refused setSpeed(double speed) override;
    Refused act(const Command& command) override;
    Refused step(StepSize size) override;
    Refused stepBack(StepSize size) override;
    Refused seek(Duration time) override;
    Refused jump(EventKind kind, Direction direction) override;
    Refused tellStory(OrderId id, const StoryListener& listener) override;

private:
    [[nodiscard]] Snapshot look() override;
    void rewindTo(const Stop& stop) override;

    Refused compute(const Computation::Work& work);
    void cancelCommand();
    void lookAhead();
    Refused moveTo(const Measure& measure, Count target);
    [[nodiscard]] Computation::Finish
    showing(Run run, Duration clock, Playback::Arrival arrival = Playback::Arrival::AtATurn, Refused refusal = {});

    /// For each action of the script: whether the user added it during this run.
    std::vector<bool> isOwnAction_;
    /// It belongs to the computation while that is running.
    Timeline timeline_;
    Playback playback_;
    Snapshot shown_;
    RunSummary known_;
    /// Else the computation only looks ahead.
    bool computesCommand_ = false;
    Computation computation_;
};

} // namespace ql
