#include "core/course/lesson_file.h"
#include "core/course/profile.h"
#include "core/files/scenario_file.h"
#include "core/teaching/class_marks.h"
#include "tests/app/program.h"
#include "tests/support/hand_ins.h"
#include "tests/ui/course/student.h"
#include "ui/preferences/preferences.h"

#include <QCryptographicHash>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace ql::test {

/// The files in this folder, and the results expected of them, are as version 0.1.0 saved and gave them. They never
/// change.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static QString released(const QString& name) { return QUEUELAB_SOURCE_DIR "/tests/released/" + name; }
    static constexpr const char* progressFile = "progress/8b908a9bfdce22658011.json";

private slots:
    void aScenarioKeepsEveryKeyAndItsRun() {
        QCOMPARE(formatScenario(readScenario(released("every-key.toml"))).toUtf8(),
                 contentsOf(released("every-key.toml")));
        const QTemporaryDir out;
        QCOMPARE(
            Program(released({}), "run every-key.toml --format csv --events " + out.filePath("events")).finish().out,
            contentsOf(released("every-key.csv")));
        QCOMPARE(QCryptographicHash::hash(contentsOf(out.filePath("events")), QCryptographicHash::Sha256).toHex(),
                 "a8e56b2e31207c445a5609e4378296bc4708f74fed04906276bb93fb006ce8e9");
    }

    void aLessonOfEveryKindHasNoMistakes() { QCOMPARE(Program(released({}), "check bakery").finish().status, 0); }

    /// Each line has a lesson, a step, a code of set 3, and the numbers of its table.
    void codesKeepTheirNumbers() {
        const QList<Lesson> lessons = readCourse(builtInLessons) << readOwnLesson(released("bakery"));
        for (const QString& line : QString(contentsOf(released("variants.txt"))).split(u'\n', Qt::SkipEmptyParts)) {
            QStringList words = QString(line).remove(u',').split(u' ');
            const auto lesson =
                std::ranges::find_if(lessons, [&](const Lesson& each) { return each.id.endsWith(words[0]); });
            const Attempt attempt(lesson->steps[words[1].toInt() - 1], parseVariantCode(words[2]).value_or(0));
            words.remove(0, 3);
            for (const Row& row : std::get<Table>(attempt.question()).rows) {
                for (const Cell& cell : row.cells) {
                    QVERIFY2(cell.kind == Cell::Kind::Text ||
                                 (!words.isEmpty() && std::abs(words.takeFirst().toDouble() - cell.value) < 1e-4),
                             qPrintable(line));
                }
            }
            QVERIFY2(words.isEmpty(), qPrintable(line));
        }
    }

    void aSetKeepsItsCodesWhereNeighboursDiffered() {
        const auto codesIn = [](const QString& text, const QString& pattern) {
            QStringList codes;
            for (const auto& found : QRegularExpression(pattern).globalMatch(text)) {
                codes << found.captured(1);
            }
            codes.removeDuplicates();
            return codes;
        };
        for (const QString lesson : {"backlog", "utilisation"}) {
            const QTemporaryDir out;
            Program(released({}), "worksheet " + lesson + " --variants 6 --set 3 --format moodle -o " + out.path())
                .finish();
            QCOMPARE(codesIn(contentsOf(out.filePath(lesson + "-en-moodle.xml")), R"( · (\w{5})</text>)"),
                     codesIn(contentsOf(released("variants.txt")), lesson + R"( \d+ (\w{5}))"));
        }
    }

    void aHandInKeepsItsMarks() {
        const AppDriver english;
        const QList<Lesson> lessons = readCourse(builtInLessons) << readOwnLesson(released("bakery"));
        const ClassMarks marks = markClass(released("hand-ins"), lessons, ignoreProgress);
        const ClassMarks::Student& student = marks.students.at(0);
        QStringList tried;
        for (std::size_t index = 0; index < marks.exercises.size(); ++index) {
            if (const WorkMarks& work = student.work[index]; work.isTried) {
                QCOMPARE(work.hasOpenedSolution, marks.exercises[index].step->id == u"permits");
                QStringList slips = work.slips;
                slips.sort();
                tried
                    << (QStringList{marks.exercises[index].step->id, QString::number(work.result)} + slips).join(u' ');
            }
        }
        QCOMPARE(student.name, "Jiří Novák");
        // "choice" is a prediction, which had a point then.
        tried.replaceInStrings("slip.", "");
        QCOMPARE(tried.join(u'|'),
                 "table 8|choice 0|words 1 other|backlog 4 forgot-backlog other|workers 3|utilisation 4|"
                 "little 2|challenge 1|states 3 other|puzzle 1|list 5 other|permits 5 below-zero");
        QVERIFY(marks.remarks.empty());
    }

    /// Each line has a lesson, a step, the points that it got then, and its most points.
    void rightAnswersToTheWholeCourseStayRight() {
        const QList<Lesson> lessons = readCourse(builtInLessons);
        const ClassMarks marks = markClass(released("whole-course"), lessons, ignoreProgress);
        QStringList solved;
        for (std::size_t index = 0; index < marks.exercises.size(); ++index) {
            const MarkedExercise& exercise = marks.exercises[index];
            const WorkMarks& work = marks.students.at(0).work[index];
            if (work.isTried && Attempt(*exercise.step, work.record.variant, work.record.answers).assessment().status ==
                                    AnswerStatus::Solved) {
                const QString points =
                    exercise.isPrediction ? "1 1" : QString("%1 %2").arg(work.result).arg(exercise.points);
                solved << exercise.lesson->id + u' ' + exercise.step->id + u' ' + points;
            }
        }
        QStringList then = QString(contentsOf(released("whole-course-points.txt"))).split(u'\n', Qt::SkipEmptyParts);
        solved.sort();
        then.sort();
        QCOMPARE(solved, then);
    }

    void progressIsReadWhole() {
        const Progress stored = Profile(released("configuration/progress"), "JIŘÍ NOVÁK").progress();
        Progress copy(stored.name());
        for (const Lesson& lesson :
             {readOwnLesson(released("bakery")), readLesson(QString(builtInLessons) + "/backlog")}) {
            for (const Step& step : lesson.steps) {
                if (const StepRecord record = stored.record({lesson.id, step.id}); record.isSeen) {
                    copy.setRecord({lesson.id, step.id}, record);
                }
            }
            copy.setLastPlace(stored.lastPlace(lesson.id));
        }
        // Format 2 adds one thing to it: the work from before a solution that may have been opened.
        const QString script = R"(import json, sys
new = json.load(sys.stdin)
for lesson in new['lessons'].values():
    for step in lesson['steps'].values(): step.pop('solution', None)
print(new['format'], new | {'format': 1} == json.load(open(sys.argv[1]))))";
        QCOMPARE(runPython(script, {released("configuration/") + progressFile}, copy.toJson()), "2 True\n");
    }

    void theWindowGoesOnFromPreferencesAndProgress() {
        const QDir home = QFileInfo(preferences::profileFolder()).dir();
        home.mkpath("progress");
        for (const char* name : {"preferences.ini", progressFile}) {
            writeFile(home.filePath(name), contentsOf(released("configuration/") + name));
        }
        preferences::rememberProfile(preferences::profile()); // Saving one keeps the others.
        QCOMPARE(preferences::language().code, "cs");
        QCOMPARE(preferences::theme(), preferences::ThemeChoice::Dark);
        QVERIFY(preferences::comfort().percent == 125 && preferences::comfort().reducesMotion);
        QCOMPARE(preferences::lessonFolders(), {"/tmp/lessons-of-mine/bakery"});

        AppDriver app;
        CoursePane& pane = app.window->coursePane();
        pane.openOwnLesson(released("bakery"));
        AppDriver::waitFor([&] { return pane.session() != nullptr; });
        const auto feedbackAt = [&](const char* step) {
            pane.openStep({"own:bakery", step});
            QCoreApplication::processEvents();
            return app.find("feedback").accessibleName().simplified();
        };
        QCOMPARE(feedbackAt("choice"), "Right 20 are left.");
        QVERIFY(app.find<QPlainTextEdit>("code").toPlainText().endsWith("print('mine')"));
        QCOMPARE(feedbackAt("words"), "Shelf Look again.");
        QCOMPARE(app.find<QLineEdit>("shelf.own").text(), "Holds my rolls");
        QCOMPARE(feedbackAt("workers"), "In the row “Bakers: 3” Right so far. Now round up to whole minutes.");
        QCOMPARE(feedbackAt("states"), "Taxi 1 takes one Look again.");
        QCOMPARE(feedbackAt("list"), "3) LPOP Look again.");
        QCOMPARE(feedbackAt("permits"), "2) acquire Never below 0.");
        for (const char* step : {"utilisation", "little", "challenge", "puzzle", "pools", "curve"}) {
            QVERIFY2(feedbackAt(step).startsWith("Well done."), step);
        }
    }
};

const bool releasedFilesTest = registered<ReleasedFilesTest>();

} // namespace ql::test

#include "released_files_test.moc"
