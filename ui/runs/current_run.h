#pragma once

#include "core/engine/run_source.h"
#include "ui/runs/frame_timer.h"

namespace ql {

/// The run that the window shows. It pulls one snapshot a frame from its source while anything can
/// change, and is silent otherwise. A source that fails gives way to its last snapshot and an alarm.
class CurrentRun : public QObject {
    Q_OBJECT

public:
    using Words = std::function<QString()>;

    CurrentRun();

    /// The old source ends before `make` is called. If that fails, the scenario's opening is shown.
    void start(const Scenario& scenario, const std::function<std::shared_ptr<RunSource>()>& make);
    /// Another source for the same scenario.
    void replace(std::shared_ptr<RunSource> source, bool isCut);
    /// Returns whether the source took it. If not, a notice or the alarm says why.
    bool command(const std::function<Refused(RunSource&)>& give, bool isCut = false);
    void pause();
    /// It holds for later sources too.
    void setStop(const Stop& stop);
    /// Has every view drawn again.
    void refresh(bool isCut = false);
    /// For a listener to `sampled` that has more to show.
    void requestFrame() { wantsFrame_ = true; }
    /// Trouble that lasts. Empty words end it, and so does the next source.
    void setAlarm(Words words) { alarm_ = std::move(words); }

    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }
    [[nodiscard]] const std::shared_ptr<const RunSummary>& summary() const { return summary_; }
    [[nodiscard]] const RunStatus& status() const { return status_; }
    [[nodiscard]] Refused refusalOf(Ability ability) const { return source_->refusalOf(ability); }
    [[nodiscard]] bool can(Ability ability) const { return !refusalOf(ability); }
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor) const { return source_->osThreadId(actor); }
    [[nodiscard]] bool isRunning() const { return status_.isPlaying && !snapshot_->isOver; }
    [[nodiscard]] bool isIdle() const { return !frames_.isActive(); }
    [[nodiscard]] QString alarm() const { return alarm_ ? alarm_() : QString(); }

signals:
    /// Before a new source's first snapshot.
    void starting(ql::RunSource& source);
    /// After it.
    void loaded();
    /// Each frame, for the parts that views read along with the snapshot.
    void sampled();
    /// Each frame, for the views. After a cut, the new state does not follow from the one before.
    void refreshed(bool isCut);
    /// Several times a second, for what is slow to draw or would only flicker.
    void detailsRefreshed();
    /// The user has acted, or a restart has dropped the actions.
    void scriptChanged();
    /// The user has given a broken order a number that is not its own.
    void repairRefused();
    /// For the moment, such as why nothing happened.
    void notice(const QString& sentence);

private:
    void showFrame(bool isCut);
    void sample();
    void fail(const std::exception_ptr& failure);

    std::shared_ptr<RunSource> source_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::shared_ptr<const RunSummary> summary_;
    RunStatus status_;
    Stop stop_;
    Words alarm_;
    bool wantsFrame_ = false;
    FrameTimer frames_;
};

} // namespace ql
