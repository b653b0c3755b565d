#include "tests/support/suite.h"
#include "tests/ui/course/student.h"
#include "ui/course/step_session.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QStandardPaths>
#include <QTabBar>

namespace ql::test {

/// From the first screen through a lesson to its ending, and through the review.
class FindingTheWayTest : public QObject {
    Q_OBJECT

    /// The first so many choices of the course that need no run to be checked, from different lessons.
    static QList<Place> plainChoices(const Course& course, qsizetype count) {
        QList<Place> places;
        for (const Lesson& lesson : course.lessons()) {
            const auto found = std::ranges::find_if(lesson.steps, [](const Step& step) {
                return !step.wantsPrediction && std::holds_alternative<ChoiceQuestion>(Attempt(step).question());
            });
            if (found != lesson.steps.end()) {
                places.append({lesson.id, found->id});
            }
        }
        return places.first(count);
    }

    static void answer(Student& student, bool rightly) {
        const auto question = std::get<ChoiceQuestion>(student.window->coursePane().session()->attempt().question());
        const qsizetype index = question.options.indexOf(question.answer) + (rightly ? 0 : 1);
        student.click(qPrintable("option." + question.options[index % question.options.size()]));
        student.click("check");
    }

    static Place placeOf(const Student& student) { return student.window->coursePane().session()->place(); }

    static QRect boxOf(Student& student, const char* name) {
        for (int round = 0; round < 4; ++round) { // A nested layout takes a round for each level.
            QCoreApplication::processEvents();
        }
        const QWidget& widget = student.find(name);
        return {widget.mapTo(student.window.get(), QPoint()), widget.size()};
    }

    static QStringList tabsOf(Student& student) {
        QStringList names;
        const auto& tabs = student.find<QTabBar>("details");
        for (int index = 0; index < tabs.count(); ++index) {
            if (tabs.isTabVisible(index)) {
                names << tabs.tabText(index);
            }
        }
        return names;
    }

private slots:
    void initTestCase() {
        qputenv("PATH", "/nowhere");
        qputenv("QUEUELAB_PRIVATE_REDIS", "installed"); // A run on the stand-in would take its real time.
    }

    void aLessonEndsWithWhatWasMasteredAndTheWayOn() {
        Student student;
        const Place solved = plainChoices(student.course(), 1).front();
        const Lesson& lesson = student.course().lessons().front();
        QCOMPARE(solved.lesson, lesson.id);
        student.goTo(solved.lesson, solved.step);
        answer(student, true);
        student.goTo(lesson.id, lesson.steps.back().id);
        student.click("next");
        QCOMPARE(student.text("endingTitle"), "End of the lesson");
        QCOMPARE(student.text("mastered").mid(2), lesson.text("en", solved.step, "title"));
        QVERIFY(!student.sees("review"));

        student.click("back");
        QCOMPARE(student.text("stepTitle"), lesson.text("en", lesson.steps.back().id, "title"));
        student.click("next");
        student.click("stillOpen");
        AppDriver::waitFor([&] { return student.sees("stepTitle"); });
        QVERIFY(placeOf(student) != solved && student.window->coursePane().session()->step().isMarked());

        student.goTo(lesson.id, lesson.steps.back().id);
        student.click("next");
        student.click("next");
        QVERIFY(placeOf(student) == (Place{"backlog", student.course().lesson("backlog")->steps.front().id}));
    }

    void theReviewAsksAfreshItemByItemAndKeepsThePlace() {
        Student student;
        const QList<Place> missed = plainChoices(student.course(), 2);
        for (const Place& place : missed) {
            student.goTo(place.lesson, place.step);
            answer(student, false);
        }
        student.goTo("backlog", "table");
        const Place inFirstLesson = student.course().progress().lastPlace(missed[0].lesson);
        student.click("home");
        student.click("review");
        for (const Place& place : missed) {
            QVERIFY(placeOf(student) == place);
            QVERIFY(student.window->coursePane().session()->record().answers.isEmpty() && !student.sees("feedback"));
            answer(student, place == missed[0]);
            student.click("next");
        }
        QCOMPARE(student.text("endingTitle"), "End of the review");
        QVERIFY(student.course().placesToReview() == missed.mid(1));

        student.click("review");
        AppDriver::waitFor([&] { return student.sees("stepTitle"); });
        QCOMPARE(student.text("stepCounter"), "Exercise 1 of 1");
        answer(student, true);
        student.click("next");
        QVERIFY(!student.sees("review"));
        QVERIFY(student.course().progress().lastPlace(missed[0].lesson) == inFirstLesson);
        student.click("next");
        QVERIFY(placeOf(student) == (Place{"backlog", "table"}));
    }

    void playBackAndNextStayWhereTheyAre() {
        Student student("de");
        const QRect play = boxOf(student, "play");
        student.choose("runKind", "live");
        QCOMPARE(boxOf(student, "play"), play);
        student.click("continue");
        const auto boxes = [&] {
            return QList{boxOf(student, "play"), boxOf(student, "back"), boxOf(student, "next")};
        };
        const QList<QRect> first = boxes();
        QCOMPARE(first.front(), play);
        QVERIFY(boxOf(student, "coursePane").width() < boxOf(student, "stage").width());
        for (const Lesson& lesson : student.course().lessons()) {
            for (qsizetype page = 0; page <= lesson.steps.size(); ++page) {
                QCOMPARE(boxes(), first);
                student.click("next");
            }
        }
        QVERIFY(student.sees("story"));
    }

    void rareTabsWaitInAMenuUntilTheyAreOpened() {
        Student student;
        QCOMPARE(tabsOf(student), QStringList({"Backlog", "Table", "Threads"}));
        student.choose("moreTabs", "Compare");
        student.openTab("Backlog");
        QCOMPARE(tabsOf(student), QStringList({"Backlog", "Table", "Threads", "Compare"}));

        student.window->resize(960, 600);
        AppDriver::waitFor([&] { return tabsOf(student).contains("Dead letters"); });
        for (const char* name : {"In and out", "Waits", "What if", "Redis"}) {
            student.openTab(name);
            QVERIFY(tabsOf(student).contains(name) && tabsOf(student).contains("Backlog"));
            QVERIFY(boxOf(student, "details").width() >= student.find("details").sizeHint().width());
        }
        QVERIFY(!tabsOf(student).contains("Compare"));
    }

    void savingAHandInSaysWhere() {
        Student student;
        student.click("handIn");
        AppDriver::type(student.find("name"), "Ada");
        student.click("proceed");
        const QString path = student.answerFileDialog("Ada.queuelab");
        QVERIFY(QFile::exists(path));
        QCOMPARE(student.text("toast").remove(u'\u200B'), "Saved as " + QDir::toNativeSeparators(path));
    }

    void aRedisStepHasOneWayToBegin() {
        Student student;
        student.goTo("redis", "polling");
        QVERIFY(student.sees("runIt"));
        QVERIFY(!student.sees("startRedis"));
        student.click("home");
        student.openTab("Redis");
        QVERIFY(student.sees("startRedis"));
    }

    void fileDialogsBeginInDocumentsAndThenInTheLastFolder() {
        Student student;
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        const QDir first(QFileInfo(documents).isDir() ? documents : QDir::homePath());
        const auto open = [&student] {
            askAndSave(student.window.get(), "work", {"Text", "txt"}, [](const QString&) {});
            return student.find<QFileDialog>().directory();
        };
        QCOMPARE(open(), first);
        student.answerFileDialog("work.txt");
        QCOMPARE(open(), QDir(student.folder.path()));
        student.find<QFileDialog>().reject();
        QVERIFY(student.folder.remove()); // As a stick that has been pulled out.
        // Windows keeps the folder until the closed dialog has stopped watching it.
        QTRY_VERIFY(!QFileInfo::exists(student.folder.path()));
        QCOMPARE(open(), first);
    }

    void aMenusButtonDoesNotStayLit() {
        Student student;
        for (const auto& [button, entry] : {std::pair{"language", "en"}, {"view", "lightTheme"}}) {
            student.find(button).setAttribute(Qt::WA_UnderMouse); // As the pointer leaves it behind, for the menu.
            student.choose(button, entry);
            QVERIFY(!student.find(button).underMouse());
        }
    }

    void theFirstLessonSpeaksOfWhatItShows() {
        Student student;
        student.goTo("why-a-queue", "python");
        QVERIFY(student.words("stepQuestion").contains("append 7004 and 7005"));
        student.goTo("why-a-queue", student.course().lesson("why-a-queue")->steps.front().id);
        student.runIt();
        QVERIFY2(student.text("narration").startsWith("The run is over."), qPrintable(student.text("narration")));
    }
};

const bool findingTheWayTest = registered<FindingTheWayTest>();

} // namespace ql::test

#include "finding_the_way_test.moc"
