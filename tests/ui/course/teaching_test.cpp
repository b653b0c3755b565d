#include "core/course/lesson_file.h"
#include "core/files/text_file.h"
#include "tests/ui/course/student.h"
#include "ui/chart/plot.h"
#include "ui/preferences/preferences.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace ql::test {

class TeachingTest : public QObject {
    Q_OBJECT

    static Projector& projectorOf(AppDriver& app) { return *app.window->presenter().projector(); }
    static QString slideOn(AppDriver& app) {
        return app.find("slide", &projectorOf(app)).accessibleName().simplified();
    }
    static void clickOn(AppDriver& app, Qt::Key key = Qt::Key_PageDown) {
        QTest::keyClick(projectorOf(app).windowHandle(), key);
    }

    static void chooseFolder(AppDriver& app, const QString& name) {
        QDir(app.folder.path()).mkpath(name);
        app.answerFileDialog(name);
        QCoreApplication::processEvents();
    }

    static void edit(const QString& path, const QString& from, const QString& to) {
        writeFile(path, readTextFile(path).replace(from, to).toUtf8());
    }

private slots:
    void init() { preferences::rememberLessonFolders({}); }

    void aClickerRevealsOneCellAtATimeAndThenRuns() {
        Student teacher;
        teacher.goTo("backlog", "table");
        teacher.press(Qt::Key_F5);
        QVERIFY(projectorOf(teacher).isFullScreen());
        QVERIFY(slideOn(teacher).endsWith("1 40 ? ? 2 40 ? ? 3 10 ? ? 4 0 ? ?"));
        for (int click = 0; click < 4; ++click) {
            clickOn(teacher);
        }
        clickOn(teacher, Qt::Key_PageUp);
        QVERIFY(slideOn(teacher).endsWith("1 40 15 25 2 40 15 ? 3 10 ? ? 4 0 ? ?"));
        for (int click = 0; click < 6; ++click) {
            clickOn(teacher, Qt::Key_Right);
        }
        QVERIFY(teacher.window->runs().run.isRunning() && teacher.find("stage", &projectorOf(teacher)).isVisible());
        clickOn(teacher);
        QVERIFY(slideOn(teacher).contains("When is the backlog gone?") && !slideOn(teacher).contains("✓"));
        QVERIFY(teacher.course().progress().record({"backlog", "table"}).answers.isEmpty());
        clickOn(teacher, Qt::Key_Escape);
        QVERIFY(teacher.window->presenter().projector() == nullptr);
    }

    void theClassSeesTheExperimentsCurve() {
        Student teacher;
        teacher.goTo("utilisation", "curve");
        teacher.press(Qt::Key_F5);
        clickOn(teacher);
        AppDriver::waitFor(
            [&] { return teacher.find<Plot>(nullptr, &projectorOf(teacher)).shown().x.title.contains("Utilisation"); });
    }

    void aCopiedLessonReloadsOnSaveAndNamesItsMistakes() {
        Student teacher("cs");
        teacher.choose("teach", "copyLesson");
        teacher.click("proceed");
        chooseFolder(teacher, "výuka");
        const QDir copy(teacher.folder.filePath("výuka/my-lesson"));
        QCOMPARE(copy.entryList(QDir::Files), QStringList({"cs.md", "example.py", "guide.cs.md", "lesson.toml"}));
        AppDriver::waitFor([&] { return teacher.sees("next"); });
        teacher.click("next");

        edit(copy.filePath("cs.md"), "## direct: ", "## direct: Nově ");
        AppDriver::waitFor([&] { return teacher.text("stepTitle").startsWith("Nově"); });
        edit(copy.filePath("lesson.toml"), "number = 1", "number = „1“");
        AppDriver::waitFor([&] { return teacher.sees("saveWarning"); });
        QVERIFY(teacher.text("saveWarning").contains("lesson.toml:2: ") &&
                teacher.text("stepTitle").startsWith("Nově"));
        edit(copy.filePath("lesson.toml"), "„1“", "1");
        AppDriver::waitFor([&] { return !teacher.sees("saveWarning"); });
        QVERIFY(!teacher.course().progress().record({"why-a-queue", "direct"}).isSeen);

        teacher.click("home");
        teacher.click("forget");
        QVERIFY(teacher.course().lessons().size() == 8 && copy.exists("cs.md"));
    }

    void aLongCheckLeavesTheWindowAliveAndCanBeCancelled() {
        Student teacher;
        QByteArray toml;
        for (int step = 0; step < 100; ++step) { // No count of workers is spare, and none is ruled out early.
            toml += QString("[scenario.s%1]\nseed = %1\nminutes = 30\norders.per_minute = 5000\nworkers.failure = 0.1\n"
                            "[[step]]\nid = 's%1'\nscenario = 's%1'\n"
                            "exercise = {kind = 'challenge', goal.backlog.max = 0, fewest_workers = true}\n")
                        .arg(step)
                        .toUtf8();
        }
        writeFile(teacher.folder.filePath("lesson.toml"), toml);
        writeFile(teacher.folder.filePath("en.md"), "# Slow");
        teacher.window->openScenario(teacher.folder.path());
        AppDriver::waitFor([&] { return teacher.sees("job"); });
        teacher.click("cancelJob");
        AppDriver::waitFor([&] { return teacher.window->findChild<QDialog*>("job") == nullptr; });
        QVERIFY(teacher.course().lessons().size() == 8 && !teacher.sees("saveWarning"));
    }

    void anOwnLessonFindsNewNumbersInTheBackground() {
        Student student;
        copyLesson(*student.course().lesson("backlog"), "en", student.folder.filePath("mine"));
        student.window->openScenario(student.folder.filePath("mine"));
        AppDriver::waitFor([&] { return student.sees("next"); });
        student.window->coursePane().openStep({"own:mine", "table"});
        const Scenario::Orders before = student.snapshot().scenario->orders;
        student.click("newNumbers");
        AppDriver::waitFor([&] { return student.snapshot().scenario->orders != before; });
        AppDriver::waitFor([&] { return student.window->findChild<QDialog*>("job") == nullptr; });
    }

    void theGuideOpensOnTheCurrentLesson() {
        Student teacher("de");
        teacher.goTo("redis", "list");
        teacher.press(Qt::Key_F3);
        QVERIFY(teacher.find<QLabel>("guide").accessibleName().contains("Semaphor"));
    }
};

const bool teachingTest = registered<TeachingTest>();

} // namespace ql::test

#include "teaching_test.moc"
