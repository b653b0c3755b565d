#include "core/course/profile.h"
#include "tests/support/suite.h"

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
        const StepRecord expected{true, 1, {{"1.backlog", "25"}}, "pass", 2, true, true, false, true};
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
            }
            return eventually([&] { // A window that was kept waiting for the lock saves with its next change.
                answer(profile, window + "0", "25");
                return !profile.saveError();
            });
        };
        auto other = std::async(std::launch::async, work, "left");
        QVERIFY(work("right") && other.get());
        QCOMPARE(saved().size(), 80);
    }

    void keepsWorkOnAStepThatIsNoLongerInTheLesson() {
        Profile before(folder_->path(), "Ada");
        answer(before, "1.backlog", "25", "removed");
        Profile after(folder_->path(), "Ada");
        answer(after, "1.backlog", "26");
        QCOMPARE(saved("Ada", "removed").value("1.backlog"), "25");
    }

    void leavesADamagedOrNewerFileUntouched() {
        const QString path = Profile(folder_->path(), "Ada").path();
        for (const QByteArray contents : {"{\"format\": 1, \"name\": \"Ada\", \"less", "", "{\"format\": 2}",
                                          "{\"format\": 1, \"name\": \"Ada\", \"lessons\": {\"backlog\": [1]}}"}) {
            writeFile(path, contents);
            Profile profile(folder_->path(), "Ada");
            QCOMPARE(profile.unreadable().value().kind,
                     contents.contains('2') ? Problem::Kind::NewerFormat : Problem::Kind::Damaged);
            answer(profile, "last", contents);
            QCOMPARE(readTextFile(path), contents);
            QCOMPARE(saved().value("last"), contents);
        }
    }

    void savesLaterWhatCouldNotBeSaved() {
        const QString blocked = folder_->filePath("progress");
        writeFile(blocked, "a file where the folder should be");
        Profile profile(blocked, "Ada");
        answer(profile, "1.backlog", "25");
        QVERIFY(profile.saveError());
        QFile::remove(blocked);
        answer(profile, "2.backlog", "50");
        QVERIFY(!profile.saveError());
        QCOMPARE(Profile(blocked, "Ada").progress().record({"backlog", "table"}).answers.size(), 2);
    }

    /// The other half of the next test, in a process of its own.
    void savesUntilKilled() {
        const QString folder = qEnvironmentVariable("QUEUELAB_TEST_PROFILES");
        Profile profile(folder.isEmpty() ? folder_->path() : folder, "Ada");
        for (int count = 1; count == 1 || !folder.isEmpty(); ++count) {
            answer(profile, "count", QString::number(count));
            QVERIFY(!profile.saveError());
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
            QVERIFY(!Profile(folder_->path(), "Ada").unreadable());
            QVERIFY(saved().value("count").toInt() >= round * 3);
        }
    }

    void anExerciseStaysInTheReviewUntilItIsSolvedWithoutASlip() {
        StepRecord record;
        record.noteCheck(Standing::Open);
        QVERIFY(!record.needsReview);
        record.noteCheck(Standing::Mistaken);
        record.noteCheck(Standing::Solved);
        QVERIFY(record.needsReview && record.wasSolved);
        record.beginAfresh(7);
        QVERIFY(record.needsReview && record.wasSolved);
        record.noteCheck(Standing::Solved);
        QVERIFY(!record.needsReview);
    }
};

const bool profileTest = registered<ProfileTest>();

} // namespace ql::test

#include "profile_test.moc"
