#pragma once

#include "core/course/profile.h"
#include "core/run/snapshot.h"

namespace ql {

/// A student at work on one step: what is saved, when an answer is checked, and what counts. It is told about the
/// run and knows nothing of how either is shown.
class StudySession : public QObject {
    Q_OBJECT

public:
    /// The profile and the lesson must outlive it.
    StudySession(Profile& profile, const Lesson& lesson, const QString& step, StudyMode mode = StudyMode::Lesson);

    [[nodiscard]] Place place() const { return {lesson_.id, step_.id}; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const Step& step() const { return step_; }
    [[nodiscard]] const StepRecord& record() const { return record_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    /// As of the last check, without the cells that have been edited since.
    [[nodiscard]] const QHash<QString, Mark>& shownMarks() const { return shownMarks_; }
    /// The run has come to the event at which the step pauses.
    [[nodiscard]] bool hasPaused() const { return hasPaused_; }
    /// Nothing can be checked before the run has been seen: it would give the result away, or the
    /// question is made of the run's figures.
    [[nodiscard]] bool isWaitingForItsRun() const;
    [[nodiscard]] bool isRunLocked() const;
    /// How many rows of its table the stage has played.
    [[nodiscard]] Count playedRows() const { return playedRows_; }
    [[nodiscard]] Duration runEnd() const { return attempt_.trial().end.value_or(step_.pauseTime); }

    void setAnswers(const Answers& edits);
    void setCode(const std::optional<QString>& code);
    void check();
    /// The next of so many hints, and after the last one the worked solution.
    void showMoreHelp(int hints);
    void beginAfresh(Variant variant);
    /// Checks an answer that never was. False if that shows a mistake, which deserves a moment's look.
    [[nodiscard]] bool mayGoOn();
    /// However the student leaves: a right answer counts, and so does a prediction whose run has begun.
    void settle();

    void noteRun(const Snapshot& snapshot, bool isRunning);
    /// `played` is the run's scenario, with whatever the student has done to it.
    void noteActions(const Scenario& played);

signals:
    void changed();
    void answered(bool hasChangedTheSetUp);
    /// The run has to start anew, from the attempt's scenario.
    void restarted();
    /// The question or its answers are no longer those on show.
    void replaced();
    /// The run has stopped where it differs from the prediction.
    void contradicted(const ql::Facts& facts);

private:
    void save(const std::function<void(StepRecord&)>& change);
    void adopt(const StepRecord& record);
    void restart();
    void notePlayedRows(Count rows);
    void takeUpOtherWork();

    Profile& profile_;
    const Lesson& lesson_;
    const Step& step_;
    StudyMode mode_;
    StepRecord record_;
    Attempt attempt_;
    QHash<QString, Mark> shownMarks_;
    Count playedRows_ = 0;
    bool hasPaused_ = false;
    bool wasAtEnd_ = false;
    bool hasBegunItsRun_ = false;
    bool hasEditedSinceItsRun_ = false;
    bool hasRun_ = false;
};

/// Clears a missed exercise for another try, with other numbers. The student's own words stay.
void beginReview(StepRecord& record, const Step& step, Variant variant);

} // namespace ql
