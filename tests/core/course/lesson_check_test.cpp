#include "core/course/lesson_file.h"
#include "core/course/lesson_runs.h"
#include "core/files/text_file.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace ql::test {

/// Each case spoils a copy of a built-in lesson in one place.
class LessonCheckTest : public QObject {
    Q_OBJECT

    using Kind = Problem::Kind;

    QString copyOf(const QString& lesson) {
        const QDir source(QUEUELAB_SOURCE_DIR "/lessons/" + lesson);
        const QDir copy(folder_->filePath(lesson));
        copy.mkpath(".");
        for (const QString& name : source.entryList(QDir::Files)) {
            writeFile(copy.filePath(name), readTextFile(source.filePath(name)).toUtf8());
        }
        return copy.path();
    }

    static std::vector<Problem> problemsOf(const QString& folder) {
        try {
            return checkLesson(readLesson(folder));
        } catch (const InputError& error) {
            return {error.problem()};
        }
    }

    std::unique_ptr<QTemporaryDir> folder_;

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void namesTheFileAndTheLine_data() {
        for (const char* name : {"file", "from", "to", "lineStartsWith"}) {
            QTest::addColumn<QString>(name);
        }
        QTest::addColumn<int>("kind");
        const auto row = [](const char* file, const char* from, const char* to, const char* line, Kind kind) {
            QTest::addRow("%s", to) << file << from << to << line << static_cast<int>(kind);
        };
        row("backlog/de.md", "@later.why", "@later.wy", "## burst", Kind::MissingText);
        row("backlog/cs.md", "@hint.2 Nevy", "Nevy", "## table", Kind::MissingText);
        row("backlog/zh.md", "@levels.why", "@extra x\n@levels.why", "@extra", Kind::UnusedText);
        row("backlog/en.md", "finishes {workers.per_minute}", "finishes {workers.speed}", "One worker finishes",
            Kind::UnknownName);
        row("backlog/en.md", "## outage:", "## outage", "## outage", Kind::BadHeading);
        row("backlog/en.md", "@never Never", "@noun.workers Twenty-five letters, long\n@never Never", "@noun.workers",
            Kind::NameTooLong);
        row("backlog/en.md", "@never Never", "@noun.results Pages\nand more\n@never Never", "@noun.results",
            Kind::NameTooLong);
        row("backlog/en.md", "@never Never", "@noun.jobs Print jobs\n@never Never", "@noun.jobs", Kind::UnusedText);
        row("backlog/en.md", "@never Never", "@later Never", "@later Never", Kind::RepeatedKey);
        row("backlog/lesson.toml", "scenario = \"pile\"", "scenario = \"heap\"", "scenario = \"heap\"",
            Kind::UnknownName);
        row("backlog/lesson.toml", "answer = \"one\"", "answer = \"two\"",
            "exercise = { kind = \"choice\", options = [\"one\"", Kind::UnknownName);
        row("backlog/lesson.toml", "highlight = \"taxis\"", "highlight = \"cabs\"", "highlight = \"cabs\"",
            Kind::BadValue);
        row("backlog/lesson.toml", "10, 0]\nworkers.per_minute = 15", "10, 0]\nworkers.count = 2",
            "[[step]]\nid = \"table\"", Kind::KeyDisagrees);
        row("backlog/lesson.toml", "backlog.min = 70", "backlog.min = 700", "[[step]]\nid = \"overload\"",
            Kind::UnmetExpectation);
        row("failures/lesson.toml", "{ dead.max = 0 }", "{ dead.max = 1 }", "[[step]]\nid = \"repair\"",
            Kind::NoChallenge);
        row("build-threads/lesson.toml", "code_of = \"leader-followers\"", "code_of = \"lines\"", "code_of",
            Kind::UnknownName);
        row("why-a-queue/lesson.toml", "format = 1", "format = 2", "format = 2", Kind::NewerFormat);
    }

    void namesTheFileAndTheLine() {
        QFETCH(const QString, file);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, lineStartsWith);
        const QString lesson = copyOf(file.section('/', 0, 0));
        const QString text = readTextFile(folder_->filePath(file)).replace(from, to);
        writeFile(folder_->filePath(file), text.toUtf8());

        const std::vector<Problem> problems = problemsOf(lesson);
        QVERIFY(!problems.empty());
        QTEST(static_cast<int>(problems[0].kind), "kind");
        QCOMPARE(QString::fromStdString(problems[0].file), folder_->filePath(file));
        QVERIFY2(text.section('\n', problems[0].line - 1).startsWith(lineStartsWith),
                 qPrintable(QString::number(problems[0].line)));
    }

    void reportsAMissingLanguageUnlessTheLessonHasOnlyOne() {
        const QDir lesson(copyOf("failures"));
        QFile::remove(lesson.filePath("cs.md"));
        QCOMPARE(problemsOf(lesson.path()).at(0).file, lesson.filePath("cs.md").toStdString());
        writeFile(
            lesson.filePath("lesson.toml"),
            readTextFile(lesson.filePath("lesson.toml")).replace("\"en\", \"de\", \"cs\", \"zh\"", "'de'").toUtf8());
        QVERIFY(problemsOf(lesson.path()).empty());
        QCOMPARE(readLesson(lesson.path()).text("zh", {}, "title"), "Wenn eine Nachricht scheitert");
    }

    void stopsAtTheFirstRunThatIsTooLarge() {
        const QDir lesson(copyOf("utilisation"));
        writeFile(lesson.filePath("lesson.toml"),
                  readTextFile(lesson.filePath("lesson.toml")).replace("80, 50, 20", "80, 1000000, 20").toUtf8());
        const std::vector<Problem> problems = problemsOf(lesson.path());
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].kind, Kind::RunTooLarge);
    }

    void searchesOnceForAllStepsAndCanBeCancelled() {
        const QDir lesson(folder_->path());
        QByteArray toml = "[scenario.busy]\nminutes = 2\norders.per_minute = 1000\n";
        QByteArray texts = "# Busy\n@goal x\n@solved x\n@solution x\n@wasteful x\n@missed.max_wait_s x\n";
        for (const QByteArray id : {"first", "second"}) {
            toml += "[[step]]\nid = '" + id + "'\nscenario = 'busy'\n" +
                    "exercise = {kind = 'challenge', goal.max_wait_s.max = 0, fewest_workers = true}\n";
            texts += "## " + id + ": Title\nIt takes {fewest_workers}.\n";
        }
        writeFile(lesson.filePath("lesson.toml"), toml);
        writeFile(lesson.filePath("en.md"), texts);

        const Lesson busy = readLesson(lesson.path());
        const auto cancelInTheSearch = [](Count done, Count /*total*/) {
            if (done > 0) {
                throw Cancelled();
            }
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, checkLesson(busy, cancelInTheSearch));
        QVERIFY(checkLesson(busy).empty());
        const Step& step = busy.steps.back();
        const auto searchAgain = [](Count, Count) { throw Cancelled(); };
        // 1000 orders a minute at 15 each.
        QCOMPARE(step.runs->fewestWorkers({{Metric::MaxWait, {}, 0}}, step.scenario, searchAgain), 67);
    }

    void aLessonWithRoundedNumbersStaysSound() {
        const QDir lesson(copyOf("utilisation"));
        writeFile(lesson.filePath("lesson.toml"), readTextFile(lesson.filePath("lesson.toml"))
                                                      .replace("per_minute = 57", "per_minute = 57.0001")
                                                      .replace("step = 3,", "step = 3.0001,")
                                                      .toUtf8());
        const Notices notices = readCheckedOwnLesson(lesson.path()).notices;
        QCOMPARE(notices.size(), 2U);
        QVERIFY(notices[0].found == "57.0001" && notices[1].found == "3.0001" && notices[1].line > notices[0].line);
    }

    void readsNothingOutsideItsFolder() {
        const QDir lesson(copyOf("why-a-queue"));
        writeFile(folder_->filePath("private.py"), "secret");
        writeFile(lesson.filePath("lesson.toml"),
                  readTextFile(lesson.filePath("lesson.toml")).replace("example.py", "../private.py").toUtf8());
        QCOMPARE(problemsOf(lesson.path()).at(0).kind, Kind::OutsideFolder);
    }

    void readsHeadingsWithPastedSpaces() {
        const Passages passages = parsePassages("#\u3000Kurs\n##\u00A0table:\u00A0Tabelle\n@hint.1\u00A0Tipp");
        QCOMPARE(passages.value({"", "title"}).text, "Kurs");
        QCOMPARE(passages.value({"table", "title"}).text, "Tabelle");
        QCOMPARE(passages.value({"table", "hint.1"}).text, "Tipp");
    }

    void readsTextsAsWindowsEditorsSaveThem() {
        const QDir lesson(copyOf("backlog"));
        const QString clean = readLesson(lesson.path()).text("cs", "table", "text");
        writeFile(lesson.filePath("cs.md"), QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                                                readTextFile(lesson.filePath("cs.md")).replace("\n", "\r\n")));
        QCOMPARE(readLesson(lesson.path()).text("cs", "table", "text"), clean);
    }
};

const bool lessonCheckTest = registered<LessonCheckTest>();

} // namespace ql::test

#include "lesson_check_test.moc"
