#include "tests/support/code_lab.h"
#include "tests/support/suite.h"
#include "tests/ui/course/student.h"
#include "ui/code/code_editor.h"
#include "ui/runs/run_parts.h"

#include <QLabel>
#include <QPushButton>
#include <QScopeGuard>

namespace ql::test {

class ProgrammingTest : public QObject {
    Q_OBJECT

    struct Programmer : Student {
        explicit Programmer(const char* lesson, const char* step, const char* language = "en") : Student(language) {
            goTo(lesson, step);
        }

        CodeEditor& editor() { return find<CodeEditor>("code"); }
        CodeLab& lab() { return window->runs().lab; }
        void rest() {
            waitFor([this] { return lab().activity() == CodeLab::Activity::Idle; });
        }
        void check(const QString& code) {
            editor().replaceCode(code);
            click("checkCode");
            waitFor([this] { return lab().checked().has_value(); });
        }
        void goToStep(int position) { window->runs().transport.seek(lab::stepLength * position); }
        /// Such as "Taxi 1@18".
        QStringList markers() {
            QStringList all;
            for (const CodeEditor::Marker& marker : editor().markers()) {
                all << marker.label + u'@' + QString::number(marker.line);
            }
            return all;
        }
    };

    static QString solutionOf(const char* task) { return courseTasks()[task].solution; }
    static QString at(const QString& code, const char* text) {
        return u'@' + QString::number(code.left(code.indexOf(text)).count(u'\n') + 1);
    }

private slots:
    void replaysAFaultAndLetsTheStudentSchedule() {
        Programmer student("build-threads", "blocking-queue");
        const QString code = solutionOf("blocking-queue").replace("while ", "if ");
        student.check(code);
        QVERIFY(student.text("verdict").contains("“while”"));
        QVERIFY(student.window->runs().run.isRunning());

        student.goToStep(100);
        QCOMPARE(student.markers(), QStringList({"Taxi 1" + at(code, "popleft"), "Taxi 2" + at(code, "popleft")}));
        QCOMPARE(u'@' + QString::number(student.editor().errorLine()), at(code, "popleft"));
        QVERIFY(student.text("narration").contains("IndexError"));

        student.goToStep(5);
        QCOMPARE(student.markers(), QStringList({"zZ Taxi 1" + at(code, "wait()"), "Producer" + at(code, "append")}));
        QCOMPARE(student.editor().errorLine(), 0);
        QCOMPARE(student.text("programState"),
                 "self.changed: Producer holds the lock · asleep: Taxi 1\nself.orders = ['7001']");
        QCOMPARE(student.snapshot().waiting, 1);
        QCOMPARE(student.snapshot().taxi(1)->waiting, Waiting::Asleep);
        const QList<QPushButton*> threads = student.window->findChildren<QPushButton*>("runThread");
        QVERIFY(!threads[0]->isEnabled());

        student.goToStep(7);
        QTest::mouseClick(threads[0], Qt::LeftButton);
        student.rest();
        QCOMPARE(student.lab().position(), 8);
        student.goToStep(100);
        QVERIFY(student.text("narration").contains("without a fault"));
        student.click("checkedSchedule");
        student.goToStep(100);
        QVERIFY(student.text("narration").contains("IndexError"));
        QVERIFY(!student.course().progress().record({"build-threads", "blocking-queue"}).wasSolved);
    }

    void aPassCountsAndDrivesTheRush() {
        Programmer student("build-threads", "blocking-queue", "de");
        const QString code =
            solutionOf("blocking-queue")
                .replace("def push(self, order):\n", "def push(self, order):\n        print('<b>', order)\n");
        student.check(code);
        QVERIFY(student.text("verdict").startsWith("Kein Fehler"));
        AppDriver::waitFor([&] { return student.snapshot().totals.done > 0; });
        student.openTab("Ausgabe");
        QVERIFY(student.find<QPlainTextEdit>("programOutput").toPlainText().startsWith("<b> 7001\n"));
        student.click("runCode");
        QCOMPARE(student.lab().activity(), CodeLab::Activity::Idle);
        AppDriver::waitFor([&] { return student.snapshot().isOver; });

        student.click("next");
        student.click("back");
        QCOMPARE(student.editor().code(), code);
        QVERIFY(student.course().progress().record({"build-threads", "blocking-queue"}).wasSolved);
        QVERIFY(!student.lab().checked()); // Opening a step runs nothing.
        QCOMPARE(student.lab().activity(), CodeLab::Activity::Idle);
    }

    void theStudentCanCrashTheWorker() {
        Programmer student("build-redis", "redis-reliable");
        student.check("class ReliableQueue:\n    def __init__(self, client, name):\n        self.client, self.name = "
                      "client, name\n"
                      "    def work_one(self, process):\n        order = self.client.blpop(self.name)[1]\n        "
                      "process(order)\n"
                      "    def recover(self):\n        pass\n");
        QVERIFY(student.text("verdict").contains("acknowledged too early"));
        student.goToStep(100);
        QCOMPARE(student.snapshot().totals.lost, 1);
        student.goToStep(1);
        QCOMPARE(student.snapshot().totals.lost, 0);
        student.click("runThread");
        student.rest();
        QCOMPARE(student.snapshot().taxi(1)->duty, Duty::OnDuty);
        student.click("crashHere");
        student.rest();
        QCOMPARE(student.snapshot().taxi(1)->duty, Duty::Crashed);
    }

    void namesAMethodThatLacksItsBrackets() {
        Programmer student("build-threads", "blocking-queue");
        const QString code = solutionOf("blocking-queue").replace("notify()", "notify  # wake one");
        student.check(code);
        const QString advice = "Line " + at(code, ".notify").sliced(1) + " only names “notify”.";
        QVERIFY2(student.text("verdict").contains(advice), qPrintable(student.text("verdict")));
    }

    void theHintStaysInSightInASmallWindow() {
        Programmer student("build-threads", "blocking-queue", "de");
        student.window->resize(1280, 640);
        student.settle();
        const QWidget& hint = student.find("hint");
        QCOMPARE(hint.visibleRegion().boundingRect(), hint.rect());
        student.click("hint");
        QVERIFY(student.sees("hints"));
    }

    void saysWhileItRunsThatRedisIsAStandIn() {
        const QByteArray before = qgetenv("QUEUELAB_PRIVATE_REDIS");
        const auto restore = qScopeGuard([&] { qputenv("QUEUELAB_PRIVATE_REDIS", before); });
        qputenv("QUEUELAB_PRIVATE_REDIS", "stand-in");
        Programmer student("build-redis", "redis-queue");
        student.editor().replaceCode(solutionOf("redis-queue"));
        student.click("runCode");
        AppDriver::waitFor([&] { return student.snapshot().totals.done > 0; });
        QVERIFY2(student.text("narration").contains("stand-in"), qPrintable(student.text("narration")));
    }

    void leavingAStepEndsItsProgram() {
        Programmer student("build-threads", "queue");
        student.editor().replaceCode("sum(range(10 ** 15))");
        student.click("checkCode");
        QVERIFY(student.sees("checkProgress"));
        student.goTo("build-threads", "bill-once");
        QCOMPARE(student.lab().activity(), CodeLab::Activity::Idle);
        student.check("print（1）\n");
        QCOMPARE(student.editor().errorLine(), 1);
        QVERIFY2(student.text("verdict").contains("（"), qPrintable(student.text("verdict")));
    }
};

const bool programmingTest = registered<ProgrammingTest>();

} // namespace ql::test

#include "programming_test.moc"
