#pragma once

#include "core/lab/check.h"
#include "core/lab/rush.h"
#include "ui/widgets/background_job.h"

namespace ql {

class CurrentRun;
class Guidance;
class Launcher;
class Transport;

/// Checks and runs a student's program in the background, and puts what it does on the stage.
class CodeLab : public QObject {
    Q_OBJECT

public:
    enum class Activity : std::uint8_t { Idle, Checking, Running, Scheduling };

    CodeLab(CurrentRun& run, Guidance& guidance, Launcher& launcher, Transport& transport);

    /// After the step's staging and scenario are in place. The next staging closes it.
    void open(const lab::Task& task, const Scenario& rush, double speed);
    // Each of these first stops what is under way. A program that passes Check goes on to Run.
    void check(const QString& code);
    void run(const QString& code);
    /// The student schedules the step at `position()`. The rest is played the usual way.
    void choose(int what);
    /// Back to the schedule that Check found or, after a pass, to the start of the first one.
    void showCheckedSchedule();
    void stop();

    [[nodiscard]] Activity activity() const { return activity_; }
    /// The program that all below is about.
    [[nodiscard]] const QString& code() const { return code_; }
    [[nodiscard]] const std::optional<lab::CheckResult>& checked() const { return checked_; }
    /// Null unless a schedule is on the stage.
    [[nodiscard]] const lab::Replay* replay() const { return replay_ ? &*replay_ : nullptr; }
    /// The stage shows the program driving the taxis.
    [[nodiscard]] bool isServing() const { return rush_ != nullptr; }
    [[nodiscard]] bool isOwnSchedule() const { return isOwnSchedule_; }
    /// How many of its steps have been taken.
    [[nodiscard]] int position() const;
    /// What has gone wrong by now, on the stage.
    [[nodiscard]] std::optional<lab::Finding> findingOnShow() const;
    /// Of Check and of Run, in plain text.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] bool isVerdictGood() const;
    /// Up to the moment on the stage.
    [[nodiscard]] QString output() const;

signals:
    void changed();
    void progressed(int percent);
    void passed(const QString& code);
    /// The stage has begun to show one.
    void scheduleShown();
    void rushShown();

private:
    using Work = std::function<void(const JobReport&)>;

    void begin(Activity activity, Work work, std::function<void()> done);
    void conclude(bool isDone);
    void forget(const QString& code);
    void serve();
    void replayWith(const lab::Schedule& schedule, int position);
    void showReplay(lab::Replay replay, int position);
    void showOpening();
    [[nodiscard]] QString narration() const;

    CurrentRun& run_;
    Guidance& guidance_;
    Launcher& launcher_;
    Transport& transport_;
    lab::Task task_;
    Scenario scenario_;
    double speed_ = 1;

    QString code_;
    std::optional<lab::CheckResult> checked_;
    std::optional<lab::Replay> replay_;
    bool isOwnSchedule_ = false;
    std::shared_ptr<lab::Rush> rush_;
    std::optional<lab::RushResult> served_;
    std::exception_ptr failure_;

    Activity activity_ = Activity::Idle;
    /// Empty once the job is no longer wanted.
    std::function<void()> whenDone_;
    /// Waits for a cancelled job to end.
    Work nextWork_;
    BackgroundJob job_;
};

} // namespace ql
