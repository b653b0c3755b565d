#include "tests/support/suite.h"
#include "tests/ui/course/student.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"

#include <QLabel>

namespace ql::test {

class TablePlayingTest : public QObject {
    Q_OBJECT

    static Count takenPermits(const Student& student) { return student.snapshot().permits.value().first; }

private slots:
    void theStageWaitsForEveryCellAndThenFollowsTheRows() {
        Student student;
        student.goTo("redis", "permits");
        QVERIFY(student.text("narration").startsWith("Every permit is free"));
        for (int row = 1; row <= 6; ++row) {
            student.typeInto(QString("%1.waiting").arg(row), "0");
        }
        student.click("step");
        QVERIFY(takenPermits(student) == 0 && !student.sees("playedRow") && !student.sees("feedback"));

        for (int row = 1; row <= 6; ++row) {
            student.typeInto(QString("%1.free").arg(row), "1");
        }
        student.click("step");
        QVERIFY(student.sees("feedback") && !student.isPraised()); // Nobody can copy from the stage unnoticed.
        for (const char* button : {"step", "step", "step", "stepBack"}) {
            student.click(button);
        }
        QCOMPARE(student.text("playedRow"), "3) acquire");
        QCOMPARE(student.text("narration"), "Thread 3 finds no free permit, so it waits.");
        QCOMPARE(takenPermits(student), 2);

        student.runIt();
        QCOMPARE(student.text("playedRow"), "6) release");
        QCOMPARE(takenPermits(student), 0);

        for (QLabel* name : student.window->findChildren<QLabel*>()) {
            if (name->text() == u"5) release") {
                QTest::mouseClick(name, Qt::LeftButton);
            }
        }
        QCOMPARE(takenPermits(student), 1);

        student.click("newNumbers");
        AppDriver::waitFor([&] { return student.sees("v1.free"); });
        student.click("step");
        QVERIFY(student.snapshot().steps == 0 && !student.sees("playedRow"));
    }

    void theSlidesPlayTheRowsAfterTheAnswers() {
        Student teacher;
        teacher.goTo("redis", "commands");
        teacher.press(Qt::Key_F5);
        Projector& projector = *teacher.window->findChild<Presenter*>()->projector();
        const auto press = [&projector](Qt::Key key, int times, Qt::KeyboardModifiers modifiers = {}) {
            for (int pressed = 0; pressed < times; ++pressed) {
                QTest::keyClick(&projector, key, modifiers);
            }
        };
        const auto row = [&] { return teacher.find("figures", &projector).accessibleName().simplified(); };
        press(Qt::Key_PageDown, 16 + 1 + 2);
        QVERIFY2(row().contains("2) RPUSH 7002 [7001, 7002] 0"), qPrintable(row()));
        QCOMPARE(teacher.snapshot().waiting, 2);

        press(Qt::Key_Right, 5, Qt::ShiftModifier);
        press(Qt::Key_PageUp, 1);
        QVERIFY2(row().contains("6) BLPOP 0 [] 1"), qPrintable(row()));
        QCOMPARE(teacher.snapshot().taxi(6)->waiting, Waiting::Blocked);
        QVERIFY(!teacher.course().progress().record({"redis", "commands"}).isChecked);
    }
};

const bool tablePlayingTest = registered<TablePlayingTest>();

} // namespace ql::test

#include "table_playing_test.moc"
