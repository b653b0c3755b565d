#include "tests/ui/course/student.h"
#include "ui/course/step_session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace ql::test {

/// Every lesson in every language, first with a wrong answer and then with the right one.
class WholeCourseTest : public QObject {
    Q_OBJECT

    static void fill(Student& student, const Table& table, bool rightly) {
        for (const Row& row : table.rows) {
            for (const Cell& cell : row.cells) {
                if (cell.kind == Cell::Kind::Number) {
                    student.typeInto(cell.id, QLocale().toString(cell.value + (rightly ? 0 : 7), 'f', 1));
                } else if (cell.kind == Cell::Kind::Choice) {
                    auto& list = student.find<QComboBox>(qPrintable(cell.id));
                    list.setCurrentIndex((list.findData(cell.rightOption) + (rightly ? 0 : 1)) % list.count());
                } else if (cell.kind == Cell::Kind::Free && !rightly) {
                    student.typeInto(cell.id, "my own words");
                } else if (cell.kind == Cell::Kind::Free) {
                    student.click("right", qPrintable(judgementOf(cell.id)));
                }
            }
        }
    }

    static void meet(Student& student, const SettingsQuestion& challenge, const Step& step) {
        if (challenge.adjustable.empty()) {
            student.click("resend");
            auto& number = student.find<QLineEdit>(nullptr, &student.find("repair"));
            AppDriver::type(number, "7002"); // The broken order is the second to arrive.
            QTest::keyClick(&number, Qt::Key_Return);
            student.finishRun();
            return;
        }
        if (const auto fewest = step.exercise->fact(step, "fewest_workers", ignoreProgress);
            challenge.adjustable.size() == 1) {
            student.find<QDoubleSpinBox>("workers.count").setValue(fewest.value().value);
        } else {
            student.click("queue.acknowledgements");
            student.click("workers.idempotent");
            student.find<QCheckBox>(nullptr, &student.find("queue.retention_s")).click();
        }
        student.runIt();
    }

    /// With the keyboard, from the top down.
    static void arrange(Student& student, const OrderQuestion& question, bool rightly) {
        QStringList wanted = question.rightOrders.front();
        if (!rightly) {
            std::ranges::reverse(wanted);
        }
        QStringList order = question.orderIn(student.window->coursePane().session()->record().answers);
        order = order.isEmpty() ? question.shuffled : order;
        for (qsizetype place = 0; place < wanted.size(); ++place) {
            for (qsizetype row = order.indexOf(wanted[place]); row > place; --row) {
                QTest::keyClick(&student.find(qPrintable(QString("line.%1").arg(row + 1))), Qt::Key_Up);
                order.move(row, row - 1);
            }
        }
    }

    static void answer(Student& student, const Step& step, bool rightly) {
        const Question shape = Attempt(step).question();
        if (const auto* challenge = std::get_if<SettingsQuestion>(&shape)) {
            rightly ? meet(student, *challenge, step) : student.runIt();
            return;
        }
        if (const auto* question = std::get_if<ChoiceQuestion>(&shape)) {
            const qsizetype index = question->options.indexOf(question->answer) + (rightly ? 0 : 1);
            student.click(qPrintable("option." + question->options[index % question->options.size()]));
        } else if (const auto* lines = std::get_if<OrderQuestion>(&shape)) {
            arrange(student, *lines, rightly);
        } else {
            if (!student.sees("check")) { // The table is made of the run's figures.
                student.runIt();
            }
            fill(student, std::get<Table>(shape), rightly);
        }
        step.wantsPrediction && !rightly ? student.runIt() : student.click("check");
    }

    static void solve(Student& student, const PuzzleBoard& puzzle) {
        for (const Move& move : puzzle.wayToTheFault()) {
            QVERIFY(!student.sees("feedback") && !student.sees("testCure"));
            student.click(qPrintable(QString("move%1.%2").arg(static_cast<int>(move.kind)).arg(move.taxi)));
        }
        QVERIFY(!student.isPraised());
        student.click("option.safeguard");
        student.click("testCure");
        QVERIFY(student.isPraised());
    }

    static void work(Student& student, const Step& step) {
        const Question shape = Attempt(step).question();
        if (const auto* puzzle = std::get_if<PuzzleBoard>(&shape)) {
            solve(student, *puzzle);
        } else if (std::holds_alternative<PoolExperiment>(shape)) {
            student.click("measure");
            AppDriver::waitFor([&] { return student.sees("feedback"); });
        } else if (step.exercise->task() != nullptr) { // It cannot be solved without Python.
            student.takeAllHelp();
            checkTexts(student, step);
        } else if (step.isMarked()) {
            for (const bool rightly : {false, true}) {
                answer(student, step, rightly);
                QVERIFY2(student.sees("feedback"), qPrintable(step.id));
                QVERIFY2(student.isPraised() == rightly, qPrintable(step.id + ": " + student.words("feedback")));
                student.takeAllHelp();
                checkTexts(student, step);
            }
        } else {
            std::holds_alternative<SweepExperiment>(shape) ? student.click("runIt") : student.runIt();
            AppDriver::waitFor(
                [&] { return !std::holds_alternative<SweepExperiment>(shape) || student.sees("feedback"); });
            checkTexts(student, step);
        }
    }

    static void checkTexts(Student& student, const Step& step) {
        for (const char* label : {"stepText", "feedback", "hints", "paused"}) {
            const QString text = student.sees(label) ? student.words(label).remove("queuelab:{demo}:") : QString();
            QVERIFY2(!text.contains(QRegularExpression("[{}]|\\*\\*")), qPrintable(step.id + ": " + text));
        }
    }

private slots:
    /// With neither Redis nor Python, which a student may lack too.
    void initTestCase() {
        qputenv("PATH", "/nowhere");
        qputenv("QUEUELAB_PRIVATE_REDIS", "installed"); // A run on the stand-in would take its real time.
    }

    void canBeCompleted_data() {
        QTest::addColumn<QByteArray>("language");
        for (const Language& language : languages) {
            QTest::newRow(language.code) << QByteArray(language.code);
        }
    }

    void canBeCompleted() {
        QFETCH(const QByteArray, language);
        Student student(language.constData());
        for (const Lesson& lesson : student.course().lessons()) {
            const auto programs =
                std::ranges::count_if(lesson.steps, [](const Step& step) { return step.exercise->task() != nullptr; });
            student.click(programs == 0 ? "continue" : qPrintable(lesson.id));
            for (const Step& step : lesson.steps) {
                QCOMPARE(student.text("stepTitle"), lesson.text(language, step.id, "title"));
                work(student, step);
                QVERIFY(!QTest::currentTestFailed());
                student.click("next");
            }
            QCOMPARE(student.course().progress().stepsDone(lesson), lesson.steps.size() - programs);
            QVERIFY(!student.words("recap").contains(QRegularExpression("[{}]|\\*\\*")));
            student.click("home");
        }
        QVERIFY(student.sees("review"));
    }
};

const bool wholeCourseTest = registered<WholeCourseTest>();

} // namespace ql::test

#include "whole_course_test.moc"
