#pragma once

#include "core/engine/twin.h"
#include "ui/chart/plot_data.h"
#include "ui/documents/invoice_shelf.h"
#include "ui/workbench/redis_link.h"
#include "ui/workbench/staging.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace ql {

/// The run that the window shows. Every panel reads it from here and acts on it through here.
/// It pulls one snapshot a frame while anything can change, and is silent otherwise.
class Workbench : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 8.0, 15.0, 30.0, 60.0, 250.0, 1000.0};
    static constexpr std::size_t mostPins = 4;

    struct Pin {
        /// From 0 to 3. It decides the pin's letter and colour.
        std::size_t slot = 0;
        RunSummary run;
    };

    using Prediction = std::vector<std::pair<Duration, double>>;

    explicit Workbench(Scenario scenario, QObject* parent = nullptr);

    /// A restart goes back to `original`, if that is given.
    void load(Scenario scenario, std::optional<Scenario> original = std::nullopt);
    /// Starts again with changed settings, and keeps the old run in the chart.
    void revise(Scenario scenario, std::optional<Scenario> original = std::nullopt);
    /// Without what the user did during the run.
    void restart();
    /// It also leaves Redis.
    void setRule(TurnTaking rule);
    /// Starts the scenario again with its queue on a server. If that fails, a notice says why.
    void useRedis(const RedisChoice& choice);
    /// Starts the private server, if a lesson's step is about Redis and it is not running yet.
    void provideRedis();

    void togglePlay();
    void pause();
    void setSpeed(double speed);
    void setStride(StepSize stride);
    void step();
    void stepBack();
    void seek(Duration time);
    void jump(EventKind kind, Direction direction);
    void act(const Command& command);

    // For lessons. A new staging also ends the lock, the stop, the prediction and the experiment.
    void setStaging(Staging staging);
    /// A locked run stays where it is, until the student has predicted it.
    void setLocked(bool isLocked);
    /// Shows a run that somebody else drives, in place of the player's.
    void exhibit(const Run& run);
    void setStop(const Stop& stop);
    void setPrediction(Prediction prediction);
    void showExperiment(std::function<PlotData()> plot);

    void pin();
    void unpin(std::size_t slot);

    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return snapshot_; }
    /// The same run with a queue, if this one has none.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& twin() const { return twinSnapshot_; }
    [[nodiscard]] Player& player() { return *player_; }
    /// Null unless the run on show is on Redis.
    [[nodiscard]] RedisLink* redis() const { return isOnRedis_ ? link_.get() : nullptr; }
    /// Model seconds to a wall second. A run on Redis shares the real clock with other programs.
    [[nodiscard]] double speed() const { return isOnRedis_ ? 1 : player_->speed(); }
    [[nodiscard]] InvoiceShelf& invoices() { return invoices_; }
    [[nodiscard]] const std::vector<Pin>& pins() const { return pins_; }
    [[nodiscard]] const std::optional<RunSummary>& ghost() const {
        return player_->ghost() ? player_->ghost() : predecessor_;
    }
    /// The whole run, as far as it is known.
    [[nodiscard]] const RunSummary& outlook() const { return outlook_.value(); }

    [[nodiscard]] std::optional<RunSummary> twinOutlook() {
        return twin_ ? std::optional(twin_->outlook()) : std::nullopt;
    }
    /// The last scenario that the user had changed when another took its place.
    [[nodiscard]] const std::optional<Scenario>& displaced() const { return displaced_; }
    [[nodiscard]] const Staging& staging() const { return staging_; }
    [[nodiscard]] const Prediction& prediction() const { return prediction_; }
    [[nodiscard]] const std::function<PlotData()>& experiment() const { return experiment_; }

    [[nodiscard]] StepSize stride() const { return stride_; }
    [[nodiscard]] bool hasExhibit() const { return exhibit_ != nullptr; }
    /// 0 if it has no thread.
    [[nodiscard]] std::uint64_t osThreadId(WorkerId actor) { return exhibit_ ? 0 : player_->osThreadId(actor); }
    [[nodiscard]] bool isLocked() const { return isLocked_; }
    [[nodiscard]] bool isRunning() const {
        return isOnRedis_ ? link_->isPlaying() : player_->isPlaying() && !snapshot_->isOver;
    }
    [[nodiscard]] bool canAct() const { return !isLocked_ && !snapshot_->isOutOfTime && !player_->isLookingBack(); }
    [[nodiscard]] bool isIdle() const { return !frameTimer_.isActive(); }
    /// Where the time axis ends.
    [[nodiscard]] Duration horizon() const;
    /// With the user's actions, and with an end if it would have none.
    [[nodiscard]] Scenario scenarioToSave() const;

signals:
    /// Each frame. After a cut, the new state does not follow from the one before.
    void refreshed(bool isCut);
    /// Several times a second, for what is slow to draw or would only flicker.
    void detailsRefreshed();
    void loaded();
    /// The user has acted, or a restart has dropped the actions.
    void scriptChanged();
    void stagingChanged();
    /// Why nothing happened.
    void notice(const QString& sentence);

private:
    void start(Scenario scenario, TurnTaking rule);
    /// Says why, if it is.
    bool refusesAsLocked();
    bool refusesToTravel();
    void pauseRedisAtStop();
    void refresh(bool isCut);
    void refreshAll(bool isCut);

    InvoiceShelf invoices_;
    Scenario original_;
    std::unique_ptr<Player> player_;
    /// In a lesson it outlasts the steps that do not use it, and so do its measurements.
    std::unique_ptr<RedisLink> link_;
    bool isOnRedis_ = false;
    bool wasPastStop_ = false;
    std::optional<Twin> twin_;
    std::optional<RunSummary> predecessor_;
    std::optional<RunSummary> outlook_;
    std::vector<Pin> pins_;
    std::vector<Pin> otherPins_;
    std::optional<Scenario> displaced_;
    bool isRevised_ = false;

    Staging staging_;
    bool isLocked_ = false;
    StepSize stride_ = StepSize::Instant;
    std::shared_ptr<const Snapshot> exhibit_;
    Stop stop_;
    Prediction prediction_;
    std::function<PlotData()> experiment_;

    std::shared_ptr<const Snapshot> snapshot_;
    std::shared_ptr<const Snapshot> twinSnapshot_;
    QTimer frameTimer_;
    QElapsedTimer sinceDetails_;
};

} // namespace ql
