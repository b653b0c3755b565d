#include "core/course/lesson_file.h"
#include "core/course/study_session.h"
#include "core/run/run.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace ql::test {

class StudySessionTest : public QObject {
    Q_OBJECT

    static void runUntil(StudySession& session, Duration time) {
        Run run{Model(session.attempt().scenario())};
        session.noteRun(Snapshot(run, {}), true);
        run.advanceTo(time);
        session.noteRun(Snapshot(run, time), false);
    }

    const Lesson bakery_ = readLesson(QUEUELAB_SOURCE_DIR "/tests/released/bakery");
    std::optional<QTemporaryDir> folder_;
    std::optional<Profile> profile_;

private slots:
    void init() { profile_.emplace(folder_.emplace().path(), "Ada"); }
    void cleanup() { profile_.reset(); }

    void aPredictionUnlocksTheRunWhichThenChecksIt() {
        StudySession session(*profile_, bakery_, "choice");
        QVERIFY(session.isRunLocked());
        session.setAnswers({{"choice", "some"}});
        QVERIFY(!session.isRunLocked() && session.isWaitingForItsRun());
        runUntil(session, oneMinute);
        QVERIFY(!session.record().isChecked);
        runUntil(session, oneMinute * 3);
        QVERIFY(session.record().wasSolved && !session.isWaitingForItsRun());
    }

    void aWrongPredictionCountsOnlyOnceItsRunHasBegun() {
        StudySession session(*profile_, bakery_, "choice");
        session.setAnswers({{"choice", "none"}});
        session.settle();
        QVERIFY(!session.record().needsReview);
        runUntil(session, oneMinute);
        session.settle();
        QVERIFY(session.record().needsReview);
    }

    void goingOnStopsOnceAtAMistake() {
        StudySession session(*profile_, bakery_, "backlog");
        QVERIFY(session.mayGoOn());
        session.setAnswers({{"1.done", "19"}});
        QVERIFY(!session.mayGoOn());
        QVERIFY(session.mayGoOn());
    }

    void theRunStopsWhereItDiffersFromTheTable() {
        StudySession session(*profile_, bakery_, "backlog");
        double backlog = 0;
        connect(&session, &StudySession::contradicted, this,
                [&](const Facts& facts) { backlog = facts["backlog"].value; });
        session.setAnswers({{"1.backlog", "30"}, {"2.backlog", "10"}});
        QCOMPARE(session.runEnd(), oneMinute * 2);
        runUntil(session, oneMinute * 2);
        QCOMPARE(backlog, 40);
    }

    void aMissedChallengeIsNoSlipAndAMetOneCountsUnwatched() {
        StudySession session(*profile_, bakery_, "challenge");
        runUntil(session, oneMinute * 3);
        QVERIFY(session.record().isChecked && !session.record().hasSlipped && !session.record().wasSolved);
        session.setAnswers({{"workers.count", "2"}});
        session.settle();
        QVERIFY(session.record().wasSolved);
    }

    void aReviewKeepsOnlyTheStudentsOwnWords() {
        StudySession session(*profile_, bakery_, "words");
        session.setAnswers({{"shelf.role", "oven.role"}, {"shelf.own", "mine"}});
        session.check();
        StepRecord record = session.record();
        beginReview(record, session.step(), 5);
        QCOMPARE(record.answers, Answers({{"shelf.own", "mine"}}));
    }

    void aReviewKeepsAnUnfinishedPuzzle() {
        const Lesson lesson = readLesson(QUEUELAB_SOURCE_DIR "/lessons/leader-followers");
        StepRecord record;
        record.answers = {{"moves", "1"}};
        record.hasSlipped = true;
        beginReview(record, lesson.steps[lesson.indexOf("lost")], 5);
        QCOMPARE(record.answers.size(), 1);
        record.wasSolved = true;
        beginReview(record, lesson.steps[lesson.indexOf("lost")], 5);
        QCOMPARE(record.answers.size(), 0);
    }

    void takesUpAnswersFromAnotherWindow() {
        Profile other(folder_->path(), "Ada");
        StudySession here(*profile_, bakery_, "backlog");
        StudySession there(other, bakery_, "backlog");
        there.setAnswers({{"1.done", "20"}});
        QVERIFY(other.flush());
        const QSignalSpy replaced(&here, &StudySession::replaced);
        here.setAnswers({{"2.done", "20"}});
        QVERIFY(profile_->flush());
        QCOMPARE(here.record().answers.size(), 2);
        QCOMPARE(replaced.size(), 1);
    }
};

const bool studySessionTest = registered<StudySessionTest>();

} // namespace ql::test

#include "study_session_test.moc"
