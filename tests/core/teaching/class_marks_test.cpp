#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "core/teaching/class_marks.h"
#include "tests/support/hand_ins.h"
#include "tests/support/questions.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

#include <filesystem>

namespace ql::test {

class ClassMarksTest : public QObject {
    Q_OBJECT

    [[nodiscard]] ClassMarks mark(const QTemporaryDir& folder) const {
        return markClass(folder.path(), lessons_, ignoreProgress);
    }

    static std::optional<Problem> refusalOf(const QString& source) {
        try {
            listHandIns(source);
        } catch (const InputError& error) {
            return error.problem();
        }
        return std::nullopt;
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
        QCOMPARE(mark(folder).students.at(0).work.at(0).result, 4);
    }

    void namesComeFromMoodlesFoldersOrPrefixes() {
        const QTemporaryDir folder;
        const QByteArray file = handInOf("me", {});
        writeZip(folder.filePath("a.zip"), {{"Anna-Lena Müller_12_assignsubmission_file/", {}},
                                            {"Anna-Lena Müller_12_assignsubmission_file/sub/x_1_y.queuelab", file},
                                            {"Bo Berg_13_assignsubmission_file_/a.queuelab", file},
                                            {"Bo Berg_14_assignsubmission_file_a_b.queuelab", file},
                                            {"Course/王 芳_15_assignsubmission_file/a.queuelab", file},
                                            {"../../plain.queuelab", file}});
        const ClassMarks marks = markClass(folder.filePath("a.zip"), lessons_, ignoreProgress);
        QStringList names;
        for (const ClassMarks::Student& student : marks.students) {
            names << student.name + student.moodleId;
        }
        names.sort();
        QCOMPARE(names, QStringList({"Anna-Lena Müller12", "Bo Berg13", "Bo Berg14", "me", "王 芳15"}));
        QVERIFY(marks.remarks.empty());
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), {"a.zip"});
    }

    void aZipPastALimitIsRefusedAndADamagedEntryListed() {
        const QTemporaryDir folder;
        QCOMPARE(runPython(R"(import os, sys, zipfile
os.chdir(sys.argv[1])
with zipfile.ZipFile('many.zip', 'w') as z:
    for n in range(10001): z.writestr(str(n), '')
with zipfile.ZipFile('swelling.zip', 'w') as z:
    z.writestr('a', '')
    z.infolist()[0].file_size = 2**30 + 1
with zipfile.ZipFile('lying.zip', 'w', zipfile.ZIP_DEFLATED) as z:
    for name in 'ab': z.writestr(name, sys.stdin.read() or 'x' * 10**6)
    z.infolist()[0].CRC ^= 1
    z.infolist()[1].file_size = 10
open('cut.zip', 'wb').write(open('lying.zip', 'rb').read()[:-30])
open('large.zip', 'wb').truncate(2**28 + 1))",
                           {folder.path()}, handInOf("Ada", {})),
                 "");
        const auto refusal = [&](const char* name) { return refusalOf(folder.filePath(name)).value_or(Problem{}); };
        QCOMPARE(refusal("many.zip").kind, Problem::Kind::TooManyFiles);
        QCOMPARE(refusal("swelling.zip").found, "1024");
        QCOMPARE(refusal("large.zip").found, "256");
        QCOMPARE(refusal("cut.zip").kind, Problem::Kind::Damaged);
        const ClassMarks marks = markClass(folder.filePath("lying.zip"), lessons_, ignoreProgress);
        QVERIFY(marks.students.empty() && marks.remarks.size() == 2);
        QVERIFY(std::ranges::all_of(marks.remarks,
                                    [](const auto& each) { return each.problem.kind == Problem::Kind::Damaged; }));
    }

    void everyFileIsMarkedOrListed() {
        namespace fs = std::filesystem;
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        const fs::path root = folder.path().toStdString();
        QStringList names;
        for (const char* name : {"M\xFCller.queuelab", ".hidden.queuelab", "LOUD.QUEUELAB", "no suffix", "two\nlines",
                                 "Ji\xF8\xED/a.queuelab", "back\\slash", "linked/a.queuelab"}) {
            names << QString::number(names.size());
            fs::create_directories((root / name).parent_path());
            writeFile(folder.filePath("new"), Progress({}).toHandIn(names.back()));
            fs::rename(root / "new", root / name);
        }
        fs::create_directory(root / ".hidden");
        writeFile(folder.filePath(".hidden/a.queuelab"), Progress({}).toHandIn("Not to be marked"));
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
