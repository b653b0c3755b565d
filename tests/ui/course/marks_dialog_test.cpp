#include "core/files/output_file.h"
#include "tests/support/full_disk.h"
#include "tests/support/hand_ins.h"
#include "tests/ui/course/student.h"
#include "ui/preferences/stored_classes.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

namespace ql::test {

class MarksDialogTest : public QObject {
    Q_OBJECT

    static void openZip(Student& teacher, const QString& name) {
        teacher.choose("teach", "mark");
        teacher.click("proceed");
        teacher.answerFileDialog(name);
        AppDriver::waitFor([&] { return teacher.sees("marks"); });
    }

    /// Up to the first exercise.
    static QString rowOf(Student& teacher, int row) {
        const QAbstractItemModel& marks = *teacher.find<QTableView>("marks").model();
        QStringList cells{marks.headerData(row, Qt::Vertical).toString()};
        for (int column = 0; column == 0 || !marks.headerData(column - 1, Qt::Horizontal).toString().contains(u"2.2");
             ++column) {
            cells << marks.index(row, column).data().toString();
        }
        return cells.join(u'|');
    }

    static void openFirstStudent(Student& teacher) {
        const QHeaderView& names = *teacher.find<QTableView>("marks").verticalHeader();
        QTest::mouseClick(names.viewport(), Qt::LeftButton, {}, {10, names.sectionViewportPosition(1) + 10});
        QCoreApplication::processEvents();
    }

private slots:
    void aCopiedSolutionTravelsFromStudentToTeacher() {
        Student student;
        student.goTo("backlog", "table");
        student.typeInto("1.done", "40");
        student.click("check");
        student.typeInto("1.done", "15");
        student.takeAllHelp();
        student.typeInto("1.backlog", "25");
        student.click("home");
        student.click("handIn");
        student.click("proceed");
        QVERIFY(student.sees("complaint"));
        AppDriver::type(student.find("name"), "<b>../Jiří");
        student.click("proceed");
        student.answerFileDialog("mine");

        student.choose("teach", "mark");
        student.click("openFolder");
        student.answerFileDialog(".");
        AppDriver::waitFor([&] { return student.sees("marks"); });
        QVERIFY2(rowOf(student, 1).startsWith("<b>../Jiří|") && rowOf(student, 1).endsWith("|1|0|1|⚑ 1|0 → 1 ⚑"),
                 qPrintable(rowOf(student, 1)));
        student.openTab("Common slips");
        const QAbstractItemModel& slips = *student.find<QTableView>("slips").model();
        QVERIFY(slips.index(0, 2).data().toString().startsWith("Took the queue to speed up"));
        QCOMPARE(slips.index(0, 3).data(), "<b>../Jiří");
        student.choose("exportMarks", "workbook");
        QVERIFY(contentsOf(student.answerFileDialog("marks.xlsx")).startsWith("PK"));
    }

    void aTeacherAnswersAZipAndFindsItAllAgain() {
        storedClasses().save({"1A", {"Novák, Jiří", "Eva Ernst"}});
        Student teacher;
        const QByteArray work =
            handInOf("Jiří", {{"table", {.answers = backlogAnswers({"25", "50", "45", "<i>x"})}}}, "cs");
        writeZip(teacher.folder.filePath("a.zip"), {{"Jiří Novák_41_assignsubmission_file/a.queuelab", work}});
        openZip(teacher, "a.zip");
        teacher.find<QComboBox>("class").setCurrentText("1A");
        QVERIFY(rowOf(teacher, 2).startsWith("Eva Ernst|missing"));
        teacher.click("grading");
        teacher.find<QComboBox>("scale").setCurrentIndex(1);
        AppDriver::type(teacher.find("band2"), "95");
        teacher.click("proceed");
        QVERIFY(teacher.sees("complaint"));
        AppDriver::type(teacher.find("band2"), "75");
        AppDriver::type(teacher.find("band4"), "1");
        teacher.click("proceed");
        openFirstStudent(teacher);
        QVERIFY(teacher.find<QLabel>("work.table").text().contains("&lt;i&gt;x"));
        AppDriver::type(teacher.find("points.table"), "15");
        QVERIFY(teacher.sees("refusal.table") && teacher.text("refusal.table").endsWith("at most 8"));
        AppDriver::type(teacher.find("points.table"), "7,5");
        QVERIFY(!teacher.sees("refusal.table"));
        QTest::keyClick(&teacher.find("points.table"), Qt::Key_Return);
        AppDriver::type(teacher.find("comment.table"), "<b>Look at minute 4");
        QVERIFY2(teacher.text("total").startsWith("Grade 4") && teacher.text("total").contains("7.5 of"),
                 qPrintable(teacher.text("total")));
        teacher.click("saveFeedback");
        const QString pdf = textOfPdf(teacher.answerFileDialog("one.pdf"));
        QVERIFY2(pdf.contains("Zpětná vazba: Jiří Novák") && pdf.contains("<b>Look at minute 4") &&
                     pdf.contains("<i>x"),
                 qPrintable(pdf));
        QVERIFY2(pdf.contains("Doplňte, kolik faktur"), qPrintable(pdf));
        teacher.click("close", "marksDialog");

        writeZip(teacher.folder.filePath("a (1).zip"), {{"Jiří Novák_41_assignsubmission_file_a.queuelab", work}});
        openZip(teacher, "a (1).zip");
        QVERIFY2(rowOf(teacher, 1).startsWith("Jiří Novák|4|") && rowOf(teacher, 1).endsWith("|7.5|7|7||7.5 ✎"),
                 qPrintable(rowOf(teacher, 1)));
        QVERIFY(rowOf(teacher, 2).startsWith("Eva Ernst|"));
        writeFile(teacher.folder.filePath("list.csv"),
                  "First name,Last name,Email address\nJiří,Novák,j@example.org\n");
        teacher.choose("exportMarks", "moodleGrades");
        teacher.click("proceed");
        teacher.answerFileDialog("list.csv");
        teacher.click("proceed");
        QVERIFY(contentsOf(teacher.answerFileDialog("grades.csv")).contains("\"j@example.org\",\"Jiří Novák\""));
        teacher.choose("exportMarks", "allFeedback");
        teacher.answerFileDialog(".");
        AppDriver::waitFor(
            [&] { return QFile::exists(teacher.folder.filePath("Jiří Novák_41_assignsubmission_file_feedback.pdf")); });
        AppDriver::waitFor([&] { return !teacher.sees("job"); });
    }

    void theOverviewAndTheChecksTellTheWholeClassApart() {
        storedClasses().save({"1B", {"Ada Alt", "Bo Berg", "Ida Koch", "Eva Ernst", "Jan Jung"}});
        Student teacher;
        const StepRecord solved{.answers = backlogAnswers()};
        const StepRecord looked{.answers = {}, .solution = SolutionLook{}};
        writeZip(teacher.folder.filePath("b.zip"), {{"a", handInOf("Ada Alt", {{"table", solved}})},
                                                    {"b", handInOf("Bo Berg", {{"workers", looked}})},
                                                    {"Ida Koch_9_assignsubmission_file/a.queuelab", "damaged"}});
        openZip(teacher, "b.zip");
        teacher.find<QComboBox>("class").setCurrentText("1B");
        QVERIFY2(rowOf(teacher, 0).endsWith("|4|4|4||4"), qPrintable(rowOf(teacher, 0)));
        QVERIFY(rowOf(teacher, 3).startsWith("Ida Koch|File unreadable"));
        QVERIFY(rowOf(teacher, 4).startsWith("Eva Ernst|missing"));
        teacher.openTab("To check (3)");
        const QAbstractItemModel& checks = *teacher.find<QTableView>("remarks").model();
        QCOMPARE(checks.index(0, 0).data(), "Bo Berg");
        QCOMPARE(checks.index(2, 1).data(), "Eva Ernst; Jan Jung");
    }

    void theClassOfMostHandInsIsChosenUntilTheTeacherSaysOtherwise() {
        storedClasses().save({"2A", {"Uwe Ulm", "Tom Tal"}});
        storedClasses().save({"2B", {"Ulm, Uwe", "Vera Voss", "Willi Wolf"}});
        Student teacher("de");
        teacher.window->resize(1280, 700);
        const StepRecord solved{.answers = backlogAnswers()};
        writeZip(teacher.folder.filePath("d.zip"),
                 {{"a", handInOf("Uwe Ulm", {{"table", solved}})}, {"b", handInOf("Vera Voss", {{"table", solved}})}});
        writeZip(teacher.folder.filePath("e.zip"), {{"a", handInOf("Uwe Ulm", {{"table", solved}})}});
        const auto classOf = [&teacher](
                                 const QString& zip, const std::function<void()>& act = [] {}) {
            openZip(teacher, zip);
            const QString chosen = teacher.find<QComboBox>("class").currentData().toString();
            act();
            teacher.find<QDialog>("marksDialog").reject();
            return chosen;
        };
        QCOMPARE(classOf("e.zip"), QString()); // He is in both.
        QCOMPARE(classOf("d.zip",
                         [&teacher] {
                             QVERIFY(rowOf(teacher, 3).startsWith("Willi Wolf|"));
                             const auto& marks = teacher.find<QTableView>("marks");
                             QTRY_VERIFY(marks.horizontalHeader()->length() <= marks.viewport()->width());
                             teacher.find<QComboBox>("class").setCurrentIndex(0);
                         }),
                 "2B");
        QCOMPARE(classOf("d.zip"), QString());

        teacher.choose("teach", "mark");
        teacher.click("proceed");
        QCOMPARE(teacher.find<QFileDialog>().directory(), QDir(teacher.folder.path()));
    }

    void onlyTheTickedExercisesCountAndStrayFilesShareALine() {
        Student teacher;
        writeZip(teacher.folder.filePath("c.zip"), {{"a", handInOf("Ada", {{"table", {.answers = backlogAnswers()}}})},
                                                    {"notes.txt", "Milk"},
                                                    {"photo.jpg", "\xFF\xD8\xFF"},
                                                    {"sheet.pdf", "%PDF"}});
        openZip(teacher, "c.zip");
        QVERIFY2(rowOf(teacher, 1).contains("25%"), qPrintable(rowOf(teacher, 1)));
        teacher.click("grading");
        QTreeWidgetItem* lesson = teacher.find<QTreeWidget>("counted").topLevelItem(0);
        lesson->setCheckState(0, Qt::Unchecked);
        teacher.click("proceed");
        QVERIFY(teacher.sees("complaint"));
        lesson->child(0)->setCheckState(0, Qt::Checked);
        teacher.click("proceed");
        teacher.click("close", "marksDialog");
        openZip(teacher, "c.zip");
        QVERIFY2(rowOf(teacher, 1).contains("100%"), qPrintable(rowOf(teacher, 1)));
        QVERIFY(teacher.text("marksSummary").contains("1 of 4"));
        teacher.openTab("To check (1)");
        QCOMPARE(teacher.find<QTableView>("remarks").model()->index(0, 0).data(), "Other files: 3");
    }

    void commentsThatCannotBeSavedAreTold() {
        Student teacher;
        writeZip(teacher.folder.filePath("a.zip"),
                 {{"a", handInOf("Ada", {{"table", {.answers = backlogAnswers()}}})}});
        openZip(teacher, "a.zip");
        openFirstStudent(teacher);
        std::optional<FullDisk> disk(0);
        teacher.find<QPlainTextEdit>("comment").setPlainText("Good");
        teacher.click("close", "marksDialog");
        const bool isTold = teacher.sees("unsavedNotes") && teacher.sees("confirm");
        disk.reset();
        QVERIFY(isTold);
        AppDriver::waitFor([&] { return !teacher.sees("unsavedNotes"); });
    }
};

const bool marksDialogTest = registered<MarksDialogTest>();

} // namespace ql::test

#include "marks_dialog_test.moc"
