#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "tests/ui/course/student.h"
#include "ui/documents/handouts.h"
#include "ui/preferences/stored_classes.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace ql::test {

class SheetsDialogTest : public QObject {
    Q_OBJECT

    static void open(Student& teacher) {
        teacher.goTo("backlog", "waiting");
        teacher.choose("view", "worksheets");
    }

    static void saveIntoFolder(Student& teacher) {
        teacher.click("proceed");
        QDir(teacher.folder.path()).mkpath("out");
        teacher.answerFileDialog("out");
        AppDriver::waitFor([&] { return teacher.sees("written"); });
        teacher.find<QDialog>("written").reject();
    }

    static void waitForPreview(Student& teacher, const QString& summary) {
        AppDriver::waitFor([&] { return teacher.text("previewSummary").startsWith(summary); });
    }

    static QStringList understood(Student& teacher) {
        QStringList names;
        for (const QListWidgetItem* item : teacher.find<QListWidget>("understood").findItems({}, Qt::MatchContains)) {
            names << item->text();
        }
        return names;
    }

private slots:
    void cleanup() {
        for (const QString& name : storedClasses().names()) {
            storedClasses().remove(name);
        }
    }

    void aPastedClassGetsSheetsInAnotherLanguageWhoseCodeReplays() {
        Student teacher;
        open(teacher);
        teacher.find<QComboBox>("sheetLanguage").setCurrentText("Deutsch");
        teacher.click("editClass");
        teacher.find<QPlainTextEdit>("names").setPlainText("Novák\tJiří\t1.2.2008\n\n");
        teacher.click("saveClass");
        QVERIFY(teacher.find<QLineEdit>("className").isVisible() && storedClasses().names().isEmpty());
        AppDriver::type(teacher.find("className"), "3.A");
        teacher.click("saveClass");
        waitForPreview(teacher, "8 exercises · 2 pages");
        saveIntoFolder(teacher);
        const QString sheet =
            textOfPdf(teacher.folder.filePath("out/3.A-Lektion 2-Arbeitsblatt-Blatt 01-Novák Jiří.pdf")).simplified();
        QVERIFY(sheet.contains("Datum") && teacher.text("stepTitle") == "How much is waiting?");
        const QString code = sheet.section("Novák Jiří ", 1).left(5);
        QCOMPARE(
            variantCode(storedClasses().find("3.A").value_or(SchoolClass{}).codesGiven("backlog").value(0).variant),
            code);

        teacher.click("home");
        teacher.click("sheet");
        AppDriver::type(teacher.find("sheetCode"), code.toLower());
        teacher.click("proceed");
        QString rows;
        int minute = 0;
        for (const Rate rate : teacher.snapshot().scenario->orders.schedule) {
            rows += QString(" %1 %2 .*").arg(++minute).arg(rate.perMinute());
        }
        QVERIFY2(sheet.contains(QRegularExpression(rows.replace(" .* ", " (\\S+ ){0,4}"))) && !rows.startsWith(" 1 40"),
                 qPrintable(rows));
    }

    void aDroppedListShowsItsColumnsAndCanBeDeleted() {
        Student teacher;
        open(teacher);
        const auto drop = [&](QWidget& target, const char* name, const QByteArray& contents) {
            writeFile(teacher.folder.filePath(name), contents);
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(teacher.folder.filePath(name))});
            QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent event({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&target, &enter);
            QCoreApplication::sendEvent(&target, &event);
        };
        drop(teacher.find("classPicker"), "FI24.xlsx", "PK\3\4");
        QVERIFY(teacher.text("classNote").startsWith("FI24.xlsx: This is a workbook"));
        drop(*teacher.find<QPlainTextEdit>("names").viewport(), "FI24.csv", "Name;Vorname;Ort\nMuster;Jörg;Ulm\n");
        QCOMPARE(understood(teacher), {"Jörg Muster"});
        teacher.find<QListWidget>("columns").item(0)->setCheckState(Qt::Unchecked);
        teacher.click("saveClass");
        QCOMPARE(storedClasses().find("FI24").value_or(SchoolClass{}).students, {"Jörg"});
        QCOMPARE(teacher.find<QComboBox>("class").currentText(), "FI24");

        teacher.click("editClass");
        teacher.click("deleteClass");
        teacher.click("confirm");
        AppDriver::waitFor([] { return storedClasses().names().isEmpty(); });
        QCOMPARE(teacher.find<QComboBox>("class").currentText(), "No class list");
    }

    void aClassIsToldOfNamesakesAndTheToastLeavesTheButtonsFree() {
        Student teacher;
        open(teacher);
        teacher.click("editClass");
        teacher.find<QPlainTextEdit>("names").setPlainText("Class list\nEva Malá\nJan Novák\nJan Novák");
        QVERIFY(teacher.text("classNote").contains("Line 1 is left out"));
        QVERIFY(teacher.text("classNote").contains("Jan Novák is in the list more than once"));
        AppDriver::type(teacher.find("className"), "3.A");
        teacher.click("saveClass");
        const QWidget& proceed = teacher.find("proceed");
        QVERIFY(teacher.find("toast").geometry().bottom() < proceed.mapTo(proceed.window(), QPoint()).y());
    }

    void theDialogStartsOnTheOnlyClassAndKeepsItsChoices() {
        storedClasses().save({"3.A", {"Eva Malá"}});
        Student teacher;
        open(teacher);
        QCOMPARE(teacher.find<QComboBox>("class").currentText(), "3.A");
        teacher.find<QComboBox>("class").setCurrentIndex(0);
        teacher.find<QComboBox>("kind").setCurrentText("Test");
        AppDriver::type(teacher.find("title"), "Quiz");
        teacher.find<QTreeWidget>("exercises").topLevelItem(1)->setCheckState(0, Qt::Unchecked);
        QTreeWidgetItem* first = teacher.find<QTreeWidget>("exercises").topLevelItem(0)->child(0);
        first->setCheckState(0, Qt::Checked);
        first->setData(1, Qt::DisplayRole, 7);
        const double set = teacher.find<NumberField>("set").number();
        QVERIFY(set >= 1e8);
        teacher.find<QDialog>("worksheetDialog").reject();

        open(teacher);
        waitForPreview(teacher, "1 exercise · 7 points");
        QCOMPARE(teacher.find<QLineEdit>("title").text(), "Quiz");
        QCOMPARE(teacher.find<NumberField>("set").number(), set);
        QCOMPARE(teacher.find<QComboBox>("class").currentText(), "No class list");
    }

    void theMenuLeadsToTheClassLists() {
        Student teacher;
        teacher.choose("teach", "classLists");
        QVERIFY(teacher.text("classNote").contains("CSV UTF-8"));
        teacher.find<QPlainTextEdit>("names").setPlainText("Eva Malá");
        AppDriver::type(teacher.find("className"), "3.A");
        teacher.click("saveClass");
        teacher.choose("teach", "classLists");
        teacher.click("newClass");
        teacher.find<QPlainTextEdit>("names").setPlainText("Jan Malý");
        AppDriver::type(teacher.find("className"), "3.B");
        teacher.click("saveClass");
        teacher.find<QComboBox>("class").setCurrentText("3.A");
        teacher.click("editClass");
        QCOMPARE(understood(teacher), {"Eva Malá"});
        QCOMPARE(storedClasses().names(), QStringList({"3.A", "3.B"}));
    }

    void anEmptyTimeIsNoLimit() {
        Student teacher;
        open(teacher);
        auto& minutes = teacher.find<NumberField>("minutes");
        QCOMPARE(minutes.text(), "");
        AppDriver::type(minutes, "45");
        minutes.interpretText();
        QCOMPARE(minutes.number(), 45);
        minutes.selectAll();
        QTest::keyClick(&minutes, Qt::Key_Delete);
        minutes.interpretText();
        QCOMPARE(minutes.number(), 0);
    }

    void aSmallerSetRemovesTheOlderSheetsUnderTheirSpokenNames() {
        Translator translator;
        translator.use(*findLanguage("en"));
        const QTemporaryDir out;
        const Lesson lesson = readLesson(QUEUELAB_SOURCE_DIR "/lessons/backlog");
        HandoutJob job{.paper = {exercisesOnPaper(lesson).first(1)},
                       .language = findLanguage("cs"),
                       .names = {"Eva", "Jan"},
                       .withSolutions = true,
                       .namedFor = "3/A (b)"};
        QCOMPARE(job.writeInto(out.path(), ignoreProgress).files.at(1), "3_A (b)-Lekce 2-Pracovní list-Řešení.pdf");
        job.names.removeLast();
        job.withSolutions = false;
        QCOMPARE(job.writeInto(out.path(), ignoreProgress).removed.join(u'|').remove("3_A (b)-Lekce 2-Pracovní list-"),
                 "List 02-Jan.pdf|Vyplněné listy.pdf");
    }

    void aTestTakesExercisesAcrossLessonsWithThePointsBeingTyped() {
        Student teacher;
        open(teacher);
        auto& tree = teacher.find<QTreeWidget>("exercises");
        const auto item = [&](const char* title) {
            return tree.findItems(title, Qt::MatchEndsWith | Qt::MatchRecursive).at(0);
        };
        item("and more workers")->setCheckState(0, Qt::Unchecked);
        waitForPreview(teacher, "Tick at least");
        item("Count the permits")->setCheckState(0, Qt::Checked);
        item("A popular app")->setCheckState(0, Qt::Checked);
        teacher.find<QComboBox>("kind").setCurrentText("Test");
        AppDriver::type(teacher.find("title"), "Quiz");
        AppDriver::type(teacher.find("count"), "2");
        waitForPreview(teacher, "2 exercises · 7 points · 1 page");
        tree.setCurrentItem(item("A popular app"));
        QTest::keyClick(&tree, Qt::Key_4);
        saveIntoFolder(teacher);
        const QString test = textOfPdf(teacher.folder.filePath("out/Quiz-Test-Sheet 02.pdf")).simplified();
        QVERIFY2(test.contains("Exercise 1 4 points") && test.contains("/ 10"), qPrintable(test));
    }
};

const bool sheetsDialogTest = registered<SheetsDialogTest>();

} // namespace ql::test

#include "sheets_dialog_test.moc"
