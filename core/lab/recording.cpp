#include "core/lab/recording.h"

#include "core/lab/picture.h"

namespace ql::lab {

namespace {

class ScheduleRecording final : public Recording {
public:
    explicit ScheduleRecording(const Trace& replay) {
        QList<WorkerId> taxis;
        for (const TraceThread& thread : replay.threads) {
            taxis << static_cast<WorkerId>(thread.isTaxi() ? thread.number() : 0);
        }
        Picture picture(std::make_shared<const Scenario>(), taxis, false);
        auto note = replay.notes.begin();
        for (int position = 0; position < std::max<qsizetype>(1, replay.states.size()); ++position) {
            picture.advanceTo(stepLength * position);
            for (; note != replay.notes.end() && note->step < position; ++note) {
                picture.hear(*note);
            }
            picture.adopt(replay.states.value(position));
            pictures_.push_back(picture.snapshot());
            pictures_.back().steps = position;
        }
        hasLeader_ = std::ranges::any_of(replay.promises,
                                         [](const QJsonValue& it) { return it[u"name"].toString() == u"pool"; });
    }

    [[nodiscard]] Snapshot at(Duration time) override {
        return pictures_.at(static_cast<std::size_t>(time / stepLength));
    }
    [[nodiscard]] Duration length() const override { return stepLength * (std::ssize(pictures_) - 1); }
    [[nodiscard]] bool hasLeader() const override { return hasLeader_; }

private:
    std::vector<Snapshot> pictures_;
    bool hasLeader_ = false;
};

} // namespace

std::shared_ptr<Recording> recordingOf(const Trace& replay) {
    return std::make_shared<ScheduleRecording>(replay);
}

RunStatus RecordingPlayer::status() {
    return {.isPlaying = playingSince_.has_value(), .speed = speed_, .hasLeader = recording_->hasLeader()};
}

Refused RecordingPlayer::refusalOf(Ability ability) const {
    return ability == Ability::Act || ability == Ability::Branch ? Refused(recording_->whyItIsFixed()) : std::nullopt;
}

Refused RecordingPlayer::play() {
    playingSince_ = std::chrono::steady_clock::now();
    return {};
}

Refused RecordingPlayer::setSpeed(double speed) {
    speed_ = speed;
    return {};
}

Refused RecordingPlayer::seek(Duration time) {
    position_ = std::max(time, Duration{});
    return {};
}

Refused RecordingPlayer::moveBy(int steps) {
    pause();
    return seek(recording_->stride() * (position_ / recording_->stride() + steps));
}

Snapshot RecordingPlayer::look() {
    if (playingSince_) {
        const auto now = std::chrono::steady_clock::now();
        position_ += scaled(now - std::exchange(*playingSince_, now), speed_);
    }
    const bool isComplete = recording_->isComplete(); // Before the length, which then grows no more.
    position_ = std::min(position_, recording_->length());
    Snapshot shown = recording_->at(position_);
    shown.isOver = isComplete && position_ == recording_->length();
    if (shown.isOver) {
        pause();
    }
    if (!furthest_ || furthest_->end <= shown.time) {
        furthest_.emplace(shown);
        furthest_->end = shown.hasClock ? shown.time : recording_->length();
    }
    return shown;
}

} // namespace ql::lab
