#include "core/authoring/draft_file.h"
#include "core/course/lesson_file.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "core/redis/queue.h"
#include "core/redis/roster.h"
#include "core/teaching/class_list.h"
#include "core/teaching/gradebook.h"
#include "core/teaching/school_class.h"
#include "tests/core/fuzz/fuzzer.h"
#include "tests/support/hand_ins.h"
#include "tests/support/runs.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace ql::test {

/// What users type and save.
class ReadersTest : public QObject, Fuzzer {
    Q_OBJECT

private slots:
    void cleanup() { QVERIFY(hasAcceptedAndRefused()); }

    void typedAnswers() {
        fuzz({"13,3 min", "1 500,25", "13:20", "40 - 15 = 25", "13 1/3", "1 h 2 min 3 s", "83 %"}, 2000,
             [](const QString& text) {
                 const QList<double> readings =
                     readingsOf(text, Unit::Minutes) + readingsOf(text, Unit::Percent) + readingsOf(text, Unit::Plain);
                 expect(std::ranges::all_of(readings, [](double value) { return std::isfinite(value); }));
                 return !readings.isEmpty();
             });
    }

    void variantCodes() {
        fuzz({"6 7 E J E", "0-0-0-0-0"}, 2000, [](const QString& text) {
            const std::optional<Variant> variant = parseVariantCode(text);
            expect(!variant || (*variant < variantCount && parseVariantCode(variantCode(*variant)) == variant));
            return variant.has_value();
        });
    }

    void urls() {
        fuzz({"redis://user:sesame@host.example:6379/2", "unix:///run/redis.sock", "redis://[::1]:1"}, 2000,
             [](const QString& text) {
                 return !troubleOf([&text] {
                     const redis::Address address = redis::parseAddress(text, "q", {});
                     const redis::Address again = redis::parseAddress(toQString(address.shown()), "q", {});
                     expect(again.password.empty() && again.host == address.host && again.socket == address.socket &&
                            again.database == address.database);
                 });
             });
    }

    void namesAndRosters() {
        QCOMPARE(redis::Roster::from("0 0 :" + QString(300, u'ü').toStdString()).states.size(), 256U);
        fuzz({"\"Novák, Jiří\"\nAnna\tMüller\n王芳", "3 4000000000 :LFP Anna"}, 1000, [](const QString& text) {
            const redis::Roster roster = redis::Roster::from(text.toStdString());
            expect(std::ssize(roster.states) <= limits::workers && !roster.label.empty());
            return parseNames(text).size() == 3;
        });
    }

    void classes() {
        fuzz({"Klasse 3\nNr;Name;Vorname\n1;\"Novák\";Jiří\n2;王;芳\n;;", "Anna,B,a@b.de\nJan,N,1.2.2008"}, 500,
             [](const QString& text) { return parseNames(text).size() == 2; });
        const SchoolClass stored{"3.A", {"Jan"}, {{"Test", true, 1, {"backlog"}, {{"Jan", 5}}}}};
        fuzz({formatSchoolClass(stored)}, 500, [](const QString& text) {
            const SchoolClass read = parseSchoolClass(text);
            expect(parseSchoolClass(formatSchoolClass(read)) == read);
            return true;
        });
    }

    void classListFiles() {
        const QTemporaryDir folder;
        const QString list = "Klasse 3\r\nVorname\tNachname\tE-Mail\r\nJiří\t\"Novák\"\tj@a.cz\r\n芳\t王\tw@a.cn\r\n";
        QStringList samples;
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            samples << QString::fromLatin1(QByteArray(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(list)));
        }
        fuzz(samples, 100, [&](const QString& bytes) {
            writeFile(folder.filePath("a.csv"), bytes.toLatin1());
            const ClassList read(readClassListFile(folder.filePath("a.csv")));
            ClassList::Choice ticked;
            for (qsizetype column = 0; column < read.columns().size(); ++column) {
                ticked << (luck.bounded(2) == 0 ? ClassList::Choice{column} : ClassList::Choice());
            }
            for (const QString& name : read.read(read.inNameOrder(ticked)).names) {
                expect(!name.isEmpty() && name.size() <= longestName && name == name.simplified());
            }
            return true;
        });
    }

    void scenarios() {
        QStringList samples;
        for (const QFileInfo& file : QDir(QUEUELAB_SOURCE_DIR "/lessons/examples").entryInfoList(QDir::Files)) {
            samples << readTextFile(file.filePath()).remove(QRegularExpression("(title|description).*\n"));
        }
        fuzz(samples, 600, [](const QString& text) {
            const Scenario scenario = parseScenario(text);
            expect(parseScenario(formatScenario(scenario)) == scenario);
            Model model(scenario);
            for (int step = 0; step < 2000 && model.nextTurn().exists(); ++step) {
                model.step(model.nextTurn(), model.nextTurn().due, nullptr);
            }
            expect(brokenInvariant(model).empty());
            return true;
        });
    }

    void lessons() {
        for (const Lesson& lesson : readCourse(QUEUELAB_SOURCE_DIR "/lessons")) {
            for (const char* name : {"lesson.toml", "en.md"}) {
                const QTemporaryDir copy;
                copyLesson(lesson, "en", copy.path());
                fuzz({readTextFile(copy.filePath(name))}, 25, [&](const QString& text) {
                    writeFile(copy.filePath(name), text.toUtf8());
                    return !handOut(readCheckedOwnLesson(copy.path()), {"Anna"}, 1).isEmpty();
                });
            }
        }
    }

    void lessonFilesAndUnfinishedExercises() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.qlesson");
        const LessonFiles files{{"lesson.toml", "scenario.a.minutes = 1\n[[step]]\nid = 'a'\nscenario = 'a'"},
                                {"en.md", "# A\n@goal B\n## a: C\nD"}};
        fuzz({QString::fromUtf8(LessonPack{"a", {}, files}.toJson())}, 100, [&](const QString& text) {
            writeFile(path, text.toUtf8());
            return readCheckedOwnLesson(path).isOwn();
        });
        fuzz({QString::fromUtf8(packLesson(QUEUELAB_SOURCE_DIR "/tests/released/bakery"))}, 40,
             [&](const QString& text) {
                 writeFile(path, text.toUtf8());
                 return !handOut(readCheckedOwnLesson(path), {"Anna"}, 1).isEmpty();
             });
        UnfinishedExercise{{{}, {.id = "a", .scenario = {}}}}.write(path);
        fuzz({readTextFile(path)}, 100, [&](const QString& text) {
            writeFile(path, text.toUtf8());
            return UnfinishedExercise::read(path).change.after.exerciseKeys().contains("kind");
        });
    }

    void zipsAndTeachersNotes() {
        const QList<Lesson> course{readLesson(QUEUELAB_SOURCE_DIR "/lessons/backlog")};
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.zip");
        writeZip(path, {{"A_1_assignsubmission_file/a", handInOf("A", {{"table", {.answers = backlogAnswers()}}})}});
        const ClassMarks marks = markClass(path, course, ignoreProgress);
        const NoteFolder notes(folder.path());
        const QStringList files{notes.read(marks.key).path, notes.read(marks.students.at(0).key).path};
        fuzz({R"({"format": 1, "entries": {"scale": "cs", "bands": [90, 75, 50, 30], "basis": "half",
                  "lessons": ["backlog"], "backlog/table/points": 3, "comment": "x", "work": "0"}})"},
             100, [&](const QString& text) {
                 for (const QString& file : files) {
                     writeFile(file, text.toUtf8());
                 }
                 const Gradebook book(marks, notes, "de");
                 expect(book.grading().scale.isSound() && book.total(0).points >= 0 && book.total(0).points <= 8);
                 return true;
             });
        QFile zip(path);
        QVERIFY(zip.open(QIODevice::ReadOnly));
        const QString whole = QString::fromLatin1(zip.readAll());
        zip.close();
        fuzz({whole}, 100, [&](const QString& text) {
            writeFile(path, text.toLatin1());
            const ClassMarks read = markClass(path, course, ignoreProgress);
            expect(read.students.empty() || read.students.front().fingerprint == marks.students.front().fingerprint);
            return true;
        });
    }

    void progressAndHandIns() {
        const QList<Lesson> course = readCourse(QUEUELAB_SOURCE_DIR "/lessons");
        Progress progress("Anna");
        progress.setRecord({"backlog", "workers"}, {.variant = 77,
                                                    .answers = {{"1.capacity", "15"}, {"1.minutes", "13:20"}},
                                                    .earlier = {{5, {{"2.minutes", "0"}}}},
                                                    .solution = SolutionLook{{{5, {{"2.minutes", "1"}}}}, 3}});
        progress.setRecord({"leader-followers", "twice"},
                           {.answers = {{"moves", "s1 s1 c1"}, {"provoked", "s1 s2 t0"}}});
        progress.setRecord(
            {"failures", "repair"},
            {.answers = {{"actions", "action = [{at_s = 50, resend = 'all'}, {at_s = 9, workers = 3}]"}}});
        progress.setRecord({"utilisation", "fewest"}, {.answers = {{"workers.count", "4"}}});
        const QTemporaryDir folder;
        fuzz({QString::fromUtf8(progress.toHandIn("Anna"))}, 100, [&](const QString& text) {
            writeFile(folder.filePath("a.queuelab"), text.toUtf8());
            const ClassMarks marks = markClass(folder.path(), course, [](Count, Count) {});
            expect(marks.students.empty() ? marks.remarks.size() == 1
                                          : marks.students.front().work.size() == marks.exercises.size());
            const Progress read = Progress::fromJson(text.toUtf8());
            expect(Progress::fromJson(read.toJson()).record({"backlog", "workers"}) ==
                   read.record({"backlog", "workers"}));
            return true;
        });
    }
};

const bool readersTest = registered<ReadersTest>();

} // namespace ql::test

#include "readers_test.moc"
