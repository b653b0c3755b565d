#include "core/course/progress.h"
#include "core/files/text_file.h"
#include "tests/app/program.h"
#include "tests/support/full_disk.h"
#include "tests/ui/course/student.h"
#include "ui/preferences/preferences.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>

namespace ql::test {

/// Every command and every part of the window that writes, with writes that really fail.
class FullDiskTest : public QObject {
    Q_OBJECT

    static QMap<QString, QByteArray> everythingIn(const QString& folder) {
        QMap<QString, QByteArray> found;
        for (QDirIterator entry(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                                QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QString path = entry.next();
            found[path] = contentsOf(path);
        }
        return found;
    }

    static QString dismissMessage(AppDriver& app) {
        auto& box = app.find<QMessageBox>();
        QString text = box.text();
        box.accept();
        return text;
    }

private slots:
    void aCommandFailsAndLeavesTheOldFiles_data() {
        QTest::addColumn<QString>("command");
        // Dates and ids make some files differ by a few bytes from run to run.
        QTest::addColumn<int>("slack");
        QTest::newRow("events") << "run s.toml --events out/e.jsonl" << 1;
        QTest::newRow("live events") << "run s.toml --engine live --speed max --events out/e.jsonl" << 500;
        QTest::newRow("invoices") << "run one.toml --invoices out" << 20;
        QTest::newRow("screenshot") << "screenshot --size 320x200 -o out/s.png" << 200;
        QTest::newRow("marks") << "grade in --force -o out/m.xlsx" << 20;
        QTest::newRow("worksheets") << "worksheet backlog --variants 2 --force -o out" << 200;
        QTest::newRow("moodle") << "worksheet backlog --format moodle --force -o out" << 1;
    }

    void aCommandFailsAndLeavesTheOldFiles() {
        QFETCH(const QString, command);
        QFETCH(const int, slack);
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("out");
        QDir(folder.path()).mkdir("in");
        writeFile(folder.filePath("s.toml"), "orders.waiting = 100");
        writeFile(folder.filePath("one.toml"), "orders.waiting = 1");
        writeFile(folder.filePath("in/a.queuelab"), Progress({}).toHandIn("Ada"));
        QCOMPARE(Program(folder.path(), command).finish().status, 0);
        qint64 size = 0;
        for (const QFileInfo& file : QDir(folder.filePath("out")).entryInfoList(QDir::Files)) {
            size = std::max(size, file.size());
            writeFile(file.filePath(), "old");
        }
        const auto before = everythingIn(folder.filePath("out"));
        for (const qint64 room : {qint64{0}, size / 2, size - slack}) {
            std::optional<FullDisk> disk(room);
            Program program(folder.path(), command);
            disk.reset();
            const Program::Result result = program.finish();
            QCOMPARE(result.status, 1);
            QVERIFY2(
                result.messages.contains(QRegularExpression("cannot be written: (File too large|There is no room)")),
                qPrintable(result.messages));
            QCOMPARE(everythingIn(folder.filePath("out")), before);
        }
    }

    /// Its sheets are larger before they are packed than the file is.
    void aMarkSheetIsNeverPackedFromCutParts() {
        const QTemporaryDir folder;
        for (int student = 0; student < 500; ++student) {
            writeFile(folder.filePath(QString::number(student)), Progress({}).toHandIn(QString::number(student)));
        }
        std::optional<FullDisk> disk(30'000);
        Program program(folder.path(), "grade . -o m.xlsx");
        disk.reset();
        QCOMPARE(program.finish().status, 1);
        QVERIFY(!QFileInfo::exists(folder.filePath("m.xlsx")));
    }

    void standardOutputStreamsOrFails() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("s.toml"), "orders.waiting = 1");
        const auto intoFile = [&folder](const QString& arguments) {
            QProcess program;
            program.setWorkingDirectory(folder.path());
            program.setStandardOutputFile(folder.filePath("out"));
            program.start(QUEUELAB_PROGRAM, QProcess::splitCommand(arguments));
            return program.waitForFinished() ? program.exitCode() : -1;
        };
        QCOMPARE(intoFile("run s.toml --format csv --events /dev/stdout"), 0);
        const QByteArray both = contentsOf(folder.filePath("out"));
        QVERIFY(both.startsWith("{\"t\": 0") && both.endsWith("}\nminute,new,done,backlog\n1,0,1,0\n"));
        for (const char* arguments :
             {"run s.toml", "check s.toml", "sweep s.toml --vary workers.count=1..2", "--help"}) {
            std::optional<FullDisk> disk(3);
            const int status = intoFile(arguments);
            disk.reset();
            QCOMPARE(status, 1);
        }
    }

    void theWindowSaysThatAFileWasNotSaved() {
        AppDriver app("orders.waiting = 3");
        app.playToTheEnd();
        for (const char* entry :
             {"save", "chart.png", "chart.svg", "stage.png", "stage.svg", "table.csv", "invoice.pdf"}) {
            app.choose("scenario", entry);
            const qint64 size = QFileInfo(app.answerFileDialog("whole." + QString(entry))).size();
            for (const qint64 room : {qint64{0}, size / 2, size * 9 / 10}) {
                app.choose("scenario", entry);
                std::optional<FullDisk> disk(room);
                const QString path = app.answerFileDialog("cut." + QString(entry));
                disk.reset();
                QVERIFY(dismissMessage(app).startsWith("The file was not saved."));
                QVERIFY(!QFileInfo::exists(path));
            }
        }
    }

    void aChoiceThatCannotBeSavedHoldsAndKeepsTheOthers() {
        AppDriver app;
        preferences::rememberProfile("Ada");
        const QString path = QFileInfo(preferences::profileFolder()).dir().filePath("preferences.ini");
        const QByteArray before = contentsOf(path);
        std::optional<FullDisk> disk(10);
        app.choose("language", "de");
        disk.reset();
        QVERIFY(dismissMessage(app).contains("preferences.ini"));
        QCOMPARE(contentsOf(path), before);
        QCOMPARE(preferences::language().code, "de");
        preferences::rememberProfile({});
        QVERIFY(contentsOf(path).contains("language=\"de\""));
    }

    void answersThatCannotBeSavedAreKeptInACopy() {
        QByteArray copy;
        {
            Student student;
            writeFile(preferences::profileFolder(), "a file where the folder should be");
            student.goTo("backlog", "table");
            student.typeInto("1.done", "15");
            QVERIFY(!student.window->close());
            student.click("proceed", "unsavedProgress");
            copy = contentsOf(student.answerFileDialog("copy.queuelab"));
            AppDriver::waitFor([&] { return !student.window->isVisible(); });
        }
        QFile::remove(preferences::profileFolder());
        Student later;
        writeFile(later.folder.filePath("copy.queuelab"), copy);
        later.choose("profile", "Add progress from a file…");
        later.answerFileDialog("copy.queuelab");
        later.goTo("backlog", "table");
        QCOMPARE(later.find<QLineEdit>("1.done").text(), "15");
    }

    void theWindowClosesOnceTheAnswersAreSaved() {
        Student student;
        writeFile(preferences::profileFolder(), "a file where the folder should be");
        student.goTo("backlog", "table");
        QVERIFY(!student.window->close());
        QFile::remove(preferences::profileFolder());
        AppDriver::waitFor([&] { return !student.window->isVisible(); });
        QCOMPARE(Profile(preferences::profileFolder(), {}).progress().lastPlace().step, "table");
    }
};

const bool fullDiskTest = registered<FullDiskTest>();

} // namespace ql::test

#include "full_disk_test.moc"
