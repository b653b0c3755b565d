// Times each feature through the library and the window, on a folder that inputs.py has made. The figures are
// milliseconds of processor time, of all threads and up to the painted window. Usage: bench_sizes FOLDER

#include "core/course/lesson_file.h"
#include "core/engine/inline_engine.h"
#include "core/engine/sweep.h"
#include "core/files/scenario_file.h"
#include "core/files/text_file.h"
#include "core/teaching/class_list.h"
#include "core/teaching/class_marks.h"
#include "tests/support/servers.h"
#include "tests/ui/driver/app_driver.h"
#include "ui/code/code_editor.h"
#include "ui/course/course_pane.h"
#include "ui/panels/detail_panel.h"
#include "ui/teach/presenter.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>
#include <QTabWidget>

#include <ctime>
#include <iostream>

namespace ql::bench {

class Sizes : test::AppDriver {
public:
    explicit Sizes(const QString& inputs) : inputs_(inputs) {}

    QJsonArray run() {
        scenario("backlog");
        scenario("long");
        sweep();
        standIn();
        dialogs();
        classList();
        sheets();
        marking();
        ownLesson();
        program();
        return figures_;
    }

private:
    void time(const char* way, const QString& what, const std::function<void()>& action) {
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
        figures_ << QJsonArray{feature_, way, what,
                               1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
    }
    void inLibrary(const QString& what, const std::function<void()>& action) { time("library", what, action); }
    void inWindow(const QString& what, const std::function<void()>& action) { time("window", what, action); }

    [[nodiscard]] QString input(const QString& name) const { return inputs_.absoluteFilePath(name); }
    [[nodiscard]] QStringList names() const { return parseNames(readClassListFile(input("class.csv"))); }
    void trigger(const char* action) { window->findChild<QAction*>(action)->trigger(); }
    void await(const char* name) {
        const auto isShown = [&] {
            return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible);
        };
        if (!QTest::qWaitFor(isShown, 300'000)) {
            throw std::runtime_error(std::string("Waited in vain for ") + name);
        }
    }
    void rest() {
        waitFor([this] { return window->runs().run.isIdle(); });
    }
    static void closeDialog() { QApplication::activeModalWidget()->close(); }

    void scenario(const QString& name) {
        feature_ = name;
        const QString path = input(name + ".toml");
        inLibrary("run", [&] {
            Model model(readScenario(path));
            runInline(model);
        });
        inWindow("open", [&] { window->openScenario(path), rest(); });
        inWindow("go to the end", [this] { window->runs().transport.seek(std::chrono::hours{24}), rest(); });
        inWindow("show the table", [this] { find<DetailPanel>().showDetail(Detail::Table); });
        inWindow("show the waits", [this] { find<DetailPanel>().showDetail(Detail::Waits); });
        inWindow("show the settings", [this] { trigger("settings"); });
        closeDialog();
    }

    void sweep() {
        feature_ = "sweep";
        inLibrary("sweep", [this] {
            const SweepPlan plan{findSetting("workers.per_minute"), 10, 19, 1, 3};
            std::ignore = Sweep(readScenario(input("long.toml")), plan).run();
        });
    }

    void standIn() {
        feature_ = "stand-in";
        const Scenario waiting = readScenario(input("redis.toml"));
        const redis::Words orders = test::numberedOrders(waiting.orders.waiting);
        inLibrary("push and pop", [&] {
            const redis::PrivateServer server;
            redis::Queue queue(server.address());
            queue.push(orders);
            while (queue.pop()) {
            }
        });
        Launcher& launcher = window->runs().launcher;
        launcher.load(parseScenario("workers.count = 4"));
        inWindow("start and show the orders", [&] {
            launcher.useRedis({});
            redis::Queue(launcher.queueAddress()).push(orders);
            waitFor([&] { return snapshot().totals.backlog >= std::ssize(orders); });
        });
        launcher.setKind(RunKind::Repeatable);
    }

    void dialogs() {
        feature_ = "dialogs";
        window->runs().launcher.load(parseScenario("orders.waiting = 2"));
        playToTheEnd();
        for (const char* name : {"invoice", "examples", "glossary", "help", "manual"}) {
            inWindow(name, [&] { trigger(name); });
            find<QDialog>().close();
        }
        click("course");
    }

    void classList() {
        feature_ = "class";
        inLibrary("read", [this] { std::ignore = names(); });
        trigger("worksheets");
        await("worksheetDialog");
        click("editClass");
        inWindow("paste",
                 [this] { find<QPlainTextEdit>("names").setPlainText(readClassListFile(input("class.csv"))); });
        type(find("className"), "3A");
        inWindow("save", [this] { click("saveClass"); });
        closeDialog();
    }

    void sheets() {
        feature_ = "sheets";
        inWindow("open the dialog", [this] { trigger("worksheets"), await("worksheetDialog"); });
        click("proceed");
        QDir(folder.path()).mkdir("sheets");
        inWindow("save", [this] { answerFileDialog("sheets"), await("written"); });
        closeDialog();
    }

    void marking() {
        feature_ = "marks";
        inLibrary("mark", [this] { markClass(input("hand-ins.zip"), readCourse(builtInLessons), ignoreProgress); });
        QFile::copy(input("hand-ins.zip"), folder.filePath("hand-ins.zip"));
        trigger("mark");
        click("proceed");
        inWindow("mark", [this] { answerFileDialog("hand-ins.zip"), await("marksDialog"); });
        auto& tabs = find<QTabWidget>(nullptr, &find("marksDialog"));
        inWindow("show a student", [&] { tabs.setCurrentIndex(1); });
        inWindow("type a key", [this] { QTest::keyClick(&find("comment"), Qt::Key_A); });
        inWindow("show the slips", [&] { tabs.setCurrentIndex(2); });
        inWindow("show the overview", [&] { tabs.setCurrentIndex(0); });
        choose("exportMarks", "workbook");
        inWindow("export", [this] { answerFileDialog("marks.xlsx"); });
        closeDialog();
    }

    void ownLesson() {
        feature_ = "lesson";
        inLibrary("check and pack", [this] { packLesson(input("canteen")); });
        CoursePane& pane = window->coursePane();
        inWindow("open", [&] {
            pane.openOwnLesson(input("canteen"));
            waitFor([&] { return pane.session() != nullptr; });
        });
        inWindow("next step", [this] { click("next"); });
        inWindow("present", [this] { window->presenter().start(); });
        inWindow("next slide", [this] { window->presenter().go(1); });
        window->presenter().stop();
        inWindow("start page", [&] { pane.showStartPage(); });
        inWindow("edit", [this] { click("editLesson"), await("lessonDialog"); });
        closeDialog();
        inWindow("new exercise", [this] { trigger("makeExercise"), await("exerciseDialog"); });
        closeDialog();
    }

    /// With the program kept in every step, which makes the progress file large. The own lesson is left out, as it
    /// grows too.
    void program() {
        feature_ = "editor";
        CoursePane& pane = window->coursePane();
        const QString code = readTextFile(input("program.py"));
        Place task;
        pane.course().profile().change([&](Progress& progress) {
            for (const Lesson& lesson : readCourse(builtInLessons)) {
                for (const Step& step : lesson.steps) {
                    task = step.exercise->task() != nullptr ? Place{lesson.id, step.id} : task;
                    progress.setRecord({lesson.id, step.id}, {.isSeen = true, .answers = {}, .code = code});
                }
            }
        });
        const auto save = [&] { pane.course().profile().flush(QDeadlineTimer::Forever); };
        save();
        inLibrary("read the progress", [&] { Progress::fromJson(test::contentsOf(pane.course().profile().path())); });
        inWindow("open a table", [&] { pane.openStep({"backlog", "table"}), save(); });
        inWindow("type an answer", [&] { QTest::keyClick(&find("1.done"), Qt::Key_7), save(); });
        inWindow("open", [&] { pane.openStep(task), save(); });
        auto& editor = find<CodeEditor>("code");
        inWindow("type a key", [&] { QTest::keyClick(&editor, Qt::Key_A), save(); });
        QGuiApplication::clipboard()->setText(code);
        inWindow("paste", [&] { editor.selectAll(), editor.paste(), save(); });
        inWindow("change the theme", [] { Theme::dark().apply(); });
        inWindow("change the language", [this] { translator.use(*findLanguage("cs")); });
    }

    QDir inputs_;
    QString feature_;
    QJsonArray figures_;
};

} // namespace ql::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark that fails may end with its exception.
int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv(ql::redis::privateServerVariable, "stand-in");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    std::cout << QJsonDocument(ql::bench::Sizes(QCoreApplication::arguments().value(1)).run()).toJson().toStdString();
}
