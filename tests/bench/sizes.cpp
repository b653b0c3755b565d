// Times each feature through the library and the window, on a folder that inputs.py has made. The figures are
// milliseconds of processor time, of all threads and up to the painted window. Usage: bench_sizes FOLDER

#include "core/course/lesson_file.h"
#include "core/engine/inline_engine.h"
#include "core/engine/sweep.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "core/teaching/class_list.h"
#include "core/teaching/class_marks.h"
#include "tests/ui/driver/app_driver.h"
#include "ui/code/code_editor.h"
#include "ui/course/course_pane.h"
#include "ui/panels/detail_panel.h"
#include "ui/teach/presenter.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QJsonDocument>
#include <QSettings>
#include <QTabWidget>

#include <ctime>
#include <iostream>

namespace ql::bench {

class Sizes : test::AppDriver {
public:
    explicit Sizes(const QString& inputs) : inputs_(inputs) {}

    QJsonObject run() {
        library();
        scenarios();
        teaching();
        ownLesson();
        studying();
        return figures_;
    }

private:
    void time(const QString& what, const std::function<void()>& action) {
        const auto paint = [] {
            for (int round = 0; round < 4; ++round) { // Translating, laying out and painting follow one another.
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        };
        paint();
        const std::clock_t start = std::clock();
        action();
        paint();
        figures_[what] = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }

    [[nodiscard]] QString input(const QString& name) const { return inputs_.absoluteFilePath(name); }
    void trigger(const char* action) { window->findChild<QAction*>(action)->trigger(); }
    void await(const char* name) {
        waitFor([&] { return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible); });
    }
    static void closeDialog() { QApplication::activeModalWidget()->close(); }

    void library() {
        for (const QString name : {"long", "backlog"}) {
            time("library: read and run " + name + ".toml", [&] {
                Model model(readScenario(input(name + ".toml")));
                runInline(model);
            });
        }
        time("library: sweep, 30 runs", [this] {
            const SweepPlan plan{findSetting("workers.per_minute"), 10, 19, 1, 3};
            std::ignore = Sweep(readScenario(input("long.toml")), plan).run();
        });
        time("library: read the class list", [this] { parseNames(readClassListFile(input("class.csv"))); });
        time("library: mark the zip",
             [this] { markClass(input("hand-ins.zip"), readCourse(builtInLessons), ignoreProgress); });
        time("library: check and pack the lesson", [this] { packLesson(input("canteen")); });
    }

    void scenarios() {
        RunParts& runs = window->runs();
        const auto rest = [&] { waitFor([&] { return runs.run.isIdle(); }); };
        for (const QString name : {"backlog", "long"}) {
            time("window: open " + name + ".toml", [&] { window->openScenario(input(name + ".toml")), rest(); });
            time("window: go to the end of " + name + ".toml",
                 [&] { runs.transport.seek(std::chrono::hours{24}), rest(); });
            time("window: the table of " + name + ".toml", [this] { find<DetailPanel>().showDetail(Detail::Table); });
            time("window: the waits of " + name + ".toml", [this] { find<DetailPanel>().showDetail(Detail::Waits); });
        }
        for (const char* name : {"settings", "examples", "glossary", "help"}) {
            time(QString("window: the dialog ") + name, [&] { trigger(name); });
            find<QDialog>().close();
        }
        window->runs().launcher.load({});
        click("course");
    }

    void teaching() {
        time("window: the dialog for sheets", [this] { trigger("worksheets"), await("worksheetDialog"); });
        click("editClass");
        time("window: paste the class list",
             [this] { find<QPlainTextEdit>("names").setPlainText(readClassListFile(input("class.csv"))); });
        type(find("className"), "3A");
        time("window: save the class, and preview its sheets", [this] { click("saveClass"); });
        closeDialog();

        QFile::copy(input("hand-ins.zip"), folder.filePath("hand-ins.zip"));
        trigger("mark");
        click("proceed");
        time("window: mark the zip", [this] { answerFileDialog("hand-ins.zip"), await("marksDialog"); });
        auto& tabs = find<QTabWidget>(nullptr, &find("marksDialog"));
        time("window: a student's work", [&] { tabs.setCurrentIndex(1); });
        time("window: type a key of a comment", [this] { QTest::keyClick(&find("comment"), Qt::Key_A); });
        time("window: the common slips", [&] { tabs.setCurrentIndex(2); });
        time("window: back to the overview of marks", [&] { tabs.setCurrentIndex(0); });
        choose("exportMarks", "workbook");
        time("window: export the workbook", [this] { answerFileDialog("marks.xlsx"); });
        closeDialog();
    }

    void ownLesson() {
        CoursePane& pane = window->coursePane();
        time("window: open the lesson", [&] {
            pane.openOwnLesson(input("canteen"));
            waitFor([&] { return pane.session() != nullptr; });
        });
        time("window: its next step", [this] { click("next"); });
        time("window: present it", [this] { window->presenter().start(); });
        time("window: its next slide", [this] { window->presenter().go(1); });
        window->presenter().stop();
        time("window: the start page", [&] { pane.showStartPage(); });
        time("window: the dialog for a lesson", [this] { click("editLesson"), await("lessonDialog"); });
        closeDialog();
        time("window: the dialog for an exercise", [this] { trigger("makeExercise"), await("exerciseDialog"); });
        closeDialog();
    }

    /// With the program kept in every step, which makes the progress file large.
    void studying() {
        CoursePane& pane = window->coursePane();
        const QString program = readTextFile(input("program.py"));
        Place task;
        pane.course().profile().change([&](Progress& progress) {
            for (const Lesson& lesson : pane.course().lessons()) {
                for (const Step& step : lesson.steps) {
                    task = step.exercise->task() != nullptr ? Place{lesson.id, step.id} : task;
                    progress.setRecord({lesson.id, step.id}, {.isSeen = true, .answers = {}, .code = program});
                }
            }
        });
        const auto save = [&] { pane.course().profile().flush(QDeadlineTimer::Forever); };
        save();
        time("library: read the progress",
             [&] { Progress::fromJson(test::contentsOf(pane.course().profile().path())); });
        time("window: open a table", [&] { pane.openStep({"backlog", "table"}), save(); });
        time("window: type a key of an answer, and save", [&] { QTest::keyClick(&find("1.done"), Qt::Key_7), save(); });
        time("window: open the program", [&] { pane.openStep(task), save(); });
        auto& editor = find<CodeEditor>("code");
        time("window: type a key of the program, and save", [&] { QTest::keyClick(&editor, Qt::Key_A), save(); });
        QGuiApplication::clipboard()->setText(program);
        time("window: paste the program", [&] { editor.selectAll(), editor.paste(), save(); });
        time("window: change the theme", [] { Theme::dark().apply(); });
        time("window: change the language", [this] { translator.use(*findLanguage("cs")); });
    }

    QDir inputs_;
    QJsonObject figures_;
};

} // namespace ql::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that fails may end with its exception.
int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    std::cout << QJsonDocument(ql::bench::Sizes(QCoreApplication::arguments().value(1)).run()).toJson().toStdString();
}
