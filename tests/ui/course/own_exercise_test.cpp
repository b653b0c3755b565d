#include "core/authoring/typed_text.h"
#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "core/teaching/paper.h"
#include "tests/ui/course/student.h"
#include "ui/preferences/preferences.h"
#include "ui/teach/passage_field.h"
#include "ui/text/markdown.h"
#include "ui/text/step_texts.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>

namespace ql::test {

class OwnExerciseTest : public QObject {
    Q_OBJECT

    static constexpr const char* printing =
        "minutes = 3\norders = {per_minute = [30, 30, 0], spacing = 'batch'}\nworkers = {count = 2, per_minute = 10}";

    static void waitToSee(Student& app, const char* name) {
        AppDriver::waitFor([&] { return app.sees(name); });
    }

    static void begin(Student& teacher, const char* scenario = printing) {
        teacher.window->runs().launcher.load(parseScenario(scenario));
        teacher.choose("scenario", "makeExercise");
        waitToSee(teacher, "exerciseDialog");
    }

    static void write(Student& teacher, const char* field, const QString& text) {
        auto& edit = teacher.find<PassageField>(field);
        edit.selectAll();
        edit.insertPlainText(text);
    }

    /// Returns its folder.
    static QString addToANewLesson(Student& teacher) {
        AppDriver::type(teacher.find("lessonTitle"), "Print server");
        teacher.click("proceed");
        waitToSee(teacher, "lessonDialog");
        return teacher.course().own().folders().back();
    }

    static void drop(Student& student, const QString& path) {
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(student.window.get(), &enter);
        QVERIFY(enter.isAccepted());
        QCoreApplication::sendEvent(student.window.get(), &release);
    }

private slots:
    void init() {
        preferences::rememberLessonFolders({});
        QDir(OwnLessons::home()).removeRecursively();
    }
    void cleanupTestCase() { init(); }

    void whatIsTypedStaysText() {
        const QString typed = R"(@solved x
## a: b
# c

1. {minutes} \{a} `{b}` "q" 'r' \\ \
- 2*3*4 _a_ <b>x</b> &amp; &#96; [l](u) ![p](u)
```
> ===
~~~ %1 🚕)";
        const QString passage = TypedText{typed}.toPassage();
        QCOMPARE(parsePassages("# T\n" + passage).value({"", "text"}).text, passage);
        QVERIFY(Placeholders::usesIn(passage).isEmpty());
        QCOMPARE(plainTextOf(passage), QString(typed).replace("\n\n", "\n"));
        QCOMPARE(TypedText::fromPassage(passage).words, typed);
    }

    void anUntouchedPlaygroundGivesATableForPaper() {
        Student teacher;
        teacher.choose("teach", "makeExercise");
        waitToSee(teacher, "1.backlog");
        QVERIFY(!teacher.sees("misfit") && !teacher.sees("offPaper"));
    }

    void theOfferedTextSaysWhatChangesAndWhen() {
        Student teacher;
        begin(teacher, "orders.per_minute = [30, 30]\naction = [{at_s = 45, workers = 3}]");
        waitToSee(teacher, "stepText");
        QVERIFY2(teacher.words("stepText").simplified().contains("After 45 s: Workers: 3"),
                 qPrintable(teacher.words("stepText")));
    }

    void aTableGoesFromThePlaygroundToAStudentAndIsReplacedByANewerCopy() {
        const QTemporaryDir downloads;
        const QString download = downloads.filePath("a.qlesson");
        QString folder;
        {
            Student teacher("de");
            begin(teacher);
            AppDriver::type(teacher.find("noun.messages"), "Druckjobs");
            write(teacher, "field.title", "Stau {minutes} @ ##");
            AppDriver::waitFor(
                [&] { return teacher.sees("stepTitle") && teacher.text("stepTitle").startsWith("Stau"); });
            QVERIFY(teacher.words("stepText").contains("Druckjobs warten"));
            folder = addToANewLesson(teacher);
            teacher.click("pack");
            AppDriver::waitFor([&] { return teacher.window->findChild<QDialog*>("job") == nullptr; });
            QVERIFY(QFile::copy(teacher.answerFileDialog("a.qlesson"), download));
            QVERIFY(teacher.text("nextStep").contains("a.qlesson") &&
                    teacher.text("nextStep").contains("Lektion öffnen"));
        }
        preferences::rememberLessonFolders({});
        Student student("de");
        drop(student, download);
        waitToSee(student, "stepTitle");
        QCOMPARE(student.text("stepTitle").remove(QChar(0x2060)), "Stau {minutes} @ ##");
        student.typeInto("1.done", "20");
        student.typeInto("1.backlog", "10");
        student.typeInto("2.done", "20");
        student.typeInto("2.backlog", "10");
        student.typeInto("3.done", "20");
        student.typeInto("3.backlog", "0");
        student.runIt();
        QVERIFY(student.words("feedback").contains("Druckjobs aus der Minute davor"));

        const QString words = QDir(folder).filePath("de.md");
        writeFile(words, readTextFile(words).replace("Stau", "Neu").toUtf8());
        writeFile(download, packLesson(folder));
        drop(student, download);
        AppDriver::waitFor([&] { return student.sees("stepTitle") && student.text("stepTitle").startsWith("Neu"); });
        QCOMPARE(student.find<QLineEdit>("1.backlog").text(), "10");

        writeFile(download, "broken");
        drop(student, download);
        AppDriver::waitFor([&] { return student.window->findChild<QMessageBox*>() != nullptr; });
        QFile::remove(download);
        QCOMPARE(preferences::lessonFolders().size(), 1);
        QCOMPARE(OwnLessons::titleOf(preferences::lessonFolders().front()), "Print server");
    }

    void everyKindWorksAsOfferedOrSaysWhatItNeeds() {
        Student teacher("zh");
        begin(teacher, "orders.per_minute = 40\nworkers.failure = 0.1\naction = [{at_s = 30, workers = 2}]");
        QString folder;
        for (int kind = 0; kind < teacher.find<QComboBox>("kind").count(); ++kind) {
            teacher.find<QComboBox>("kind").setCurrentIndex(kind);
            if (kind == 0) {
                AppDriver::type(teacher.find("lessonTitle"), "All");
            }
            teacher.click("proceed");
            AppDriver::waitFor([&] { return teacher.sees("complaint") || !teacher.sees("exerciseDialog"); });
            QCOMPARE(teacher.sees("remedy"), kind < 2 || kind == 6);
            if (teacher.sees("remedy")) {
                teacher.click("remedy");
                teacher.click("proceed");
                AppDriver::waitFor([&] { return !teacher.sees("exerciseDialog"); });
            }
            waitToSee(teacher, "lessonDialog");
            QCOMPARE(teacher.find<QListWidget>("steps").count(), kind + 1);
            folder = teacher.course().own().folders().back();
            teacher.click("newExercise");
        }
        QCOMPARE(readCheckedOwnLesson(folder).steps.size(), 7);
    }

    void aNumberGoesOnPaperOnlyIfItsRunCanBeWorkedOut_data() {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<bool>("isOnPaper");
        QTest::newRow("a pile") << "orders = {per_minute = 0, waiting = 30}" << true;
        QTest::newRow("even spacing") << "orders.per_minute = [40, 0]" << false;
        QTest::newRow("broken") << "orders = {per_minute = [40, 0], spacing = 'batch', broken = 0.1}" << false;
        QTest::newRow("an action") << "orders = {per_minute = 0, waiting = 30}\naction = [{at_s = 9, workers = 2}]"
                                   << false;
    }
    void aNumberGoesOnPaperOnlyIfItsRunCanBeWorkedOut() {
        QFETCH(const QString, scenario);
        QFETCH(const bool, isOnPaper);
        Student teacher;
        begin(teacher, qPrintable(scenario));
        QCOMPARE(teacher.find<QComboBox>("kind").currentText(), "A number from the run");
        waitToSee(teacher, "stepTitle");
        QVERIFY(!teacher.sees("misfit"));
        QCOMPARE(teacher.sees("offPaper"), !isOnPaper);
        QCOMPARE(exercisesOnPaper(readCheckedOwnLesson(addToANewLesson(teacher))).isEmpty(), !isOnPaper);
    }

    void theOfferHasTheStorysNounAndTheLessonsLanguage() {
        const char* broken = "orders = {per_minute = [40, 0], broken = 0.1}";
        {
            Student teacher;
            begin(teacher, broken);
            AppDriver::type(teacher.find("noun.messages"), "Jobs");
            addToANewLesson(teacher);
        }
        Student teacher("zh");
        begin(teacher, broken);
        auto& lessons = teacher.find<QComboBox>("lesson");
        lessons.setCurrentIndex(1);
        emit lessons.activated(1);
        QVERIFY(teacher.find<PassageField>("field.text").toPlainText().contains("Jobs that are broken"));
    }

    void nothingTypedIsLostByClosingOrByAnError() {
        Student teacher;
        begin(teacher);
        write(teacher, "field.text", "An hour's work");
        teacher.click("close", "exerciseDialog");
        AppDriver::waitFor([&] { return teacher.window->findChild<QDialog*>("exerciseDialog") == nullptr; });
        begin(teacher);
        QCOMPARE(teacher.find<PassageField>("field.text").toPlainText(), "An hour's work");
        const QString folder = addToANewLesson(teacher);

        teacher.click("editExercise");
        write(teacher, "field.text", "Two hours' work");
        const QString structure = QDir(folder).filePath("lesson.toml");
        const QString sound = readTextFile(structure);
        writeFile(structure, "[[");
        teacher.click("proceed");
        waitToSee(teacher, "misfit");
        QVERIFY(teacher.text("misfit").contains("lesson.toml:1"));
        writeFile(structure, ("# Mine\n" + sound).toUtf8());
        teacher.click("proceed");
        AppDriver::waitFor([&] { return !teacher.sees("exerciseDialog"); });
        QVERIFY(readTextFile(structure).startsWith("# Mine") &&
                readTextFile(QDir(folder).filePath("en.md")).contains("Two hours' work"));

        AppDriver::type(teacher.find("lessonTitle"), "Renamed");
        teacher.click("close", "lessonDialog");
        QCOMPARE(lessonText(readLesson(folder), "title"), "Renamed");
    }
};

const bool ownExerciseTest = registered<OwnExerciseTest>();

} // namespace ql::test

#include "own_exercise_test.moc"
