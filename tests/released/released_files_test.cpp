#include "core/course/lesson_file.h"
#include "core/course/profile.h"
#include "core/files/scenario_file.h"
#include "tests/app/program.h"
#include "tests/ui/course/student.h"
#include "ui/documents/mark_sheet.h"
#include "ui/preferences/preferences.h"

#include <QCryptographicHash>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace ql::test {

/// The files in this folder, and the results expected of them, are as version 0.1.0 saved and gave them. They never
/// change.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static QString released(const QString& name) { return QUEUELAB_SOURCE_DIR "/tests/released/" + name; }
    static constexpr const char* progressFile = "progress/8b908a9bfdce22658011.json";

private slots:
    void aScenarioKeepsEveryKeyAndItsRun() {
        QCOMPARE(formatScenario(readScenario(released("every-key.toml"))).toUtf8(),
                 contentsOf(released("every-key.toml")));
        const QTemporaryDir out;
        QCOMPARE(
            Program(released({}), "run every-key.toml --format csv --events " + out.filePath("events")).finish().out,
            contentsOf(released("every-key.csv")));
        QCOMPARE(QCryptographicHash::hash(contentsOf(out.filePath("events")), QCryptographicHash::Sha256).toHex(),
                 "a8e56b2e31207c445a5609e4378296bc4708f74fed04906276bb93fb006ce8e9");
    }

    void aLessonOfEveryKindHasNoMistakes() { QCOMPARE(Program(released({}), "check bakery").finish().status, 0); }

    /// Each line is a lesson, a step, a code and the table's numbers.
    void codesKeepTheirNumbers() {
        const QRegularExpression question(R"(<text>(\d+) · [^<]* · (\w{5})</text>([^\0]*?)</questiontext>)");
        const QRegularExpression number(R"(td&gt;(?:\{1:NUMERICAL:=)?([\d.,]+))");
        const QString expected = QString::fromUtf8(contentsOf(released("variants.txt")));
        QString lines;
        for (const QString lesson : {"backlog", "utilisation", "bakery"}) {
            const QTemporaryDir out;
            Program(released({}), "worksheet " + lesson + " --variants 6 --set 3 --format moodle -o " + out.path())
                .finish();
            for (const auto& found : question.globalMatch(contentsOf(out.filePath(lesson + "-en-moodle.xml")))) {
                if (!expected.contains(lesson + u' ' + found.captured(1) + u' ')) {
                    continue; // The step had no variants then.
                }
                lines += lesson + u' ' + found.captured(1) + u' ' + found.captured(2);
                for (const auto& cell : number.globalMatch(found.captured(3))) {
                    lines += u' ' + cell.captured(1);
                }
                lines += u'\n';
            }
        }
        QCOMPARE(lines.split(u'\n'), expected.split(u'\n'));
    }

    void aHandInKeepsItsMarks() {
        const AppDriver english;
        const QList<Lesson> lessons = readCourse(builtInLessons) << readOwnLesson(released("bakery"));
        const QList<MarkTable> tables = markTables(markFolder(released("hand-ins"), lessons, [](Count, Count) {}));
        const auto line = [](const QVariantList& row) { return QVariant(row).toStringList().join(u'|'); };
        QCOMPARE(line(tables[0].rows.value(0).first(2)), "Jiří Novák|8");
        QCOMPARE(line(tables[0].rows.value(0).last(12)), "1|1|4|3|4|2|1|3|1|5|5|jiri.queuelab");
        QStringList slips;
        std::ranges::transform(tables[1].rows, std::back_inserter(slips), line);
        QCOMPARE(slips,
                 QStringList({"1|The bakery, 2 · Words|Look again.", "1|The bakery, 3 · The backlog|… were left.",
                              "1|The bakery, 3 · The backlog|Look again.", "1|The bakery, 8 · States|Look again.",
                              "1|The bakery, 10 · A list|Look again.", "1|The bakery, 11 · Permits|Never below 0."}));
        QVERIFY(tables[2].rows.isEmpty());
    }

    void progressIsReadWhole() {
        const Progress stored = Profile(released("configuration/progress"), "JIŘÍ NOVÁK").progress();
        Progress copy(stored.name());
        for (const Lesson& lesson :
             {readOwnLesson(released("bakery")), readLesson(QString(builtInLessons) + "/backlog")}) {
            for (const Step& step : lesson.steps) {
                if (const StepRecord record = stored.record({lesson.id, step.id}); record.isSeen) {
                    copy.setRecord({lesson.id, step.id}, record);
                }
            }
            copy.setLastPlace(stored.lastPlace(lesson.id));
        }
        QCOMPARE(copy.toJson(), contentsOf(released("configuration/") + progressFile));
    }

    void theWindowGoesOnFromPreferencesAndProgress() {
        const QDir home = QFileInfo(preferences::profileFolder()).dir();
        home.mkpath("progress");
        for (const char* name : {"preferences.ini", progressFile}) {
            writeFile(home.filePath(name), contentsOf(released("configuration/") + name));
        }
        preferences::rememberProfile(preferences::profile()); // Saving one keeps the others.
        QCOMPARE(preferences::language().code, "cs");
        QCOMPARE(preferences::theme(), preferences::ThemeChoice::Dark);
        QVERIFY(preferences::comfort().percent == 125 && preferences::comfort().reducesMotion);
        QCOMPARE(preferences::lessonFolders(), {"/tmp/lessons-of-mine/bakery"});

        AppDriver app;
        CoursePane& pane = app.window->coursePane();
        pane.openOwnLesson(released("bakery"));
        AppDriver::waitFor([&] { return pane.session() != nullptr; });
        const auto feedbackAt = [&](const char* step) {
            pane.openStep({"own:bakery", step});
            QCoreApplication::processEvents();
            return app.find("feedback").accessibleName().simplified();
        };
        QCOMPARE(feedbackAt("choice"), "Right 20 are left.");
        QVERIFY(app.find<QPlainTextEdit>("code").toPlainText().endsWith("print('mine')"));
        QCOMPARE(feedbackAt("words"), "Shelf Look again.");
        QCOMPARE(app.find<QLineEdit>("shelf.own").text(), "Holds my rolls");
        QCOMPARE(feedbackAt("workers"), "Bakers: 3 Right so far. Now round up to whole minutes.");
        QCOMPARE(feedbackAt("states"), "Taxi 1 takes one Look again.");
        QCOMPARE(feedbackAt("list"), "3) LPOP Look again.");
        QCOMPARE(feedbackAt("permits"), "2) acquire Never below 0.");
        for (const char* step : {"utilisation", "little", "challenge", "puzzle", "pools", "curve"}) {
            QVERIFY2(feedbackAt(step).startsWith("Well done."), step);
        }
    }
};

const bool releasedFilesTest = registered<ReleasedFilesTest>();

} // namespace ql::test

#include "released_files_test.moc"
