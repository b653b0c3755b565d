#include "core/course/lesson_file.h"
#include "core/course/study_session.h"
#include "core/run/run.h"
#include "core/teaching/work_marks.h"
#include "tests/support/hand_ins.h"
#include "tests/support/questions.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace ql::test {

class WorkMarksTest : public QObject {
    Q_OBJECT

    /// The first try, the final result, and a flag for an opened solution.
    [[nodiscard]] QString marksOf(const Progress& progress, const QString& step = "table") const {
        const std::vector<MarkedExercise> exercises = exercisesToMark(lessons_);
        const auto exercise = std::ranges::find(exercises, "backlog/" + step, &MarkedExercise::id);
        const WorkMarks marks = markWork(*exercise, progress.record({"backlog", step}), [] {});
        return QString("%1 %2%3").arg(marks.firstTry).arg(marks.result).arg(marks.hasOpenedSolution ? " flag" : "");
    }
    [[nodiscard]] QString handedIn(const QString& step = "table") const {
        return marksOf(Progress::fromHandIn(QString::fromUtf8(profile_->progress().toHandIn("Ada"))), step);
    }
    [[nodiscard]] int hintCount() const { return lessons_[0].hintCount("en", "table"); }

    void openSolution(StudySession& session) const {
        for (int press = 0; press <= hintCount(); ++press) {
            session.showMoreHelp(hintCount());
        }
    }
    static void answer(StudySession& session, const Answers& answers) {
        session.setAnswers(answers);
        session.check();
    }
    static void solve(StudySession& session) {
        Answers answers;
        for (const Table table = tableOf(session.attempt()); const auto& [row, cell] : table.askedCells()) {
            answers[cell->id] = QString::number(cell->value);
        }
        answer(session, answers);
        QCOMPARE(session.attempt().assessment().points, 8);
    }

    const QList<Lesson> lessons_{readLesson(QUEUELAB_SOURCE_DIR "/lessons/backlog")};
    std::optional<QTemporaryDir> folder_;
    std::optional<Profile> profile_;

private slots:
    void init() { profile_.emplace(folder_.emplace().path(), "Ada"); }
    void cleanup() { profile_.reset(); }

    void aCellsFirstTryIsItsFirstCheckedAnswer() {
        StudySession session(*profile_, lessons_[0], "table");
        answer(session, backlogAnswers({"7"}));
        QCOMPARE(handedIn(), "1 1");
        answer(session, backlogAnswers());
        QCOMPARE(handedIn(), "7 8");
    }

    void practiceAfterARightFirstTryCostsNothing() {
        StudySession session(*profile_, lessons_[0], "table");
        solve(session);
        session.beginAfresh(5);
        answer(session, {{"1.done", "1"}});
        openSolution(session);
        QCOMPARE(handedIn(), "8 8");
    }

    void whatTheRunGivesAwayIsNoFirstTry() {
        StudySession session(*profile_, lessons_[0], "table");
        session.setAnswers(backlogAnswers({"25", "50", "45", "7"}));
        const Run run{Model(session.attempt().scenario())};
        session.noteRun(Snapshot(run, {}), true);
        solve(session);
        QCOMPARE(handedIn(), "7 8");
    }

    void nothingAfterAnOpenedSolutionEarnsAnything() {
        StudySession session(*profile_, lessons_[0], "table");
        answer(session, backlogAnswers({"25"}));
        openSolution(session);
        solve(session);
        QCOMPARE(handedIn(), "2 2 flag");
        profile_->changeRecord(session.place(), [&](StepRecord& record) { beginReview(record, session.step(), 9); });
        StudySession review(*profile_, lessons_[0], "table", StudyMode::Review);
        solve(review);
        QVERIFY(!review.record().needsReview);
        for (const Variant variant : {77U, 0U, 0U}) { // New numbers, back to the old ones, and a reset.
            review.beginAfresh(variant);
            solve(review);
            openSolution(review);
            QCOMPARE(handedIn(), "2 2 flag");
        }
    }

    void neitherASecondWindowNorAnImportHidesIt() {
        Profile second(folder_->path(), "Ada");
        StudySession looking(*profile_, lessons_[0], "table");
        openSolution(looking);
        QVERIFY(profile_->flush(QDeadlineTimer::Forever));
        StudySession copying(second, lessons_[0], "table");
        solve(copying);
        QVERIFY(second.flush(QDeadlineTimer::Forever));
        Progress merged = second.progress();
        QCOMPARE(marksOf(merged), "0 0 flag");
        merged.merge(Progress({}), Progress::fromJson(handInOf("Bo", {{"table", {.answers = backlogAnswers()}}})));
        QCOMPARE(marksOf(merged), "0 0 flag");
    }

    void aPredictionEarnsNothingAndCostsNothing() {
        StudySession session(*profile_, lessons_[0], "burst");
        answer(session, {{"choice", "never"}});
        answer(session, {{"choice", "later"}});
        QCOMPARE(handedIn("burst"), "0 0");
        for (const MarkedExercise& exercise : exercisesToMark(lessons_)) {
            QCOMPARE(exercise.points == 0, tableOf(Attempt(*exercise.step)).rows.empty());
        }
    }

    void formatOneIsMarkedAsFarAsItTells_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("marks");
        const QString mistake =
            R"("first_mistake": {"variant": "00000", "answers": {"1.done": "15", "1.backlog": "7"}})";
        const auto hints = [this](int more) { return QString(R"("hints": %1, )").arg(hintCount() + more); };
        QTest::newRow("hints alone") << hints(0) + R"("slipped": false)" << "8 8";
        QTest::newRow("a look after solving") << hints(1) + R"("slipped": false)" << "8 8";
        QTest::newRow("copied") << hints(1) + R"("slipped": true, "review": true)" << "0 0 flag";
        QTest::newRow("copied, then reset") << R"("hints": 0, "review": true)" << "0 0 flag";
        QTest::newRow("mended") << hints(0) + R"("slipped": true, )" + mistake << "1 8";
        QTest::newRow("wrong, then copied") << hints(1) + R"("slipped": true, )" + mistake << "1 1 flag";
    }

    void formatOneIsMarkedAsFarAsItTells() {
        QFETCH(const QString, fields);
        QFETCH(const QString, marks);
        const QString file = R"({"format": 1, "name": "Ada", "lessons": {"backlog": {"steps": {"table": {%1, "answers":
            {"1.done": "15", "2.done": "15", "3.done": "15", "4.done": "15",
             "1.backlog": "25", "2.backlog": "50", "3.backlog": "45", "4.backlog": "30"}}}}}})";
        Progress progress = Progress::fromJson(file.arg(fields).toUtf8());
        QCOMPARE(marksOf(progress), marks);
        StepRecord record = progress.record({"backlog", "table"});
        QCOMPARE(record.answers, backlogAnswers());
        record.beginAfresh(3);
        progress.setRecord({"backlog", "table"}, record);
        QVERIFY(progress.toJson().contains("\"format\": 2"));
        QCOMPARE(marksOf(Progress::fromJson(progress.toJson())), marks);
    }
};

const bool workMarksTest = registered<WorkMarksTest>();

} // namespace ql::test

#include "work_marks_test.moc"
