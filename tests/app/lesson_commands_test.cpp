#include "core/course/lesson_file.h"
#include "core/course/progress.h"
#include "core/files/output_file.h"
#include "core/files/text_file.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace ql::test {

class LessonCommandsTest : public QObject {
    Q_OBJECT

    Program::Result call(const QString& arguments) { return Program(folder_.path(), arguments).finish(); }

    QTemporaryDir folder_;

private slots:
    void everyCommandTakesAPackedLesson() {
        copyLesson(readLesson(QUEUELAB_SOURCE_DIR "/tests/released/bakery"), "en", folder_.filePath("mine"));
        QCOMPARE(call("pack mine -o a.qlesson").status, 0);
        QCOMPARE(call("pack mine -o a.qlesson").status, 2);
        QCOMPARE(call("pack mine -o a.zip").status, 2);
        const QString step = readLesson(folder_.filePath("mine")).steps.back().id;
        QVERIFY(QDir(folder_.filePath("mine")).removeRecursively() && QDir(folder_.path()).mkdir("in"));
        Progress progress({});
        progress.setRecord({"own:mine", step}, {.answers = {{"a", "b"}}});
        writeFile(folder_.filePath("in/anna.queuelab"), progress.toHandIn("Anna"));
        QVERIFY(call("check a.qlesson").out.contains("no mistakes"));
        QVERIFY(call("worksheet a.qlesson -o out").out.contains(".pdf"));
        QCOMPARE(call("grade in --lesson a.qlesson -o marks.xlsx").status, 0);
    }

    void checkRunsCodeOnlyWhenAsked() {
        const QDir lesson(folder_.filePath("code"));
        lesson.mkpath(".");
        const auto given = [](const char* part) {
            return readTextFile(QUEUELAB_SOURCE_DIR "/lessons/build-threads/queue." + QString(part) + ".py").toUtf8();
        };
        const auto write = [&](const char* start, const char* solution) {
            writeFile(lesson.filePath("queue.start.py"), given(start));
            writeFile(lesson.filePath("queue.solution.py"), given(solution));
        };
        writeFile(lesson.filePath("lesson.toml"), "scenario.a.orders.waiting = 3\n[[step]]\nid = 'a'\nscenario = "
                                                  "'a'\nexercise = {kind = 'code', task = 'queue'}");
        writeFile(lesson.filePath("en.md"), "# A\n@goal B\n## a: C\nD\n@solved E\n@solution F");
        writeFile(lesson.filePath("queue.driver.py"), given("driver"));
        write("start", "solution");
        QCOMPARE(call("check code --run-code").status, 0);
        write("solution", "solution");
        QVERIFY(call("check code --run-code").messages.contains("lesson.toml:2: The start of the task queue passes"));
        write("start", "start");
        QVERIFY(call("check code --run-code").messages.contains("The solution of the task queue does not pass"));
        QCOMPARE(call("check code").status, 0);
    }
};

const bool lessonCommandsTest = registered<LessonCommandsTest>();

} // namespace ql::test

#include "lesson_commands_test.moc"
