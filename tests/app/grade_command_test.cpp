#include "core/files/output_file.h"
#include "tests/app/program.h"
#include "tests/support/hand_ins.h"
#include "tests/ui/driver/app_driver.h"

namespace ql::test {

class GradeCommandTest : public QObject {
    Q_OBJECT

    Program::Result call(const QString& arguments) {
        return Program(folder_->path(), arguments, {{"XDG_CONFIG_HOME", folder_->filePath("config")}}).finish();
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() {
        const StepRecord right{.answers = backlogAnswers({"25", "50,0", "４５", "30"})};
        const StepRecord forgetful{.answers = backlogAnswers({"25", "25", "20", "5"}), .wasSolved = true};
        StepRecord mended = right;
        mended.firstMistake.emplace(0, forgetful.answers);
        const QByteArray first = handInOf("=1+1", {{"table", right}, {"burst", {.answers = {{"choice", "never"}}}}});
        writeZip(folder_.emplace().filePath("in.zip"),
                 {{"a.queuelab", first},
                  {"a (1).queuelab", first},
                  {"b/b.queuelab", handInOf("王芳 <b>", {{"table", forgetful}}, "zh")},
                  {"c.queuelab", handInOf("../Jiří", {{"table", mended}}, "de")},
                  {"cut.queuelab", first.left(200)},
                  {"photo.jpg", "JFIF"}});
    }

    void marksFromTheAnswersAndListsWhatItCannot() {
        writeFile(folder_->filePath("names.txt"), "Eva\n=1+1\n王芳 <b>\n../Jiří");
        QCOMPARE(call("grade in.zip --names names.txt --scale cs --bands 4,3,2,1 -o marks.xlsx").messages,
                 "a (1).queuelab: Left out: it is a copy of a.queuelab.\n"
                 "cut.queuelab: Left out. The file is damaged.\nphoto.jpg: Left out. This is not a hand-in from "
                 "QueueLab.\nNo hand-in: Eva\n");
        const QString script = R"(import openpyxl, sys
marks, first, final, slips, _ = openpyxl.load_workbook(sys.argv[1])
for row in sorted(marks.iter_rows(min_row=2), key=lambda row: row[0].value):
    print(row[0].data_type, *(row[i].value for i in (0, 1, 3, 4, 5)))
print(slips['A2'].value, slips['C2'].value, *sorted(slips['D2'].value.split('; '))))";
        QCOMPARE(runPython(script, {folder_->filePath("marks.xlsx")}),
                 "s ../Jiří 8 1 7 8\ns =1+1 8 1 8 8\ns Average 7.67 1 7.33 7.67\ns Eva No hand-in None None None\n"
                 "s 王芳 <b> 7 1 7 7\n2 Forgot the backlog of the minute before. ../Jiří 王芳 <b>\n");
        for (const char* refused :
             {"-o marks.xlsx", "--bands 50,60 -o b.xlsx", "--count redis -o b.xlsx", "--format moodle -o b.csv"}) {
            QCOMPARE(call(QString("grade in.zip ") + refused).status, 2);
        }
    }

    void feedbackIsInEachStudentsLanguageAndInsideTheFolder() {
        QCOMPARE(call("grade in.zip --format pdf --lang cs -o out").status, 0);
        const QDir out(folder_->filePath("out"));
        QCOMPARE(out.entryList(QDir::Files).size(), 3);
        QVERIFY(textOfPdf(out.filePath("Jiří-feedback.pdf")).contains("Rückmeldung für ../Jiří"));
        QVERIFY(textOfPdf(out.filePath("王芳  b-feedback.pdf")).remove(u' ').contains("王芳<b>的反馈"));
        QVERIFY(textOfPdf(out.filePath("=1+1-feedback.pdf")).contains("Zpětná vazba: =1+1"));
        QCOMPARE(call("grade in.zip --format pdf -o out").status, 2);
    }
};

const bool gradeCommandTest = registered<GradeCommandTest>();

} // namespace ql::test

#include "grade_command_test.moc"
