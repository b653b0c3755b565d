#pragma once

#include "ui/runs/comparison.h"
#include "ui/runs/redis_link.h"

namespace ql {

enum class RunKind : std::uint8_t { Repeatable, Live };

/// Makes the runs. It alone knows which kinds there are.
class Launcher : public QObject {
    Q_OBJECT

public:
    /// `handler` must outlive the run.
    Launcher(CurrentRun& run, const Guidance& guidance, Comparison& comparison, EventHandler<Delivery>& handler);

    /// A restart goes back to `original`, if that is given.
    void load(const Scenario& scenario, std::optional<Scenario> original = std::nullopt);
    /// Starts again with changed settings, and keeps the old run in the chart.
    void revise(const Scenario& scenario, std::optional<Scenario> original = std::nullopt);
    /// Without what the user did during the run.
    void restart();
    /// It also leaves Redis.
    void setKind(RunKind kind);
    /// Starts the scenario again with its queue on a server. If that fails, a notice says why.
    void useRedis(const RedisChoice& choice);
    /// Deletes a server's orders for everybody, and starts again with the old run in the chart.
    void emptyQueue();
    /// Starts the private server, if a lesson's step is about Redis and it is not running yet.
    void provideRedis();
    /// Shows a run that the student or their code drives, until the staging changes. A restart makes it anew.
    void showOwnRun(std::function<std::shared_ptr<RunSource>()> make);
    void showPuzzle(const Snapshot& shown);

    /// Of a run in memory. A lesson's is always repeatable.
    [[nodiscard]] RunKind kind() const { return guidance_.staging().isLesson ? RunKind::Repeatable : kind_; }
    /// Null unless the run on show is on Redis.
    [[nodiscard]] RedisLink* redis() const { return isOnRedis_ ? link_.get() : nullptr; }
    /// That of the run on show. With none on Redis, it has only the name that a private server's queue gets.
    [[nodiscard]] redis::Address queueAddress() const { return isOnRedis_ ? link_->address() : redis::Address{}; }
    /// With the user's actions, and with an end if it would have none.
    [[nodiscard]] Scenario scenarioToSave() const;

signals:
    // Both are about the playground. A lesson's scenario is not the user's work.
    void opened(const ql::Scenario& scenario);
    /// By its settings, an action or a restart.
    void changed(const ql::Scenario& scenario);

private:
    void start(const Scenario& scenario);
    void announce(void (Launcher::*news)(const Scenario&));
    void leaveRedis();
    void watchServer();
    [[nodiscard]] const Scenario& script() const { return isOnRedis_ ? original_ : *run_.snapshot()->scenario; }
    [[nodiscard]] bool hasOwnActions() const;

    CurrentRun& run_;
    const Guidance& guidance_;
    Comparison& comparison_;
    EventHandler<Delivery>& handler_;
    RunKind kind_ = RunKind::Repeatable;
    Scenario original_;
    /// In a lesson it outlasts the steps that do not use it, and so do its measurements.
    std::shared_ptr<RedisLink> link_;
    bool isOnRedis_ = false;
    std::function<std::shared_ptr<RunSource>()> ownRun_;
};

} // namespace ql
