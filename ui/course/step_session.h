#pragma once

#include "core/course/study_session.h"
#include "ui/course/course.h"
#include "ui/runs/sweep_job.h"
#include "ui/text/step_texts.h"

namespace ql {

class CodeLab;
struct RunParts;

/// A study session, tied to the window's run. It outlives the widgets, which are made anew for each language.
class StepSession : public StudySession {
public:
    StepSession(Course& course, RunParts& runs, const Place& at, StudyMode mode);

    [[nodiscard]] const Course& course() const { return course_; }
    [[nodiscard]] StepTexts texts() const { return {lesson(), step(), attempt().scenario()}; }
    [[nodiscard]] CodeLab& lab() const;
    /// The text for the pause is about a moment, which is long past once the run is over.
    [[nodiscard]] bool showsItsPause() const { return hasPaused() && !wasOver_; }
    [[nodiscard]] bool isSweeping() const { return sweep_.isRunning(); }

    /// From the start, to test the answer.
    void run();
    /// For the page that ends the lesson: the run stops, and loses the student's marks.
    void rest();
    /// For a class, which makes its predictions aloud.
    void demonstrate();
    /// Stops the stage after so many rows of the table that it plays, whether or not that is filled in.
    void showRows(Count rows);
    /// For the student's code. It starts the server if the step has one, and is empty otherwise.
    QString redisUrl();

private:
    void loadRun();
    void stageRows(const std::shared_ptr<TablePlay>& play);
    void narrateCode();
    void playOnAfterRepair();
    void revealPatternIfDue();
    /// `isNews`: the student has just answered.
    void guideRun(bool isNews = false);

    Course& course_;
    RunParts& runs_;
    SweepJob sweep_;
    bool hidesPattern_;
    bool wasOver_ = false;
};

} // namespace ql
