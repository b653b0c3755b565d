#include "core/course/profile.h"
#include "core/files/text_file.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

#include <QLockFile>
#include <QProcess>
#include <QTemporaryDir>

#include <future>

namespace ql::test {

class ProfileTest : public QObject {
    Q_OBJECT

    static void answer(Profile& profile, const QString& cell, const QString& text, const QString& step = "table") {
        profile.change([=](Progress& progress) {
            StepRecord record = progress.record({"backlog", step});
            record.answers[cell] = text;
            progress.setRecord({"backlog", step}, record);
        });
    }

    [[nodiscard]] Answers saved(const QString& name = "Ada", const QString& step = "table") const {
        return Profile(folder_->path(), name).progress().record({"backlog", step}).answers;
    }

    std::unique_ptr<QTemporaryDir> folder_;

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void readsFormatOne() {
        const Progress progress =
            Progress::fromJson("{\"format\": 1, \"name\": \"Ada\", \"last_lesson\": \"backlog\", \"lessons\": "
                               "{\"backlog\": {\"last_step\": \"table\", \"steps\":"
                               "{\"table\": {\"seen\": true, \"checked\": true, \"slipped\": true, \"solved\": false, "
                               "\"review\": true, \"hints\": 2,"
                               "\"variant\": \"00012\", \"code\": \"pass\", \"answers\": {\"1.backlog\": \"25\"}}}}}}");
        StepRecord expected{true, 1, {{"1.backlog", "25"}}, "pass", 2, true, true, false, true};
        expected.solution.emplace(); // Only that made a slip without a mistake.
        QVERIFY(progress.record(progress.lastPlace()) == expected);
        Progress copy("Ada");
        copy.setRecord({"backlog", "table"}, expected);
        copy.setLastPlace({"backlog", "table"});
        QCOMPARE(copy.toJson(), progress.toJson());
    }

    void anyNameIsAProfileOfItsOwn() {
        const QStringList names{"", "../x", "<b>", "=1+1", "CON", "Jiří", "王芳", QString(400, 'n')};
        for (const QString& name : names) {
            Profile profile(folder_->path(), name);
            answer(profile, "who", name);
        }
        for (const QString& name : names) {
            QCOMPARE(saved(name.toUpper().normalized(QString::NormalizationForm_D) + ' ').value("who", "?"), name);
        }
        QCOMPARE(Profile::namesIn(folder_->path()).size(), names.size());
    }

    void twoWindowsKeepEachOthersWork() {
        const auto work = [this](const QString& window) {
            Profile profile(folder_->path(), "Ada");
            for (int cell = 0; cell < 40; ++cell) {
                answer(profile, window + QString::number(cell), "25");
                profile.flush();
            }
            return eventually([&] { return profile.flush(); });
        };
        auto other = std::async(std::launch::async, work, "left");
        QVERIFY(work("right") && other.get());
        QCOMPARE(saved().size(), 80);
    }

    void keepsWorkOnAStepThatIsNoLongerInTheLesson() {
        Profile before(folder_->path(), "Ada");
        answer(before, "1.backlog", "25", "removed");
        QVERIFY(before.flush());
        Profile after(folder_->path(), "Ada");
        answer(after, "1.backlog", "26");
        QVERIFY(after.flush());
        QCOMPARE(saved("Ada", "removed").value("1.backlog"), "25");
    }

    void leavesADamagedOrNewerFileUntouched() {
        const QString path = Profile(folder_->path(), "Ada").path();
        for (const QByteArray contents : {"{\"format\": 1, \"name\": \"Ada\", \"less", "", "{\"format\": 3}",
                                          "{\"format\": 1, \"name\": \"Ada\", \"lessons\": {\"backlog\": [1]}}"}) {
            writeFile(path, contents);
            Profile profile(folder_->path(), "Ada");
            QCOMPARE(profile.damage().value().kind,
                     contents.contains('3') ? Problem::Kind::NewerFormat : Problem::Kind::Damaged);
            answer(profile, "last", contents);
            QVERIFY(profile.flush());
            QCOMPARE(readTextFile(path), contents);
            QCOMPARE(saved().value("last"), contents);
        }
    }

    void twoWindowsWithOtherNumbersKeepBothSetsOfAnswers() {
        Profile left(folder_->path(), "Ada");
        Profile right(folder_->path(), "Ada");
        left.change([](Progress& progress) {
            progress.setRecord({"backlog", "table"}, {.variant = 7, .answers = {{"1.done", "20"}}, .wasSolved = true});
        });
        QVERIFY(left.flush());
        answer(right, "1.done", "15");
        QVERIFY(right.flush());
        left.reload();
        QVERIFY(left.flush());
        const StepRecord both{.answers = {{"1.done", "15"}}, .wasSolved = true, .earlier = {{7, {{"1.done", "20"}}}}};
        QVERIFY(left.progress().record({"backlog", "table"}) == both);
    }

    void aFullDiskKeepsTheOldFileAndIsTriedAgain() {
        Profile profile(folder_->path(), "Ada");
        answer(profile, "1.backlog", "25");
        QVERIFY(profile.flush());
        const QString before = readTextFile(profile.path());
        for (const qint64 room : {qsizetype{0}, before.size() / 2, before.size() - 1}) {
            std::optional<FullDisk> disk(room);
            answer(profile, "1.backlog", "26");
            const bool isSaved = profile.flush();
            disk.reset();
            QVERIFY(!isSaved);
            QCOMPARE(profile.saveError().value().what(), qt_error_string(EFBIG));
            QCOMPARE(readTextFile(profile.path()), before);
        }
        QTRY_VERIFY_WITH_TIMEOUT(profile.isSaved() && !profile.saveError(), 30'000);
        QCOMPARE(saved().value("1.backlog"), "26");
    }

    void aPassingReadErrorForksAndForgetsNothing() {
        Profile open(folder_->path(), "Ada");
        answer(open, "before", "1");
        QVERIFY(open.flush());
        const QString path = open.path();
        QVERIFY(QFile::rename(path, path + ".away") && QFile::link(path, path)); // Not even root can read a circle.
        Profile started(folder_->path(), "Ada");
        answer(open, "in the open window", "2");
        answer(started, "in a new window", "3");
        QVERIFY(!open.flush() && !started.flush() && started.readError());
        QVERIFY(QFile::remove(path) && QFile::rename(path + ".away", path));
        QVERIFY(open.flush() && started.flush());
        QCOMPARE(saved().values(), QStringList({"1", "3", "2"}));
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files).size(), 1);
    }

    void workBesideADamagedFileJoinsItOnceItIsMended() {
        Profile profile(folder_->path(), "Ada");
        answer(profile, "before", "1");
        QVERIFY(profile.flush());
        const QString path = profile.path();
        const QByteArray whole = readTextFile(path).toUtf8();
        writeFile(path, whole.left(20));
        answer(profile, "during", "2");
        QVERIFY(profile.flush());
        writeFile(path, whole);
        QCOMPARE(saved().size(), 2);
        answer(profile, "later", "3");
        QVERIFY(profile.flush());
        QCOMPARE(Progress::fromJson(readTextFile(path).toUtf8()).record({"backlog", "table"}).answers.size(), 3);
        QCOMPARE(QDir(folder_->path()).entryList({"*.json"}).size(), 1);
    }

    /// Reading a pipe waits until somebody writes to it, like a network folder that hangs.
    void aFolderThatHangsHoldsUpNoChange() {
        Profile profile(folder_->path(), "Ada");
        QCOMPARE(QProcess::execute("mkfifo", {profile.path()}), 0);
        answer(profile, "0", "25");
        std::optional<OutputFile> server(profile.path()); // It opens once the saver is reading.
        for (int cell = 1; cell < 100; ++cell) {
            answer(profile, QString::number(cell), "25");
        }
        QVERIFY(!profile.flush(QDeadlineTimer(10)));
        QFile::remove(profile.path());
        server->write(Progress("Ada").toJson());
        server->commit();
        server.reset();
        QTRY_COMPARE_WITH_TIMEOUT(saved().size(), 100, 30'000);
    }

    void aLockThatIsHeldLosesNothing() {
        Profile profile(folder_->path(), "Ada");
        QLockFile lock(QString(profile.path()).replace(".json", ".lock"));
        QVERIFY(lock.lock());
        answer(profile, "1.backlog", "25");
        QTRY_VERIFY_WITH_TIMEOUT(profile.saveError(), 30'000);
        lock.unlock();
        QTRY_COMPARE_WITH_TIMEOUT(saved().value("1.backlog"), "25", 30'000);
    }

    /// The other half of the next test, in a process of its own.
    void savesUntilKilled() {
        const QString folder = qEnvironmentVariable("QUEUELAB_TEST_PROFILES");
        Profile profile(folder.isEmpty() ? folder_->path() : folder, "Ada");
        for (int count = 1; count == 1 || !folder.isEmpty(); ++count) {
            answer(profile, "count", QString::number(count));
            QVERIFY(eventually([&] { return profile.flush(); }));
            qInfo("saved %d.", count);
        }
    }

    void survivesBeingKilled() {
        for (int round = 1; round <= 8; ++round) {
            QProcess student;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QUEUELAB_TEST_PROFILES", folder_->path());
            student.setProcessEnvironment(environment);
            student.start(QCoreApplication::applicationFilePath(), {"profile_test", "savesUntilKilled"});
            QByteArray told;
            while (!told.contains("saved " + QByteArray::number(round * 3) + '.')) {
                QVERIFY(student.waitForReadyRead());
                told += student.readAll();
            }
            student.kill();
            QVERIFY(student.waitForFinished());
            QVERIFY(!Profile(folder_->path(), "Ada").damage());
            QVERIFY(saved().value("count").toInt() >= round * 3);
        }
    }

    void anExerciseStaysInTheReviewUntilItIsSolvedWithoutASlip() {
        StepRecord record;
        record.noteCheck(AnswerStatus::Open);
        QVERIFY(!record.needsReview);
        record.noteCheck(AnswerStatus::Mistaken);
        record.noteCheck(AnswerStatus::Solved);
        QVERIFY(record.needsReview && record.wasSolved);
        record.beginAfresh(7);
        QVERIFY(record.needsReview && record.wasSolved);
        record.noteCheck(AnswerStatus::Solved);
        QVERIFY(!record.needsReview);
    }
};

const bool profileTest = registered<ProfileTest>();

} // namespace ql::test

#include "profile_test.moc"
