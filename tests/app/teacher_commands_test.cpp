#include "core/course/lesson_file.h"
#include "core/files/text_file.h"
#include "tests/app/program.h"
#include "tests/ui/driver/app_driver.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QXmlStreamReader>

namespace ql::test {

class TeacherCommandsTest : public QObject {
    Q_OBJECT

    Program::Result call(const QString& arguments) { return Program(folder_->path(), arguments).finish(); }
    [[nodiscard]] QStringList filesIn(const char* name) const {
        return QDir(folder_->filePath(name)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    [[nodiscard]] QString pdfText(const QString& name) const { return textOfPdf(folder_->filePath("out/" + name)); }

    static QStringList captures(const QString& text, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

    /// Each question's type, and its texts joined.
    [[nodiscard]] QList<std::pair<QString, QString>> moodleQuestions() const {
        QXmlStreamReader xml(contentsOf(folder_->filePath("out/" + filesIn("out").filter(".xml").value(0))));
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

    std::unique_ptr<QTemporaryDir> folder_;

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void namesStayTextOnSheetsAndInsideTheFolder() {
        const QStringList names{"=1+1", "<b>", "../x", "Jiří", "王芳一行工人"};
        writeFile(folder_->filePath("třída 名单.txt"),
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(names.join("\r\n\r\n")));
        QCOMPARE(call("worksheet backlog --names \"třída 名单.txt\" -o out --lang cs").status, 0);
        const QStringList sheets = filesIn("out").filter("-sheet-");
        QCOMPARE(sheets.size(), names.size());
        QCOMPARE(filesIn(".").size(), 2);
        for (qsizetype index = 0; index < names.size(); ++index) {
            QVERIFY2(pdfText(sheets[index]).contains(names[index]) &&
                         pdfText("backlog-cs-key.pdf").contains(names[index]),
                     qPrintable(names[index]));
        }
        QVERIFY(pdfText(sheets[0]).contains("Nevyřízené zprávy"));

        writeFile(folder_->filePath("old.txt"), "Anna\nJi\xF8\xED");
        const Program::Result old = call("worksheet backlog --names old.txt -o other");
        QVERIFY(old.status == 2 && old.messages.startsWith("old.txt:2: This is not Unicode"));
    }

    void theKeyIsTheSheetsArithmetic() {
        call("worksheet backlog --variants 8 -o out");
        const QString key = pdfText("backlog-en-key.pdf");
        QSet<QString> tasks;
        for (const QString& file : filesIn("out").filter("-sheet-")) {
            const QString sheet = pdfText(file);
            const QString table = sheet.section("2 · Predict", 1).section("Draw the", 0, 0);
            const QStringList arrivals = captures(table, "\\n +\\d +(\\d+)(?=\\n)");
            const int rate = captures(table, "finishes (\\d+)").value(0).toInt();
            QVERIFY(arrivals.size() == 4 && !table.contains(u'\f'));
            QString rows;
            int backlog = 0;
            for (int minute = 0; minute < 4; ++minute) {
                const int done = std::min(rate, backlog + arrivals[minute].toInt());
                backlog += arrivals[minute].toInt() - done;
                rows += QString(" %1 %2 %3 %4").arg(minute + 1).arg(arrivals[minute]).arg(done).arg(backlog);
            }
            QVERIFY2(key.section("Answer key: " + captures(sheet, "and type (\\w+)").value(0), 1)
                         .section("6 · ", 0, 0)
                         .simplified()
                         .contains(rows),
                     qPrintable(rows));
            tasks << rows;
        }
        QCOMPARE(tasks.size(), 8);
    }

    void neighboursGetTheOptionsInOtherOrders() {
        call("worksheet why-a-queue --variants 8 -o out");
        QSet<QStringList> orders;
        for (const QString& file : filesIn("out").filter("-sheet-")) {
            const QStringList options = captures(pdfText(file), "(has waited longest|came in last|picked by chance)");
            QCOMPARE(options.size(), 3);
            orders << options;
        }
        QVERIFY(orders.size() >= 3);
    }

    void everyLessonPrintsInEveryLanguageWithAGuide() {
        for (const Lesson& lesson : readCourse(builtInLessons)) {
            for (const Language& language : languages) {
                QCOMPARE(call(QString("worksheet %1 --lang %2 -o out").arg(lesson.id, language.code)).status, 0);
                const QString text =
                    pdfText(QString("%1-%2-sheet-01.pdf").arg(lesson.id, language.code)).simplified().remove(u' ');
                QVERIFY2(text.contains(lesson.text(language.code, {}, "goal").simplified().remove(u' ')),
                         qPrintable(lesson.id + language.code));
                QVERIFY(!text.contains("**") && lesson.guides.value(language.code).count("###") == 3);
            }
        }
    }

    void replacesNothingUnasked() {
        QDir(folder_->path()).mkdir("out");
        writeFile(folder_->filePath("out/backlog-en-key.pdf"), "mine");
        QCOMPARE(call("worksheet backlog -o out").status, 2);
        QVERIFY(filesIn("out").size() == 1 && contentsOf(folder_->filePath("out/backlog-en-key.pdf")) == "mine");
        QCOMPARE(call("worksheet backlog -o out --force").status, 0);

        Program large(folder_->path(), "worksheet backlog --variants 1000 -o large");
        QVERIFY(eventually([this] { return !filesIn("large").isEmpty(); }));
        large.terminate();
        QCOMPARE(large.finish().status, 1);
        QCOMPARE(filesIn("large"), QStringList{});
    }

    void moodleGetsTheSameVariantsInCategories() {
        call("worksheet backlog --variants 3 -o out");
        call("worksheet backlog --variants 3 -o out --format moodle");
        const auto questions = moodleQuestions();
        QCOMPARE(std::ranges::count(questions, "category", &std::pair<QString, QString>::first), 8);
        QCOMPARE(questions.size(), 8 + 4 * 3 + 4);
        QVERIFY(questions[2].second.startsWith(
            "2 · Predict the backlog · " + captures(pdfText("backlog-en-sheet-02.pdf"), "and type (\\w+)").value(0)));
        for (const auto& [type, text] : questions) {
            const QStringList gaps = captures(text, "\\{1:(?:NUMERICAL|MULTICHOICE_VS):([^}]+)\\}");
            QVERIFY(gaps.size() == text.count(u'{') && gaps.isEmpty() == (type == "category"));
            QVERIFY(std::ranges::all_of(gaps, [](const QString& gap) { return (u'~' + gap).count("~=") == 1; }));
        }
    }

    void aTeachersTextStaysTextInMoodle() {
        const QDir own(folder_->filePath("own"));
        own.mkpath(".");
        writeFile(own.filePath("lesson.toml"), "[scenario.s]\n[[step]]\nid = 'q'\nscenario = 's'\nexercise = {kind = "
                                               "'choice', options = ['a', 'b'], answer = 'b'}");
        writeFile(own.filePath("de.md"),
                  "# A/B\n@goal g\n## q: Q\n<script> `{1:NUMERICAL:=1}`\n@a =1~2\n@a.why x#y}\n@b <i>&\n@b.why ja");
        QCOMPARE(call("worksheet own --format moodle -o out").messages, "");
        const auto questions = moodleQuestions();
        QCOMPARE(questions.at(0).second, "$course$/top/QueueLab/A//B/1 · Q\n");
        QCOMPARE(questions.at(1).second.section(u'\n', 1, 1),
                 "<p>&lt;script&gt; <code>&#123;1:NUMERICAL:=1}</code></p>"
                 "{1:MULTICHOICE_VS:%0%&\\#61;1&\\#126;2#x&\\#35;y&\\#125;~=&\\#60;i&\\#62;&\\#38;#ja}");
    }
};

const bool teacherCommandsTest = registered<TeacherCommandsTest>();

} // namespace ql::test

#include "teacher_commands_test.moc"
