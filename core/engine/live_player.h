#pragma once

#include "core/engine/checkpoints.h"
#include "core/engine/run_source.h"
#include "core/live/live_run.h"

namespace ql {

/// A run whose threads race on the real clock. It cannot be replayed, so its past is the snapshots that were on show.
class LivePlayer final : public RunSource {
public:
    /// `handler` may be null; otherwise it must outlive the player.
    explicit LivePlayer(Scenario scenario, EventHandler<Delivery>* handler = nullptr);

    [[nodiscard]] RunStatus status() override;
    [[nodiscard]] RunSummary summary() override { return RunSummary(present_); }
    [[nodiscard]] Refused refusalOf(Ability ability) const override;
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor) override { return run_.osThreadId(actor); }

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
    struct OrderLog final : EventSink {
        void record(const Event& event) override;
        std::unique_ptr<Latest<Event, 1U << 16U>> events = std::make_unique<Latest<Event, 1U << 16U>>();
    };

    [[nodiscard]] Snapshot look() override;
    [[nodiscard]] const Snapshot& shown() const { return past_ ? *past_ : present_; }
    /// Pauses, and shows the first snapshot that has come far enough, or else the present.
    void showFirst(const std::function<bool(const Snapshot&)>& isFarEnough);
    /// Pauses, and shows the last kept snapshot that is early enough, or else the first.
    void showLast(const std::function<bool(const Snapshot&)>& isEarlyEnough);
    void show(const Snapshot& kept);

    OrderLog log_;
    LiveRun run_;
    bool isPlaying_ = false;
    double speed_ = 1;
    Snapshot present_;
    Checkpoints<Snapshot> kept_;
    /// What is on show in place of the present.
    std::optional<Snapshot> past_;
};

} // namespace ql
