#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace ql::test {

class LessonPackTest : public QObject {
    Q_OBJECT

    using Kind = Problem::Kind;

    static QByteArray packWith(const QString& name, const QString& file, const QString& python, int format = 1) {
        const QJsonObject files{
            {"lesson.toml", "scenario.a.minutes = 1\n[[step]]\nid = 'a'\nscenario = 'a'\npython = '" + python + "'"},
            {"en.md", "# A"},
            {file, "print(1)"}};
        return QJsonDocument({{"about", "QueueLab lesson"}, {"format", format}, {"name", name}, {"files", files}})
            .toJson();
    }

    std::optional<Kind> refusalOf(const QByteArray& contents) {
        writeFile(folder_.filePath("a.qlesson"), contents);
        try {
            readOwnLesson(folder_.filePath("a.qlesson"));
            return {};
        } catch (const InputError& error) {
            return error.problem().kind;
        }
    }

    QTemporaryDir folder_;

private slots:
    void holdsWhatTheLessonReadsUnderTheFoldersName() {
        const Lesson original = readLesson(QUEUELAB_SOURCE_DIR "/lessons/why-a-queue");
        const QDir copy(folder_.filePath("mine"));
        copyLesson(original, "de", copy.path());
        writeFile(copy.filePath("private.py"), "marks = 1");
        const QString path = folder_.filePath("renamed (2).QLESSON");
        writeFile(path, packLesson(copy.path()));
        QCOMPARE(LessonPack::read(path).files.keys(), QStringList({"de.md", "example.py", "lesson.toml"}));
        const Lesson packed = readCheckedOwnLesson(path);
        QCOMPARE(packed.id, "own:mine");
        QVERIFY(packed.scenarios == original.scenarios && packed.steps.size() == original.steps.size());
        QCOMPARE(packed.text("de", {}, "goal"), original.text("de", {}, "goal"));
    }

    void noNameLeadsOutOfIt() {
        writeFile(folder_.filePath("beside.py"), "secret");
        QCOMPARE(refusalOf(packWith("a", "a.py", "a.py")), std::nullopt);
        QCOMPARE(refusalOf(packWith("a", "a.py", "beside.py")), Kind::Missing);
        QCOMPARE(refusalOf(packWith("a", "a.py", "../beside.py")), Kind::OutsideFolder);
        QCOMPARE(refusalOf(packWith("a", "a.py", folder_.filePath("beside.py"))), Kind::OutsideFolder);
        for (const char* name : {"../a", "/a", "a\\b", "C:a", "..", "", "nul.py", "a\n", "a."}) {
            QCOMPARE(refusalOf(packWith(name, "a.py", "a.py")), Kind::UnfitName);
            QCOMPARE(refusalOf(packWith("a", name, "a.py")), Kind::UnfitName);
        }
    }

    void namesWhatIsWrongWithAFile() {
        const QByteArray sound = packWith("a", "a.py", "a.py");
        QCOMPARE(refusalOf("\xEF\xBB\xBF" + QByteArray(sound).replace("\n", "\r\n")), std::nullopt);
        QCOMPARE(refusalOf(sound.chopped(20)), Kind::Damaged);
        QCOMPARE(refusalOf("<html>Please log in</html>"), Kind::NotALesson);
        QCOMPARE(refusalOf(packWith("a", "a.py", "a.py", 2)), Kind::NewerFormat);
        QCOMPARE(refusalOf(sound + QByteArray(LessonPack::mostBytes, ' ')), Kind::TooLarge);
    }
};

const bool lessonPackTest = registered<LessonPackTest>();

} // namespace ql::test

#include "lesson_pack_test.moc"
