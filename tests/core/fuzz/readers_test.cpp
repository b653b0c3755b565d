#include "core/authoring/draft_file.h"
#include "core/classroom/room.h"
#include "core/course/lesson_file.h"
#include "core/course/simulation_result.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "core/redis/queue.h"
#include "core/redis/roster.h"
#include "core/teaching/class_list.h"
#include "core/teaching/gradebook.h"
#include "core/teaching/school_class.h"
#include "tests/support/hand_ins.h"
#include "tests/support/runs.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <ctime>

namespace ql::test {

/// Feeds each reader mutations of sound input. A reader may refuse one, but must not crash, hang,
/// or accept something that then breaks. scripts/soak runs many more rounds.
class ReadersTest : public QObject {
    Q_OBJECT

    QString mutated(QString text) {
        static const QRegularExpression token("[\\w.]+|[^\\w\\s]");
        static const QStringList oddities{"",
                                          "0",
                                          "-1",
                                          "1",
                                          "2",
                                          "31",
                                          "256",
                                          "257",
                                          "0.001",
                                          "1e-300",
                                          "1e308",
                                          "nan",
                                          "inf",
                                          "1000000",
                                          "9223372036854775807",
                                          "4294967296",
                                          "true",
                                          "[]",
                                          "{}",
                                          "[0]",
                                          "\"",
                                          "\"\"",
                                          "\n",
                                          "## ",
                                          "@",
                                          "{",
                                          "}",
                                          ":",
                                          "/",
                                          "%",
                                          "１",
                                          "。",
                                          "\U0001F695",
                                          QString(QChar(0)),
                                          QString(300, u'9')};
        QList<QRegularExpressionMatch> tokens;
        for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
            tokens << match;
        }
        const bool wantsANumber = luck_.bounded(2) == 0;
        QRegularExpressionMatch target = anyOf(tokens);
        for (int tries = 0; wantsANumber && tries < 20 && !target.captured().front().isDigit(); ++tries) {
            target = anyOf(tokens);
        }
        const QString other = luck_.bounded(3) == 0 ? anyOf(tokens).captured() : anyOf(oddities);
        return text.replace(target.capturedStart(), luck_.bounded(5) == 0 ? 0 : target.capturedLength(), other);
    }

    template <class T>
    T anyOf(const QList<T>& list) {
        return list[luck_.bounded(list.size())];
    }

    void fuzz(const QStringList& samples, int rounds, const std::function<bool(const QString&)>& isAccepted) {
        for (int round = 0; round < rounds * std::max(1, qEnvironmentVariableIntValue("QUEUELAB_FUZZ_FACTOR"));
             ++round) {
            const QString sample = anyOf(samples);
            QString text = mutated(sample);
            text = luck_.bounded(2) == 0 ? mutated(text + " .").chopped(1).trimmed() : text;
            const std::clock_t start = std::clock();
            try {
                ++outcomes_[isAccepted(text) ? 1 : 0];
            } catch (const InputError&) {
                ++outcomes_[0];
            }
            expect(std::clock() - start < patience_);
            if (QTest::currentTestFailed()) {
                QStringList changed = text.split(u'\n');
                changed.removeIf([lines = sample.split(u'\n')](const QString& line) { return lines.contains(line); });
                qInfo("Slow or failing: %s", qPrintable(changed.join(u'\n')));
            }
            QVERIFY(!QTest::currentTestFailed());
        }
    }

    static void expect(bool holds) { QVERIFY(holds); }

    QRandomGenerator luck_{static_cast<quint32>(qEnvironmentVariableIntValue("QUEUELAB_FUZZ_SEED"))};

    std::array<int, 2> outcomes_{};
    std::clock_t patience_ = 0;

private slots:
    /// One input may take as much processor time as a few of the largest runs that a lesson may have.
    /// That holds on a busy machine and under a sanitizer alike.
    void initTestCase() {
        const std::clock_t start = std::clock();
        QVERIFY(!SimulationResult(parseScenario("orders.waiting = 100000000")).isComplete);
        patience_ = 30 * (std::clock() - start);
    }

    /// Some must be accepted and some refused, or the mutations would prove nothing.
    void cleanup() { QVERIFY(std::ranges::min(std::exchange(outcomes_, {})) > 0); }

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
        fuzz({QString::fromLatin1(zip.readAll())}, 100, [&](const QString& text) {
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

    void browsersAnswers() {
        classroom::Room room({}, [] {});
        classroom::Clock::time_point now;
        const classroom::Reply joined =
            room.serve({1, true, "/join", {}, "{\"code\": \"" + room.code().toUtf8() + "\"}"}, now);
        const QByteArray seat = QJsonDocument::fromJson(joined.body)["seat"].toString().toUtf8();
        for (const auto& [name, step, fields] :
             {std::tuple{"backlog", "table", "\"15\",\"2*12,5\",\"15\",\"50\",\"1 5\",\"45\",\"\",\"0:30\""},
              {"backlog", "burst", "\"2\""},
              {"failures", "acknowledged", "\"5 4 0 1 3 2\""}}) {
            const Lesson lesson = readLesson(QString(QUEUELAB_SOURCE_DIR "/lessons/") + name);
            const auto poll = classroom::Poll::of(Attempt(lesson.steps[lesson.indexOf(step)]));
            room.show({});
            room.show({poll, 1});
            fuzz({QString("{\"round\": 1, \"fields\": [%1]}").arg(fields)}, 200, [&](const QString& text) {
                now += std::chrono::seconds{1};
                const bool isTaken =
                    room.serve({1, true, "/answer", seat, text.toUtf8()}, now).status == classroom::Status::Ok;
                expect(!isTaken || poll->tally(room.votes()).voters == 1);
                return isTaken;
            });
        }
    }
};

const bool readersTest = registered<ReadersTest>();

} // namespace ql::test

#include "readers_test.moc"
