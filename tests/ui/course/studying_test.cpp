#include "tests/ui/course/student.h"
#include "ui/chart/plot.h"
#include "ui/preferences/preferences.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ql::test {

class StudyingTest : public QObject {
    Q_OBJECT

    /// Through the window, so that its shortcuts get their chance to interfere.
    static void keys(Student& student, const QString& text) {
        for (const QChar key : text) {
            const QHash<QChar, Qt::Key> special{{'\t', Qt::Key_Tab},
                                                {'\n', Qt::Key_Return},
                                                {'<', Qt::Key_Left},
                                                {'>', Qt::Key_Right},
                                                {'^', Qt::Key_Up}};
            special.contains(key) ? QTest::keyClick(student.window->windowHandle(), special[key])
                                  : QTest::keyClick(student.window->windowHandle(), key.toLatin1());
        }
    }

    static QString cells(Student& student, const char* column) {
        QStringList texts;
        for (int row = 1; row <= 4; ++row) {
            texts << student.find<QLineEdit>(qPrintable(QString("%1.%2").arg(row).arg(column))).text();
        }
        return texts.join(' ');
    }

    static void paste(Student& student, const char* cell, const QString& text) {
        QApplication::clipboard()->setText(text);
        QTest::keyClick(&student.find(cell), Qt::Key_V, Qt::ControlModifier);
    }

private slots:
    void theTableMovesLikeASpreadsheet() {
        Student student;
        student.goTo("backlog", "table");
        student.find("1.done").setFocus();
        keys(student, "15\t25\t15>99\n<15\n15\n45^50\n\n30");
        QCOMPARE(cells(student, "done"), "15 15 15 15");
        QCOMPARE(cells(student, "backlog"), "25 50 45 30");
        keys(student, "\n");
        QVERIFY(student.isPraised());
    }

    void pastesColumnsAndWholeRows() {
        Student student;
        student.goTo("backlog", "table");
        paste(student, "2.backlog", "50\r\n45\r\n30\r\n99\r\n");
        QCOMPARE(cells(student, "backlog"), " 50 45 30");
        paste(student, "1.done", "1\t40\t15\t25\n2\t40\t16\t49");
        QCOMPARE(cells(student, "done") + '|' + cells(student, "backlog"), "15 16  |25 49 45 30");
    }

    void theRunWaitsForThePredictionAndStopsWhereItDiffers() {
        Student student;
        student.goTo("backlog", "table");
        student.click("play");
        student.dragTimelineTo(120);
        QCOMPARE(student.snapshot().totals.arrived, 0);
        QVERIFY(student.text("narration").startsWith("Make your prediction first."));

        paste(student, "1.backlog", "25\n50\n60\n45");
        const QList<Curve>& curves = student.find<Plot>("plot").shown().curves;
        QCOMPARE(std::ranges::find(curves, "your prediction", &Curve::name)->points.at(2), QPointF(180, 60));
        student.runIt();
        QCOMPARE(student.text("clock"), "12:03:00");
        QVERIFY(student.text("narration").endsWith("15 done, backlog 45."));
        QVERIFY(student.words("feedback").startsWith("In the row “Minute: 3” You added the 10 new orders."));
        QCOMPARE(student.find("4.backlog").accessibleDescription(), "Follows from an earlier slip");
    }

    void aStepShowsOnlyWhatItNeeds() {
        Student student;
        student.goTo("why-a-queue", "decoupling");
        QVERIFY(student.sees("orderRate") && !student.sees("workers") && !student.sees("outage") &&
                !student.sees("discard"));
        QVERIFY(!student.stage().scene().crown);
        student.press(Qt::Key_W);
        QCOMPARE(student.snapshot().workers, 1);
        student.goTo("failures", "poison");
        student.click("option.aside");
        student.runIt();
        QVERIFY(student.sees("paused") && !student.snapshot().isOver);
        QCOMPARE(student.snapshot().totals.dead, 1);

        student.click("home");
        student.click("playground");
        QVERIFY(student.sees("outage") && !student.sees("coursePane"));
        QCOMPARE(student.text("clock"), "11:58:00");
    }

    void theCopyIsInViewWhenTheTextSpeaksOfIt() {
        Student student;
        student.goTo("failures", "duplicates");
        student.click("option.twice");
        student.runIt();
        QVERIFY(student.words("paused").contains("purple"));
        QVERIFY(std::ranges::any_of(student.snapshot().taxis,
                                    [](const TaxiView& taxi) { return taxi.order && taxi.order->isDuplicate; }));
        QCOMPARE(student.snapshot().totals.billedTwice, 1);
    }

    void hintsComeInStages() {
        Student student;
        student.goTo("backlog", "workers");
        student.click("hint");
        QCOMPARE(student.words("hints"), "Hint 1 The rates add up: workers × 15.");
        student.click("hint");
        QVERIFY(!student.words("hints").contains("→"));
        student.click("hint");
        QVERIFY(!student.course().progress().record({"backlog", "workers"}).solution);
        student.click("confirm");
        QVERIFY(student.words("hints").contains("3 × 15 = 45; 600 ÷ 45 = 13.3 → 14"));
    }

    void aVariantCodeBringsItsNumbersBack() {
        Student student;
        student.goTo("backlog", "table");
        const Scenario original = *student.snapshot().scenario;
        student.typeInto("1.done", "15");
        student.click("newNumbers");
        const QString code = student.find<QLineEdit>("variantCode").text();
        const Scenario variant = *student.snapshot().scenario;
        QVERIFY(variant != original);
        for (const auto& [typed, expected] :
             {std::pair{QString("00000"), &original}, {"ABCD", &original}, {code.toLower(), &variant}}) {
            student.typeInto("variantCode", typed);
            QTest::keyClick(&student.find("variantCode"), Qt::Key_Return);
            student.settle();
            QVERIFY(*student.snapshot().scenario == *expected);
            QCOMPARE(student.find<QLineEdit>("1.done").text(), expected == &original ? "15" : "");
        }
    }

    void aPuzzleCanFollowARunOnRedis() {
        Student student;
        student.goTo("redis", "leader");
        student.window->runs().launcher.provideRedis();
        QVERIFY(student.window->runs().run.status().isShared);
        student.window->coursePane().openStep({"redis", "leak"});
        student.settle();
        QVERIFY(student.window->runs().guidance.staging().isPuzzle);
    }

    void littlesLawFollowsTheStudentsOwnRun() {
        Student student;
        student.goTo("utilisation", "little");
        const auto solution = [&student] {
            if (student.sees("rate")) {
                return -1;
            }
            student.runIt();
            student.takeAllHelp();
            return student.words("hints").section("Solution ", 1).section(' ', 0, 0).toInt();
        };
        const int orders = solution();
        student.window->runs().transport.pause(); // Or the rush may be over before the next look.
        student.click("rush");
        QCOMPARE(solution(), orders + 30);
    }

    void switchingLanguageAndReopeningKeepThePlaceAndTheAnswers() {
        Student student;
        student.goTo("backlog", "table");
        paste(student, "1.backlog", "25\n25\n1,5\nx");
        student.click("check");
        student.choose("language", "de");
        QVERIFY(student.words("feedback").contains("alten Rückstau vergessen"));
        QCOMPARE(cells(student, "backlog"), "25 25 1,5 x");

        QVERIFY(student.course().profiles().front()->flush());
        AppDriver later;
        later.click("course");
        later.click("continue");
        QCOMPARE(later.find<QLineEdit>("3.backlog").text(), "1,5");
    }

    void eachProfileHasItsOwnProgressAndReview() {
        Student student;
        student.choose("profile", "New name…");
        AppDriver::type(student.find<QLineEdit>(nullptr, &student.find<QDialog>()), "R&D <b>");
        QTest::keyClick(&student.find<QDialog>(), Qt::Key_Return);
        student.goTo("why-a-queue", "check");
        student.click("option.speed");
        student.click("check");
        student.click("home");
        student.choose("profile", "Guest");
        QVERIFY(!student.sees("review"));
        student.choose("profile", "R&&D <b>");
        student.click("review");
        student.click("option.decouple");
        student.click("check");
        student.click("home");
        QVERIFY(!student.sees("review"));
    }

    void saysWhenProgressCannotBeSaved() {
        Student student;
        writeFile(preferences::profileFolder(), "a file where the folder should be");
        student.goTo("backlog", "table");
        AppDriver::waitFor([&] { return student.sees("saveWarning"); });
        QVERIFY(student.text("saveWarning").startsWith("Your progress is not being saved."));
        QFile::remove(preferences::profileFolder());
        AppDriver::waitFor([&] { return !student.sees("saveWarning"); });
    }

    void aRightPredictionCountsHoweverTheStudentMovesOn() {
        const QList<std::function<void(Student&)>> ways{
            [](Student& student) { student.click("next"); }, [](Student& student) { student.click("back"); },
            [](Student& student) { student.click("home"); }, [](Student& student) { student.window->close(); }};
        for (const auto& moveOn : ways) {
            Student student;
            student.goTo("backlog", "burst");
            student.click("option.later");
            student.click("runIt");
            QVERIFY(!student.course().progress().record({"backlog", "burst"}).wasSolved);
            moveOn(student);
            QVERIFY(student.course().progress().record({"backlog", "burst"}).wasSolved);
        }
    }

    void editsRunsAndResetsThePythonExample() {
        Student student;
        student.goTo("why-a-queue", "python");
        QVERIFY(!student.sees("output"));
        const auto output = [&student] {
            student.click("runPython");
            AppDriver::waitFor([&] { return student.find<QPushButton>("runPython").text() == "Run the code"; });
            return student.find<QPlainTextEdit>("output").toPlainText().simplified();
        };
        student.find<QPlainTextEdit>("code").appendPlainText(
            "queue.append(7004)\nqueue.append(7005)\nqueue.append(queue.pop(0))\nqueue.pop(0)\nprint(queue)");
        student.choose("language", "en");
        QCOMPARE(output(), "3 7001 2 [7004, 7005, 7002]");
        student.typeInto("code", "while True: print('<b>')");
        QVERIFY(output().startsWith("<b>") && student.text("pythonMessage").contains("printed too much"));
        student.click("resetPython");
        QCOMPARE(output(), "3 7001 2");
    }

    void theGlossaryFindsATermInAnyLanguage() {
        Student student;
        student.click("glossary");
        for (const char* search : {"ruckstau", "NEVYŘÍZENÉ", "堆积"}) {
            AppDriver::type(student.find<QLineEdit>(nullptr, &student.find("glossaryDialog")), search);
            const auto labels = student.find("term").findChildren<QLabel*>();
            QCOMPARE(labels.front()->text(), "backlog");
            QCOMPARE(labels.back()->text().simplified(),
                     "Deutsch: Rückstau · Čeština: nevyřízené zprávy · 中文: 消息堆积");
        }
    }
};

const bool studyingTest = registered<StudyingTest>();

} // namespace ql::test

#include "studying_test.moc"
