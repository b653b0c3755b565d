#include "core/files/text_file.h"
#include "core/teaching/class_marks.h"
#include "tests/app/program.h"
#include "tests/ui/course/student.h"
#include "ui/teach/slides.h"

#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace ql::test {

/// The steps around the pool of lesson 7: its lines in order, and the student's code to read.
class OrderingTest : public QObject {
    Q_OBJECT

    static QStringList poolLines() {
        return {"while True:",
                "self.wait_to_lead()",
                "event = self.handles.select()",
                "self.promote_follower()",
                "if event is None: return",
                "event.process()"};
    }

    static QWidget& lineAt(Student& student, qsizetype index) {
        return student.find(qPrintable(QString("line.%1").arg(index + 1)));
    }

    static QStringList linesOn(Student& student) {
        QStringList lines;
        while (lines.size() < poolLines().size()) {
            lines << lineAt(student, lines.size()).accessibleName().simplified();
        }
        return lines;
    }

    static void drag(Student& student, qsizetype from, qsizetype to) {
        QWidget& held = lineAt(student, from);
        const QPoint target = held.mapFromParent(lineAt(student, to).geometry().center());
        QTest::mousePress(&held, Qt::LeftButton);
        QTest::mouseMove(&held, target);
        QTest::mouseRelease(&held, Qt::LeftButton, {}, target);
    }

    /// The letters that stand before the pool's lines in a text, in the lines' right order.
    static QString lettersIn(const QString& text) {
        QString letters;
        for (const QString& line : poolLines()) {
            letters += QRegularExpression("([A-F]) " + QRegularExpression::escape(line)).match(text).captured(1);
        }
        return letters;
    }

private slots:
    void linesAreDraggedMarkedAndKept() {
        Student student;
        student.goTo("build-threads", "lines");
        student.click("check");
        QVERIFY(student.words("feedback").startsWith("Move the lines first."));
        for (qsizetype place = 0; place < poolLines().size(); ++place) {
            drag(student, linesOn(student).indexOf(poolLines()[place]), place);
        }
        QCOMPARE(linesOn(student), poolLines());
        QVERIFY(lineAt(student, 1).accessibleName().startsWith("    self"));

        drag(student, 3, 5);
        student.click("check");
        QVERIFY(student.words("feedback").startsWith("Line 4 comes too early A thread can leave only after"));
        QCOMPARE(lineAt(student, 2).property("look"), "rightOption");
        QCOMPARE(lineAt(student, 3).property("look"), "wrongOption");
        QCOMPARE(lineAt(student, 4).property("look"), "option");

        student.goTo("build-threads", "lines");
        QCOMPARE(linesOn(student).back(), "self.promote_follower()");
        QTest::mouseClick(&lineAt(student, 5), Qt::LeftButton);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Up}) {
            student.press(key);
        }
        QVERIFY(lineAt(student, 3).hasFocus());
        student.click("check");
        QVERIFY(student.isPraised());

        writeFile(student.folder.filePath("a.queuelab"), student.course().progress().toHandIn("Ann"));
        const ClassMarks marks = markClass(student.folder.path(), student.course().lessons(), ignoreProgress);
        const auto work = std::ranges::find(marks.students.at(0).work, true, &WorkMarks::isTried);
        QVERIFY(work->firstTry == 0 && work->result == 1);
        QCOMPARE(work->slips, {"slip.leave"});
    }

    void aSlideRevealsTheLinesFromTheTop() {
        Student teacher;
        teacher.goTo("build-threads", "lines");
        const StepSession& session = *teacher.window->coursePane().session();
        QCOMPARE(slidesOf(session, false).size(), 7);
        const auto lines = [&](int revealed) {
            return QTextDocumentFragment::fromHtml(slideText(session, revealed).html)
                .toPlainText()
                .simplified()
                .section("in order. ", 1);
        };
        QVERIFY(lines(0).startsWith("A " + linesOn(teacher)[0] + " B "));
        QCOMPARE(lines(6).remove(QRegularExpression("[A-F] ")), poolLines().join(u' '));
        QCOMPARE(lettersIn(lines(6)), lettersIn(lines(0)));
    }

    void theKeyAndMoodleFitTheLettersOfTheSheet() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("names.txt"), "Ann");
        for (const QString format : {"pdf", "moodle"}) {
            Program(folder.path(), "worksheet build-threads --names names.txt -o out --format " + format).finish();
        }
        const auto file = [&](const char* name) { return folder.filePath(QString("out/build-threads-en-") + name); };
        const QString sheet = textOfPdf(file("sheet-01-Ann.pdf")).simplified();
        const QString letters = lettersIn(sheet);
        QCOMPARE(letters.size(), 6);
        QVERIFY(textOfPdf(file("key.pdf")).simplified().remove(u' ').contains(letters));
        const QString moodle = QString::fromUtf8(contentsOf(file("moodle.xml")));
        QVERIFY(!(sheet + moodle).contains("Yours and ours"));
        QVERIFY(moodle.contains("{1:SHORTANSWER:=" + letters + u'~'));
        QVERIFY(moodle.contains("~%0%" + letters.left(3) + letters[4] + "*#A thread can leave only after"));
    }

    void aLaterStepShowsTheStudentsPoolOrElseTheSolution() {
        Student student;
        const auto shownWith = [&](const std::optional<QString>& code, const Answers& answers) {
            student.course().profile().changeRecord({"build-threads", "leader-followers"}, [&](StepRecord& record) {
                record.code = code;
                record.answers = answers;
            });
            student.goTo("build-threads", "source");
            return student.find<QPlainTextEdit>("earlierCode").toPlainText();
        };
        QVERIFY(shownWith({}, {}).endsWith("event.process()"));
        QCOMPARE(shownWith("draft = 1", {}), "draft = 1");
        QCOMPARE(shownWith("draft = 1", {{CodeQuestion::passedKey, "good = 1"}}), "good = 1");
        QTest::keyClicks(&student.find("earlierCode"), "x\t\r");
        QCOMPARE(student.find<QPlainTextEdit>("earlierCode").toPlainText(), "good = 1");
        QCOMPARE(student.find<QPushButton>("showSource").text(), "Diagram");
    }
};

const bool orderingTest = registered<OrderingTest>();

} // namespace ql::test

#include "ordering_test.moc"
