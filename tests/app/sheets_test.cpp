#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "core/teaching/school_class.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"
#include "tests/ui/driver/app_driver.h"
#include "ui/documents/handouts.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QXmlStreamReader>

namespace ql::test {

class SheetsTest : public QObject {
    Q_OBJECT

    Program::Result call(const QString& arguments) {
        return Program(folder_->path(), arguments, {{"XDG_CONFIG_HOME", data_->path()}}).finish();
    }
    [[nodiscard]] QStringList filesIn(const char* name) const {
        return QDir(folder_->filePath(name)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    [[nodiscard]] QString pathOf(const QString& name) const { return folder_->filePath("out/" + name); }
    [[nodiscard]] QString pdfText(const QString& name) const { return textOfPdf(pathOf(name)); }

    static QStringList captures(const QString& text, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    /// Each question's type, and its texts joined.
    [[nodiscard]] QList<std::pair<QString, QString>> moodleQuestions(const QString& file) const {
        QXmlStreamReader xml(contentsOf(pathOf(file)));
        QList<std::pair<QString, QString>> questions;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"question") {
                questions.append({xml.attributes().value("type").toString(), {}});
            } else if (xml.isStartElement() && xml.name() == u"text") {
                questions.back().second += xml.readElementText() + u'\n';
            }
        }
        return xml.hasError() ? decltype(questions){} : questions;
    }

    void writeOwnLesson(const QByteArray& texts) const {
        const QDir own(folder_->filePath("own"));
        own.mkpath(".");
        writeFile(own.filePath("lesson.toml"), "[scenario.s]\n[[step]]\nid = 'q'\nscenario = 's'\nexercise = {kind = "
                                               "'choice', options = ['a', 'b'], answer = 'b'}");
        writeFile(own.filePath("de.md"), texts);
    }

    /// The lines of the key's row that holds `name`, for a table of two columns.
    static QString rowOfKey(const QString& key, const QString& name) {
        const QStringList lines = key.split(u'\n', Qt::SkipEmptyParts);
        const qsizetype middle = lines.indexOf(lines.filter(name).value(0));
        return lines.mid(middle - 1, 3).join(u' ').simplified();
    }

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<QTemporaryDir> data_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        data_ = std::make_unique<QTemporaryDir>();
    }

    void namesStayTextOnSheetsAndInsideTheFolder() {
        const QStringList names{"=1+1", "<b>", "../x", "Jiří", "王芳一行工人"};
        writeFile(folder_->filePath("třída 名单.txt"),
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(names.join("\r\n\r\n")));
        QCOMPARE(call("worksheet backlog --names \"třída 名单.txt\" -o out --lang cs --title <i>/x").status, 0);
        const QStringList sheets = filesIn("out").filter("-sheet-");
        QCOMPARE(sheets.size(), names.size());
        QCOMPARE(filesIn(".").size(), 2);
        const QString key = pdfText("_i__x-cs-key.pdf");
        for (qsizetype index = 0; index < names.size(); ++index) {
            QVERIFY2(pdfText(sheets[index]).contains(names[index]) && key.contains(names[index]),
                     qPrintable(names[index]));
        }
        QVERIFY(pdfText(sheets[0]).contains("Nevyřízené") && key.contains("<i>/x"));

        writeFile(folder_->filePath("old.txt"), "Anna\nJi\xF8\xED");
        const Program::Result old = call("worksheet backlog --names old.txt -o other");
        QVERIFY(old.status == 2 && old.messages.startsWith("old.txt:2: This is not Unicode"));
    }

    void aStoredClassGetsSheetsByNameAloneAndKeepsItsCodes() {
        writeFile(folder_->filePath("list.csv"), "Name;Vorname;E-Mail\nNovák;Jan;a@b.cz\nNovák;Jan;c@b.cz\n;;\n");
        QCOMPARE(call("class --names list.csv --columns 1,2").out, "Novák Jan\nNovák Jan\n");
        QCOMPARE(call("class 3.A --names list.csv").out, "Jan Novák\nJan Novák\n");
        QCOMPARE(call("class 3.a --names list.csv").status, 2);
        QCOMPARE(call("worksheet backlog --class 3.a -o out").status, 0);
        const QString second = pdfText("backlog-en-sheet-02-Jan Novák.pdf");
        const ClassStore store(data_->filePath("QueueLab/classes"));
        const QList<Handout> given = store.find("3.A").value_or(SchoolClass{}).codesGiven("backlog");
        QVERIFY(given.size() == 2 && second.contains(variantCode(given[1].variant)) && !second.contains(u'@'));
        QCOMPARE(call("class").out, "3.A\n");
        QCOMPARE(call("class 3.A --delete").status, 0);
        QVERIFY(store.names().isEmpty() && call("worksheet backlog --class 3.A -o other").status == 2);
    }

    void theKeyIsTheSheetsArithmeticAndLetters() {
        call("worksheet backlog --variants 6 --exercises table,overload -o out");
        const QString key = pdfText("backlog-en-key.pdf");
        QSet<QStringList> tasks;
        for (const QString& file : filesIn("out").filter("-sheet-")) {
            const QString sheet = pdfText(file);
            const int rate = captures(sheet, "finishes (\\d+)").value(0).toInt();
            const QString code = captures(sheet, "under (\\w{5})").value(0);
            QStringList done;
            QStringList backlogs;
            int backlog = 0;
            for (const QString& arrivals : captures(sheet, "\\n {1,12}[1-4] {3,25}(\\d+)")) {
                done << QString::number(std::min(rate, backlog + arrivals.toInt()));
                backlog += arrivals.toInt() - done.back().toInt();
                backlogs << QString::number(backlog);
            }
            const QString row = rowOfKey(key, code);
            QVERIFY2(done.size() == 4 && row.contains("Done: " + done.join(u" · ")) &&
                         row.contains("Backlog: " + backlogs.join(u" · ")),
                     qPrintable(row));
            QCOMPARE(captures(row, " ([A-C])\\b"), captures(sheet, "([A-C]) +It grows at the same pace"));
            tasks << backlogs;
        }
        QCOMPARE(tasks.size(), 6);
    }

    void aTestIsNumberedInSequenceAndOpensNothing() {
        call("worksheet backlog -o out");
        QVERIFY(pdfText("backlog-en-sheet-01.pdf").simplified().contains("with one line for each row"));
        QVERIFY(pdfText("backlog-en-key.pdf").simplified().contains("Minute 1: 0 + "));
        QCOMPARE(call("worksheet backlog redis --exercises permits=5,backlog/check,table=2 --test --minutes 45 --set 1 "
                      "-o out")
                     .status,
                 0);
        const QString test = pdfText("queuelab-test-en-sheet-01.pdf");
        QCOMPARE(captures(test.simplified(), "Exercise (\\d \\d+) points"), QStringList({"1 5", "2 4", "3 2"}));
        QVERIFY(test.contains("45 minutes") && test.contains("/ 11") && test.contains("Delivery app"));
        const auto codesIn = [](const QString& text) {
            QStringList codes = captures(text, "\\b([0-9A-Z]{5})\\b");
            codes.removeIf([](const QString& word) { return !parseVariantCode(word); });
            return codes;
        };
        const QStringList codes = codesIn(pdfText("queuelab-test-en-key.pdf"));
        QVERIFY(codes.size() == 1 && codesIn(test).isEmpty() && !test.contains("Predict the backlog"));
        call("worksheet backlog --test --set 1 -o out");
        QVERIFY(codesIn(pdfText("backlog-test-en-key.pdf")) != codesIn(pdfText("backlog-en-key.pdf")));
        QVERIFY(
            call("worksheet backlog redis --exercises check -o other").messages.contains("backlog/check, redis/check"));
    }

    void aTestHasARandomSetThatWritesItAgain() {
        const QString test = "worksheet backlog --exercises table --test --format moodle --force -o out";
        const auto questions = [this] { return contentsOf(pathOf(filesIn("out").value(0))); };
        const QString set = captures(call(test).messages, "--set (\\d{9})").value(0);
        const auto first = questions();
        QVERIFY(!set.isEmpty() && !call(test).messages.contains(set));
        QCOMPARE(call(test + " --set " + set).messages, "");
        QCOMPARE(questions(), first);
    }

    void nothingOnPaperOrInMoodleSpeaksOfTheWindow_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("words");
        QTest::newRow("en")
            << "en"
            << R"(\b(press|click|play|run it|run the|(the|your|this) run|stage|hint|next step|try it)\b)";
        QTest::newRow("de")
            << "de"
            << R"(\b(drücken|klicken|starten Sie|führen Sie|probieren|(der|den|Ihr|Ihrem|diesem) Lauf|Bühne|Tipp|nächste Schritt)\b|„Start“)";
        QTest::newRow("cs") << "cs" << R"(tiskn|klikn|spusť|spustit|vyzkouš|\bběhu?\b|scén|nápověd|další krok)";
        QTest::newRow("zh") << "zh" << "播放|点击|请按[^分]|请运行|再运行|本次运行|舞台|看看提示|动手试|下一步";
    }

    void nothingOnPaperOrInMoodleSpeaksOfTheWindow() {
        QFETCH(const QString, language);
        QFETCH(const QString, words);
        const QRegularExpression forbidden(words + R"(|\*\*|\{[a-z]\w*[.}])",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::UseUnicodePropertiesOption);
        QStringList ids;
        for (const Lesson& lesson : readCourse(builtInLessons)) {
            ids << lesson.id;
            QVERIFY(exercisesOnPaper(lesson).size() >= 5 && lesson.guides.value(language).count("###") == 3);
        }
        const QString command = QString("worksheet %1 --lang %2 -o out").arg(ids.join(u' '), language);
        QCOMPARE(call(command).status + call(command + " --format moodle").status, 0);
        QString all = pdfText("queuelab-" + language + "-sheet-01.pdf") + pdfText("queuelab-" + language + "-key.pdf");
        const auto questions = moodleQuestions("queuelab-" + language + "-moodle.xml");
        QVERIFY(all.contains("lrem") && questions.size() > 100);
        for (const auto& [type, text] : questions) {
            all += text;
        }
        all = all.remove("queuelab:{demo}").simplified();
        QStringList found;
        for (const auto& match : forbidden.globalMatch(language == u"zh" ? all.remove(u' ') : all)) {
            found << all.mid(match.capturedStart() - 30, 70);
        }
        QVERIFY2(found.isEmpty(), qPrintable(found.join(u'\n')));
    }

    void theBacklogLessonTakesTwoPagesInEveryLanguage() {
        for (const Language& language : languages) {
            QCOMPARE(call(QString("worksheet backlog --lang %1 -o out").arg(language.code)).status, 0);
            QCOMPARE(pdfText(QString("backlog-%1-sheet-01.pdf").arg(language.code)).count(u'\f'), 2);
        }
    }

    void replacesNothingUnasked() {
        QDir(folder_->path()).mkdir("out");
        writeFile(pathOf("backlog-en-key.pdf"), "mine");
        QCOMPARE(call("worksheet backlog -o out").status, 2);
        QVERIFY(filesIn("out").size() == 1 && contentsOf(pathOf("backlog-en-key.pdf")) == "mine");
        QCOMPARE(call("worksheet backlog -o out --force").status, 0);

        Program large(folder_->path(), "worksheet backlog --variants 1000 -o large");
        QVERIFY(eventually([this] { return !filesIn("large").isEmpty(); }));
        large.terminate();
        QCOMPARE(large.finish().status, 1);
        QCOMPARE(filesIn("large"), QStringList{});
    }

    void aNewSetRemovesOnlyOurOlderSheets() {
        call("worksheet backlog --variants 3 --solutions -o out");
        QVERIFY(pdfText("backlog-en-solutions.pdf").contains("Solutions"));
        QFile::copy(pathOf("backlog-en-sheet-02.pdf"), pathOf("backlog-en-sheet-02-copy.pdf"));
        writeFile(pathOf("backlog-en-sheet-03.pdf"),
                  contentsOf(pathOf("backlog-en-sheet-03.pdf")) + "a comment\n%%EOF");
        writeFile(pathOf("backlog-en-sheet-04.pdf"), "mine");
        QCOMPARE(call("worksheet backlog -o out --force").status, 0);
        QCOMPARE(filesIn("out").join(u' ').remove("backlog-en-").remove(".pdf"),
                 "all-sheets key sheet-01 sheet-02-copy sheet-03 sheet-04");
    }

    void moodleGetsTheSameVariantsInCategories() {
        call("worksheet backlog --variants 3 -o out");
        call("worksheet backlog --variants 3 -o out --format moodle");
        const auto questions = moodleQuestions("backlog-en-moodle.xml");
        QCOMPARE(std::ranges::count(questions, "category", &std::pair<QString, QString>::first), 8);
        QCOMPARE(questions.size(), 8 + 4 * 3 + 4);
        QVERIFY(questions[2].second.startsWith(
            "1 · Predict the backlog · " + captures(pdfText("backlog-en-sheet-02.pdf"), "under (\\w{5})").value(0)));
        for (const auto& [type, text] : questions) {
            const QStringList gaps = captures(text, "\\{1:(?:NUMERICAL|MULTICHOICE_VS):([^}]+)\\}");
            QVERIFY(gaps.size() == text.count(u'{') && gaps.isEmpty() == (type == "category"));
            QVERIFY(std::ranges::all_of(gaps, [](const QString& gap) { return (u'~' + gap).count("~=") == 1; }));
        }
    }

    void moodleSaysHowToTypeAndWeighsItsGaps() {
        call("worksheet utilisation --exercises load=11,little -o out --format moodle");
        const auto questions = moodleQuestions("utilisation-en-moodle.xml");
        const QString load = questions.at(1).second;
        QCOMPARE(captures(load, "\\{(\\d):").join(u' '), "1 1 2 1 1 2 1 2");
        QCOMPARE(captures(load, "NUMERICAL:=(\\d+):").size(), 8);
        QVERIFY(load.contains("For 82 per cent") && !load.contains("decimals") &&
                questions.at(3).second.contains("2,5"));
    }

    void moodleFilesStayUnderTheUploadLimit() {
        QCOMPARE(call("worksheet backlog --exercises table --variants 600 -o out --format moodle").status, 0);
        qsizetype variants = 0;
        QVERIFY(filesIn("out").size() > 1);
        for (const QString& file : filesIn("out")) {
            const auto questions = moodleQuestions(file);
            QVERIFY(QFileInfo(pathOf(file)).size() < 2'000'000 && questions.value(0).first == "category");
            variants += questions.size() - 1;
        }
        QCOMPARE(variants, 600);
        QCOMPARE(call("worksheet backlog -o out --format moodle --force").status, 0);
        QCOMPARE(filesIn("out"), {"backlog-en-moodle.xml"});
    }

    void aTeachersTextStaysTextInMoodle() {
        writeOwnLesson("# A/B\n@goal g\n## q: Q<1\n<script> `{1:NUMERICAL:=1} f(n) $$ :-P`\n@a =1~2\n@a.why x#y}\n@b "
                       "<i>&\n@b.why (y)");
        QCOMPARE(call("worksheet own --format moodle -o out").messages, "");
        const auto questions = moodleQuestions("own-en-moodle.xml");
        QCOMPARE(questions.at(0).second, "top/QueueLab/A//B/1 · Q‹1\n");
        QCOMPARE(questions.at(1).second.section(u'\n', 1, 2),
                 "<p>&lt;script&gt; <code>&#123;1:NUMERICAL:=1} f&#40;n&#41; &#36;&#36; :&#45;P</code></p>"
                 "{1:MULTICHOICE_VS:%0%&\\#61;1&\\#126;2#x&\\#35;y&\\#125;~=&\\#60;i&\\#62;&\\#38;#&\\#40;y&\\#41;}\n"
                 "<p>&#40;y&#41;</p>");
    }

    void anOwnLessonHasItsNounsAndItsWordingForPaper() {
        writeOwnLesson(
            "# Druck\n@goal g\n@noun.workers Drucker\n## q: Q\nLos!\n@sheet.text Welche?\n@a A\n@a.why n\n@b "
            "B\n@b.why j");
        QCOMPARE(call("worksheet backlog own --exercises burst,q -o out").messages, "");
        const QString sheet = pdfText("queuelab-en-sheet-01.pdf");
        QVERIFY(sheet.contains("Drucker") && sheet.contains(QRegularExpression("2 ?· ?Q")) &&
                sheet.contains("Welche?") && !sheet.contains("Los!"));
    }
};

const bool sheetsTest = registered<SheetsTest>();

} // namespace ql::test

#include "sheets_test.moc"
