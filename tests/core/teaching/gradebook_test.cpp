#include "core/course/lesson_file.h"
#include "core/course/study_session.h"
#include "core/files/output_file.h"
#include "core/files/text_file.h"
#include "core/teaching/moodle_grades.h"
#include "core/teaching/school_class.h"
#include "tests/support/full_disk.h"
#include "tests/support/hand_ins.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace ql::test {

class GradebookTest : public QObject {
    Q_OBJECT

    using Flag = StudentFlag::Kind;

    [[nodiscard]] NoteFolder notes() const { return NoteFolder(folder_->filePath("notes")); }
    [[nodiscard]] Gradebook open(const QMap<QString, QByteArray>& files, const QString& zip = "class.zip") const {
        writeZip(folder_->filePath(zip), files);
        return {markClass(folder_->filePath(zip), lessons_, ignoreProgress), notes(), "de"};
    }
    void save(const Gradebook::Change& change) const { notes().change(change.first, change.second); }

    static QByteArray workOf(const QString& name, const QString& last = "30", Variant variant = 0) {
        return handInOf(name, {{"table", {.variant = variant, .answers = backlogAnswers({"25", "50", "45", last})}}});
    }
    static QList<Flag> flagsOf(const Gradebook& book, std::size_t student) {
        QList<Flag> kinds;
        std::ranges::transform(book.flags(student), std::back_inserter(kinds), &StudentFlag::kind);
        return kinds;
    }

    /// One worker does 10 orders a minute.
    [[nodiscard]] Lesson ownLesson(const QString& rates, const LessonVersions& versions) const {
        const QString structure = "scenario.a = {orders.per_minute = [%1], workers = {count = 1, per_minute = 10}}\n"
                                  "[[step]]\nid = 'a'\nscenario = 'a'\nexercise.kind = 'backlog'";
        const LessonSource source(folder_->filePath("mine"),
                                  LessonFiles{{"lesson.toml", structure.arg(rates)}, {"en.md", "# A\n## a: B\nC"}});
        Lesson lesson = readOwnLesson(source);
        versions.keep(source, lesson);
        return lesson;
    }

    const QList<Lesson> lessons_{readLesson(QUEUELAB_SOURCE_DIR "/lessons/backlog"),
                                 readLesson(QUEUELAB_SOURCE_DIR "/lessons/why-a-queue")};
    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { folder_.emplace(); }

    void gradesChangeAtTheirBands() {
        const auto grades = [](GradeScale::Kind kind, const QList<int>& percents) {
            QString all;
            for (const int percent : percents) {
                all += QString::number(GradeScale::usual(kind).gradeFor(percent).value_or(0));
            }
            return all;
        };
        QCOMPARE(grades(GradeScale::Kind::German, {100, 92, 91, 81, 80, 67, 66, 50, 49, 30, 29, 0}), "112233445566");
        QCOMPARE(grades(GradeScale::Kind::Czech, {90, 89, 75, 74, 50, 49, 30, 29}), "12233445");
        QCOMPARE(grades(GradeScale::Kind::Percent, {50}), "0");
        QVERIFY(!GradeScale({GradeScale::Kind::Czech, {90, 90, 50, 30}}).isSound());
    }

    void theBasisAndTheTeacherDecideThePoints() {
        Gradebook book = open({{"a", handInOf("Ada", {{"table",
                                                       {.answers = backlogAnswers(),
                                                        .firstMistake = AnswerSet{0, backlogAnswers({"7"})}}}})}});
        Grading grading = book.grading();
        for (const auto& [basis, points] : {std::pair(Grading::Basis::Result, 8.0),
                                            {Grading::Basis::FirstTry, 1.0},
                                            {Grading::Basis::HalfOfEach, 4.5}}) {
            grading.basis = basis;
            book.setGrading(grading);
            QCOMPARE(book.total(0).points, points);
        }
        book.setPoints(0, 0, 6.5);
        QCOMPARE(book.total(0).percent, qRound(650.0 / book.mostPoints()));
        QCOMPARE(book.total(0).result, 8);
    }

    void workIsMarkedAgainstTheVersionThatItAnswered() {
        const LessonVersions versions(folder_->filePath("versions"));
        const Lesson before = ownLesson("30, 10", versions);
        const Lesson after = ownLesson("50, 10", versions);
        QCOMPARE(ownLesson("30.0,10", versions).steps[0].version, before.steps[0].version);
        Profile profile{Progress({})};
        const auto bookOf = [&](const LessonVersions& kept) {
            writeZip(folder_->filePath("a.zip"), {{"a", profile.progress().toHandIn("Ada")}});
            return Gradebook(markClass(folder_->filePath("a.zip"), {after}, ignoreProgress, kept), notes(), "de");
        };
        const Answers old{{"1.done", "10"}, {"1.backlog", "20"}, {"2.done", "10"}, {"2.backlog", "20"}};
        StudySession(profile, before, "a").setAnswers(old);
        QCOMPARE(bookOf(versions).total(0).percent, 100);

        Gradebook elsewhere = bookOf(LessonVersions());
        QCOMPARE(flagsOf(elsewhere, 0), {Flag::UnknownVersion});
        QVERIFY(!elsewhere.total(0).grade && !elsewhere.points(0, 0));
        const ClassList participants("Name,Email address\nAda,ada@example.org\n");
        QVERIFY(moodleGradesOf(elsewhere, participants, {"A"}).csv.contains("\"Ada\",\"\","));
        elsewhere.setPoints(0, 0, 3);
        QCOMPARE(elsewhere.total(0).percent, 75);

        QVERIFY(StudySession(profile, after, "a").record().answers.isEmpty());
        StudySession(profile, after, "a").setAnswers({{"1.backlog", "40"}});
        QCOMPARE(bookOf(versions).total(0).result, 4);
        QCOMPARE(bookOf(LessonVersions()).total(0).result, 1);
        QCOMPARE(StudySession(profile, before, "a").record().answers, old);
    }

    void aLessonThatOneRanAheadToDoesNotCount() {
        Progress keen = Progress::fromJson(workOf("Cy", "3"));
        keen.setRecord({"why-a-queue", "check"}, {.answers = {{"choice", "decouple"}}});
        const Gradebook book = open({{"a", workOf("Ada")}, {"b", workOf("Bo", "2")}, {"c", keen.toHandIn("Cy")}});
        QCOMPARE(book.lessons().size(), 2U);
        QCOMPARE(book.grading().lessons, {"backlog"});
    }

    void findsWhoIsMissingAndWhatIsShared() {
        Gradebook book =
            open({{"Ada Alt_1_assignsubmission_file/a.queuelab", workOf("ada", "1")},
                  {"Bo Berg_2_assignsubmission_file/a.queuelab", workOf("Ada Alt", "1")},
                  {"c.queuelab", workOf(QString("JIŘÍ NOVÁK").normalized(QString::NormalizationForm_D), "2", 77)},
                  {"d.queuelab", workOf("王芳", "3", 77)}});
        QCOMPARE(flagsOf(book, 0), {Flag::SameWork});
        QCOMPARE(flagsOf(book, 1), QList({Flag::SameWork, Flag::OtherName}));
        QVERIFY(flagsOf(book, 2) == QList{Flag::SameVariant} && flagsOf(book, 3) == QList{Flag::SameVariant});
        const SchoolClass list{
            "1A",
            {"Alt, Ada", "Novák, Jiří", "王 芳", "Eva Ernst", "王 芳"},
            {{.title = {}, .lessons = {"backlog"}, .handouts = {{"Novák, Jiří", 77}, {"王 芳", 78}}}}};
        book.compareWith(&list);
        QCOMPARE(book.missing(), QStringList({"Eva Ernst", "王 芳"}));
        QVERIFY(flagsOf(book, 3).contains(Flag::NotOnList) && flagsOf(book, 1).isEmpty());
        QCOMPARE(flagsOf(book, 2), {Flag::OthersVariant});
        QCOMPARE(book.flags(2).at(0).other, "Novák, Jiří");
    }

    void theListGivesTheOrderAndTheSpellingAndNotesFollowTheirStudents() {
        Gradebook book =
            open({{"a", workOf("Dvorak Jiri", "1")}, {"b", workOf("jan novak", "2")}, {"c", workOf("Zofie", "3")}});
        book.setComment(0, {}, "For Jiří");
        const SchoolClass list{"3A", {"Žofie", "Jan Novák", "Jan Novak", "Jiří Dvořák"}};
        book.compareWith(&list);
        QCOMPARE(QStringList({book.nameOf(0), book.nameOf(1), book.nameOf(2)}),
                 QStringList({"Žofie", "jan novak", "Jiří Dvořák"}));
        QVERIFY(book.comment(0).isEmpty() && book.comment(2) == "For Jiří");
        book.compareWith(nullptr);
        QVERIFY(book.nameOf(0) == "Dvorak Jiri" && book.comment(0) == "For Jiří");
    }

    void aFoldersHiddenFoldersAreNotSearched() {
        QDir(folder_->path()).mkpath("in/.config");
        writeFile(folder_->filePath("in/.config/settings"), "x");
        writeFile(folder_->filePath("in/a.queuelab"), workOf("Ada"));
        const ClassMarks marks = markClass(folder_->filePath("in"), lessons_, ignoreProgress);
        QVERIFY(marks.students.size() == 1 && marks.remarks.empty());
    }

    void notesOutlastANewerDownload_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("zip");
        QTest::newRow("Moodle") << "Bo_7_assignsubmission_file/a" << "Bo_7_assignsubmission_file_b" << "renamed.zip";
        QTest::newRow("any zip") << "a" << "b" << "class (1).zip";
    }

    void notesOutlastANewerDownload() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, zip);
        Gradebook first = open({{before, workOf("Bo")}});
        Gradebook secondWindow = first;
        save(first.setPoints(0, 0, 3));
        save(secondWindow.setComment(0, std::nullopt, "Good"));
        const Gradebook newer = open({{"x", workOf("Ada")}, {after, workOf("Bo", "1")}}, zip);
        QVERIFY(newer.points(1, 0) == 3 && newer.comment(1) == "Good" && newer.comment(0).isEmpty());
        QCOMPARE(flagsOf(newer, 1), {Flag::ChangedSinceNotes});
        const Gradebook other =
            open({{"Bo_8_assignsubmission_file/a", workOf("Bo")}, {"a", workOf("Bo")}}, "other.zip");
        QVERIFY(other.size() == 2 && other.comment(0).isEmpty() && other.comment(1).isEmpty());
    }

    void aFullDiskIsToldAndTriedAgain() {
        notes().change("key", {{"comment", "old"}});
        NoteSaver saver(notes(), [] {});
        saver.change("key", {{"comment", "new"}});
        std::optional<FullDisk> disk(0);
        const bool hasSaved = saver.flush();
        disk.reset();
        QVERIFY(!hasSaved && saver.error());
        QCOMPARE(notes().read("key").entries.value("comment"), "old");
        QVERIFY(QTest::qWaitFor([&] { return !saver.error(); }, 60'000));
        QCOMPARE(notes().read("key").entries.value("comment"), "new");
    }

    void aDamagedOrNewerFileOfNotesStaysUntouched() {
        for (const QString contents : {"{\"format\": 1, \"entr", "{\"format\": 2}"}) {
            notes().change(contents, {{"comment", "old"}});
            const QString path = notes().read(contents).path;
            writeFile(path, contents.toUtf8());
            notes().change(contents, {{"comment", "new"}});
            QCOMPARE(readTextFile(path), contents);
            QVERIFY(notes().read(contents).damage && notes().read(contents).entries.value("comment") == "new");
        }
    }

    void moodleGetsOnlyRowsThatItCanPlace() {
        Gradebook book = open(
            {{"a", workOf("=Ada Alt")}, {"b", workOf("Bo Berg")}, {"c", workOf("Cy Chen")}, {"d", workOf("Di Dorn")}});
        const auto ada = static_cast<std::size_t>(
            std::ranges::find(book.marks().students, "a", &ClassMarks::Student::file) - book.marks().students.begin());
        book.setPoints(ada, 0, 6.5);
        book.setComment(ada, std::nullopt, "@1,\n\"two\"");
        const ClassList participants("First name,Last name,Email address,Groups\n=Ada,Alt,ada@example.org,\n"
                                     "Bo,Berg,bo@example.org,\nBo,Berg,bo2@example.org,\nCy,Chen,,\n");
        const MoodleGrades grades = moodleGradesOf(book, participants, {"A", "B", "C", "D", "E"});
        QCOMPARE(grades.leftOut, QStringList({"Bo Berg", "Cy Chen", "Di Dorn"}));
        QCOMPARE(runPython("import csv, sys\nfor row in csv.reader(sys.stdin): print(*row, sep='|')", {}, grades.csv),
                 QString("A|B|C|D|E\nada@example.org|'=Ada Alt|%1|6.5|'@1, \"two\"\n")
                     .arg(qRound(650.0 / book.mostPoints())));
    }
};

const bool gradebookTest = registered<GradebookTest>();

} // namespace ql::test

#include "gradebook_test.moc"
