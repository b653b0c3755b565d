#include "core/course/lesson_file.h"
#include "core/files/file_batch.h"
#include "core/files/scenario_file.h"
#include "core/files/settings_file.h"
#include "core/files/text_file.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QOperatingSystemVersion>
#include <QProcess>
#include <QSettings>

namespace ql::test {

class OutputFileTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString at(const QString& name) const { return folder_->filePath(name); }
    [[nodiscard]] QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }
    static QString failureOf(qint64 room, const std::function<void()>& write) {
        try {
            const FullDisk disk(room);
            write();
        } catch (const WriteError& error) {
            return QFileInfo(error.path()).fileName() + ": " + error.what();
        }
        return {};
    }
    void writeBatch(const QStringList& names, const QByteArray& contents) const {
        FileBatch batch(folder_->path());
        for (const QString& name : names) {
            batch.add(name, name == names.back() ? contents : QByteArray());
        }
        batch.commit();
    }

    std::unique_ptr<QTemporaryDir> folder_;

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void aFailedWriteLeavesTheOldFile() {
        const QList<std::function<void()>> writers{[this] { writeFile(at("file"), "small"); },
                                                   [this] { writeFile(at("file"), QByteArray(100'000, 'x')); },
                                                   [this] { writeScenario(at("file"), parseScenario("minutes = 3")); },
                                                   [this] { changeSettingsFile(at("file"), {{"theme", "dark"}}); },
                                                   [this] { writeBatch({"first", "file"}, "last of the batch"); }};
        for (const auto& write : writers) {
            writeFile(at("file"), "old=1");
            write();
            const qint64 size = QFileInfo(at("file")).size();
            QFile::remove(at("first"));
            writeFile(at("file"), "old=1");
            for (const qint64 room : {qint64{0}, size / 2, size - 1}) {
                QCOMPARE(failureOf(room, write), "file: " + qt_error_string(EFBIG));
                QCOMPARE(readTextFile(at("file")), "old=1");
                QCOMPARE(files(), {"file"});
            }
            QCOMPARE(failureOf(size, write), "");
        }
    }

    void aFailedWriteLeavesNothingNew() {
        const Lesson lesson = readLesson(QUEUELAB_SOURCE_DIR "/lessons/backlog");
        const qint64 size = QFileInfo(lesson.folder + "/en.md").size();
        for (const qint64 room : {qint64{0}, size / 2, size - 1}) {
            QVERIFY(!failureOf(room, [&] { copyLesson(lesson, "en", at("new/lesson")); }).isEmpty());
            QVERIFY(!failureOf(room, [&] { writeNewFile(at("invoice"), QByteArray(size, 'x')); }).isEmpty());
            QCOMPARE(files(), {});
        }
    }

    void aBatchThatFailsAtItsEndIsTakenBack() {
        writeFile(at("a"), "old");
        {
            FileBatch batch(folder_->path());
            for (const char* name : {"a", "b", "c"}) {
                batch.add(name, "new");
            }
            QDir().mkpath(at("c/in the way"));
            QVERIFY_THROWS_EXCEPTION(WriteError, batch.commit());
        }
        QCOMPARE(readTextFile(at("a")), "old");
        QCOMPARE(files(), QStringList({"a", "c"}));
    }

    void linksAndPermissionsSurvive() {
        QDir().mkpath(at("elsewhere"));
        QVERIFY(QFile::link("elsewhere/real", at("link")));
        writeFile(at("link"), "through a link to nothing");
        QFile::setPermissions(at("link"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QFile::Permissions permissions = QFile::permissions(at("link"));
        writeFile(at("link"), "alone");
        QCOMPARE(readTextFile(at("elsewhere/real")), "alone");
        writeBatch({"link"}, "in a batch");
        QCOMPARE(readTextFile(at("elsewhere/real")), "in a batch");
        QVERIFY(QFileInfo(at("link")).isSymLink());
        QCOMPARE(QFile::permissions(at("elsewhere/real")), permissions);
        QVERIFY(QFile::link("circle", at("circle")));
        QVERIFY_THROWS_EXCEPTION(WriteError, writeFile(at("circle"), "x"));
    }

    void aPipeGetsItsContentsBeforeTheEnd() {
        QCOMPARE(QProcess::execute("mkfifo", {at("pipe")}), 0);
        QProcess reader;
        reader.start("cat", {at("pipe")});
        {
            OutputFile file(at("pipe"));
            file.write(QByteArray(20'000, 'x'));
            QVERIFY(reader.waitForReadyRead());
            file.commit();
        }
        QVERIFY(reader.waitForFinished());
        QCOMPARE(reader.readAll().size(), 20'000);
        QVERIFY(!QFileInfo(at("pipe")).isFile());
    }

    void noNameThatItMakesIsADevice() {
        for (const auto& [text, name] : {std::pair{"Con", "Con_"},
                                         {"nul.txt", "nul_.txt"},
                                         {"AUX .b", "AUX_ .b"},
                                         {"com1", "com1_"},
                                         {"LPT²", "LPT²_"},
                                         {"Conrad", "Conrad"},
                                         {"Ana Con", "Ana Con"},
                                         {"COM10", "COM10"}}) {
            QCOMPARE(safeInFileName(text), name);
        }
    }

    void namesWhatOnlyWindowsRefuses() {
        if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows) {
            QSKIP("Other systems replace an open file, and reserve no names.");
        }
        const auto obstacleOf = [](const std::function<void()>& write) {
            try {
                write();
            } catch (const WriteError& error) {
                return error.obstacle();
            }
            return WriteError::Obstacle::None;
        };
        QCOMPARE(obstacleOf([this] { writeFile(at("aux.csv"), "new"); }), WriteError::Obstacle::ReservedName);
        writeFile("NUL", "thrown away");

        writeFile(at("známky 成绩.csv"), "old");
        QFile inExcel(at("známky 成绩.csv"));
        QVERIFY(inExcel.open(QIODevice::ReadWrite));
        QCOMPARE(obstacleOf([&] { writeFile(inExcel.fileName(), "new"); }), WriteError::Obstacle::HeldOpen);
        QCOMPARE(obstacleOf([this] { writeBatch({"a", "známky 成绩.csv"}, "new"); }), WriteError::Obstacle::HeldOpen);
        QCOMPARE(readTextFile(inExcel.fileName()), "old");
        QCOMPARE(files(), {"známky 成绩.csv"});
        inExcel.close();
        writeBatch({"známky 成绩.csv"}, "new");
        QCOMPARE(readTextFile(inExcel.fileName()), "new");
    }

    void settingsComeBackAsTheyWereGiven() {
        const QStringList texts{"de", "cs", "", " a, b; \"c\" = \\n\n", "@Variant(x)", "@@", "王芳", "C:\\x41\\new"};
        changeSettingsFile(at("ini"), {{"list", texts}});
        for (const QString& text : texts) {
            changeSettingsFile(at("ini"), {{"text", text}});
            QCOMPARE(QSettings(at("ini"), QSettings::IniFormat).value("text").toString(), text);
        }
        QCOMPARE(QSettings(at("ini"), QSettings::IniFormat).value("list").toStringList(), texts);
    }
};

const bool outputFileTest = registered<OutputFileTest>();

} // namespace ql::test

#include "output_file_test.moc"
