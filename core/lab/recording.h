#pragma once

#include "core/engine/run_source.h"
#include "core/lab/trace.h"

#include <chrono>

namespace ql::lab {

/// How long one step of a schedule is shown.
inline constexpr Duration stepLength = std::chrono::seconds{1};

/// What a student's program has done, which can be looked at in any order. It may still be growing.
class Recording {
public:
    virtual ~Recording() = default;

    [[nodiscard]] virtual Snapshot at(Duration time) = 0;
    [[nodiscard]] virtual Duration length() const = 0;
    [[nodiscard]] virtual bool isComplete() const { return true; }
    /// How far Step goes.
    [[nodiscard]] virtual Duration stride() const { return stepLength; }
    [[nodiscard]] virtual Refusal whyItIsFixed() const { return Refusal::IsAProgram; }
    /// Its taxis take turns at `select`.
    [[nodiscard]] virtual bool hasLeader() const = 0;
};

/// The steps of a replay, which has its states.
std::shared_ptr<Recording> recordingOf(const Trace& replay);

class RecordingPlayer final : public RunSource {
public:
    explicit RecordingPlayer(std::shared_ptr<Recording> recording, Duration position = {})
        : recording_(std::move(recording)), position_(position) {}

    [[nodiscard]] RunStatus status() override;
    [[nodiscard]] RunSummary summary() override { return furthest_.value(); }
    [[nodiscard]] Refused refusalOf(Ability ability) const override;

    Refused play() override;
    void pause() override { playingSince_.reset(); }
    Refused setSpeed(double speed) override;
    Refused step(StepSize /*size*/) override { return moveBy(1); }
    Refused stepBack(StepSize /*size*/) override { return moveBy(-1); }
    Refused seek(Duration time) override;
    Refused tellStory(OrderId /*id*/, const StoryListener& /*listener*/) override { return recording_->whyItIsFixed(); }

private:
    [[nodiscard]] Snapshot look() override;
    Refused moveBy(int steps);

    std::shared_ptr<Recording> recording_;
    Duration position_;
    double speed_ = 1;
    std::optional<std::chrono::steady_clock::time_point> playingSince_;
    std::optional<RunSummary> furthest_;
};

} // namespace ql::lab
