#pragma once

#include "ui/course/course.h"
#include "ui/runs/sweep_job.h"
#include "ui/text/feedback.h"

namespace ql {

struct RunParts;

/// A student at work on one step. It keeps the answers, the progress file and the run in step with
/// each other, and outlives the widgets, which are made anew for each language.
class StepSession : public QObject {
    Q_OBJECT

public:
    StepSession(Course& course, RunParts& runs, const Place& place);

    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] const Course& course() const { return course_; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const Step& step() const { return step_; }
    [[nodiscard]] const StepRecord& record() const { return record_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    [[nodiscard]] const StepTexts& texts() const { return *texts_; }
    /// As of the last check, without the cells that have been edited since.
    [[nodiscard]] const QHash<QString, Mark>& shownMarks() const { return shownMarks_; }
    [[nodiscard]] Feedback feedback() const;
    /// The run has come to the event at which the step pauses.
    [[nodiscard]] bool hasPaused() const { return hasPaused_; }
    /// Nothing can be checked before the run has been seen: it would give the result away, or the
    /// table is made of the run's figures.
    [[nodiscard]] bool isWaitingForItsRun() const;
    [[nodiscard]] bool isSweeping() const { return sweep_.isRunning(); }

    void setAnswers(const Answers& changed);
    void setCode(const std::optional<QString>& code);
    void check();
    /// Before the student moves on: a right answer counts, and so does a prediction whose run has begun.
    void settle();
    /// From the start, to test the answer.
    void run();
    /// For a class, which makes its predictions aloud.
    void demonstrate();
    /// For the student's code. It starts the server if the step has one, and is empty otherwise.
    QString redisUrl();
    /// The next hint, and after the last one the worked solution.
    void showMoreHelp();
    void beginAfresh(Variant variant);

signals:
    void changed();
    /// The numbers of the exercise are different now.
    void renumbered();

private:
    void save(const std::function<void(StepRecord&)>& change);
    void stage();
    void guide();
    void noteActions();
    void watchRun();
    void tellTheDifference();
    void showCurve(std::vector<SweepRow> rows);

    Course& course_;
    RunParts& runs_;
    Place place_;
    const Lesson& lesson_;
    const Step& step_;
    StepRecord record_;
    Attempt attempt_;
    std::unique_ptr<StepTexts> texts_;
    QHash<QString, Mark> shownMarks_;
    SweepJob sweep_;
    bool hasPaused_ = false;
    bool wasAtEnd_ = false;
    bool hasBegunItsRun_ = false;
    bool hasRun_ = false;
};

} // namespace ql
