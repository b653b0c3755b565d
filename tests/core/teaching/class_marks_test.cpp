#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "core/teaching/class_marks.h"
#include "tests/support/questions.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <filesystem>

namespace ql::test {

class ClassMarksTest : public QObject {
    Q_OBJECT

    [[nodiscard]] ClassMarks mark(const QTemporaryDir& folder) const {
        return markFolder(folder.path(), lessons_, [](Count, Count) {});
    }

    QList<Lesson> lessons_{readLesson(QUEUELAB_SOURCE_DIR "/lessons/backlog")};

private slots:
    void theBestOfAllVariantsCounts() {
        StepRecord record;
        for (Variant variant = 1; variant <= 50; ++variant) {
            record.beginAfresh(variant);
            record.answers["1.done"] = "1";
        }
        record.earlier[45].clear();
        const Attempt attempt(lessons_[0].steps[1], 45, {});
        for (const Row& row : tableOf(attempt).rows) {
            record.earlier[45][row.cells[2].id] = QString::number(row.cells[2].value);
        }
        Progress progress({});
        progress.setRecord({"backlog", "table"}, record);
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.queuelab"), progress.toHandIn("Ada"));
        QCOMPARE(mark(folder).students.at(0).points.at(0), 4);
    }

    void everyFileIsMarkedOrListed() {
        namespace fs = std::filesystem;
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        const fs::path root = folder.path().toStdString();
        QStringList names;
        for (const char* name : {"M\xFCller.queuelab", ".hidden.queuelab", "LOUD.QUEUELAB", "no suffix", "two\nlines",
                                 "Ji\xF8\xED/a.queuelab", ".folder/a.queuelab", "back\\slash", "linked/a.queuelab"}) {
            names << QString::number(names.size());
            fs::create_directories((root / name).parent_path());
            writeFile(folder.filePath("new"), Progress({}).toHandIn(names.back()));
            fs::rename(root / "new", root / name);
        }
        fs::rename(root / "linked", elsewhere.filePath("real").toStdString());
        fs::create_directory_symlink(elsewhere.filePath("real").toStdString(), root / "linked");
        fs::create_directory_symlink(root, root / "circle");
        fs::create_symlink("nowhere", root / "broken");
        QCOMPARE(QProcess::execute("mkfifo", {folder.filePath("pipe")}), 0);

        const ClassMarks marks = mark(folder);
        fs::remove_all(root);
        QStringList marked;
        std::ranges::transform(marks.students, std::back_inserter(marked), &ClassMarks::Student::name);
        QCOMPARE(marked, names);
        QCOMPARE(marks.students[0].file, "M\uFFFDller.queuelab");
        QStringList listed;
        std::ranges::transform(marks.remarks, std::back_inserter(listed), &ClassMarks::Remark::file);
        QCOMPARE(listed, QStringList({"broken", "pipe"}));
    }
};

const bool classMarksTest = registered<ClassMarksTest>();

} // namespace ql::test

#include "class_marks_test.moc"
