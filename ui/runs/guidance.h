#pragma once

#include "core/course/listing.h"
#include "core/redis/consume_mode.h"
#include "ui/chart/plot_data.h"
#include "ui/runs/current_run.h"
#include "ui/stage/stage_options.h"

#include <QFlags>
#include <QList>

namespace ql {

enum class Control : std::uint8_t {
    OrderRate = 1U << 0U,
    Workers = 1U << 1U,
    WorkerRate = 1U << 2U,
    Rush = 1U << 3U,
    BrokenOrder = 1U << 4U,
    Outage = 1U << 5U,
    Crash = 1U << 6U,
};
using Controls = QFlags<Control>;

/// In the order of the tabs.
enum class Detail : std::uint8_t {
    Backlog,
    DeadLetters,
    Table,
    Flow,
    Waits,
    Threads,
    Program,
    Output,
    Compare,
    WhatIf,
    Redis,
    Console,
    Class,
    Experiment
};

/// Which parts of the window are on show. By default it is the playground, which shows everything.
struct Staging {
    /// In a lesson, the scenario and the kind of run are not the user's to choose.
    bool isLesson = false;
    StageOptions stage = {};
    Controls controls = Controls::fromInt(0x7F);
    QList<Detail> details{Detail::Backlog, Detail::Table,   Detail::Flow,   Detail::Waits,
                          Detail::Threads, Detail::Compare, Detail::WhatIf, Detail::Redis};
    bool showsQueuedVariant = true;
    /// No tab has anything to add, so the stage gets their room.
    bool isStageAlone = false;
    /// The thread view opens on the pool's source.
    bool showsSource = false;
    /// The student chooses each transition, in the lesson.
    bool isPuzzle = false;
    /// Set in a step that is about Redis.
    std::optional<redis::ConsumeMode> redisMode = std::nullopt;
};

/// What a lesson's step lays over the run: its staging, its lock, and its additions to the chart.
class Guidance : public QObject {
    Q_OBJECT

public:
    using Prediction = std::vector<std::pair<Duration, double>>;

    explicit Guidance(CurrentRun& run) : run_(run) {}

    /// It also ends the lock, the run's stop, the prediction, the narration, the listings and the experiment.
    void setStaging(Staging staging);
    /// A locked run stays where it is, until the student has predicted it.
    void setLocked(bool isLocked);
    /// For a step whose question the crowns and roles would have answered.
    void revealPattern(const StageOptions& stage);
    void setPrediction(Prediction prediction);
    /// For a run that the usual narration cannot explain. Where it has no sentence, that takes over.
    void setNarration(std::function<QString()> narration) { narration_ = std::move(narration); }
    /// One for each step of a run whose threads are not the pool's. The first step is number 1.
    void setListings(QList<Listing> listings) { listings_ = std::move(listings); }
    void showExperiment(std::function<PlotData()> plot);

    [[nodiscard]] const Staging& staging() const { return staging_; }
    [[nodiscard]] QString narration() const { return narration_ ? narration_() : QString(); }
    /// That of the step on show, or null.
    [[nodiscard]] const Listing* listing() const;
    [[nodiscard]] bool isLocked() const { return isLocked_; }
    [[nodiscard]] const Prediction& prediction() const { return prediction_; }
    [[nodiscard]] const std::function<PlotData()>& experiment() const { return experiment_; }

signals:
    /// From the playground into a lesson, or back. It comes before `stagingChanged`.
    void lessonToggled();
    void stagingChanged();

private:
    CurrentRun& run_;
    Staging staging_;
    bool isLocked_ = false;
    Prediction prediction_;
    std::function<PlotData()> experiment_;
    std::function<QString()> narration_;
    QList<Listing> listings_;
};

} // namespace ql
