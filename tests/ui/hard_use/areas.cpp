#include "tests/ui/hard_use/areas.h"

#include "core/course/lesson_file.h"
#include "core/files/output_file.h"
#include "core/files/scenario_file.h"
#include "tests/support/code_lab.h"
#include "ui/code/code_editor.h"
#include "ui/panels/detail_panel.h"
#include "ui/teach/presenter.h"
#include "ui/teach/projector.h"

namespace ql::test {

namespace {

constexpr const char* releasedFolder = QUEUELAB_SOURCE_DIR "/tests/released/";

QWidget* awaited(Student& user, const char* name) {
    AppDriver::waitFor([&] { return user.sees(name); });
    return &user.find(name);
}

void openFirstStep(Student& user, const std::function<bool(const Step&)>& fits) {
    for (const Lesson& lesson : user.course().lessons()) {
        if (const auto step = std::ranges::find_if(lesson.steps, fits); step != lesson.steps.end()) {
            user.goTo(lesson.id, step->id);
            return;
        }
    }
}

QWidget* enterCodeTask(Student& user) {
    openFirstStep(user, [](const Step& step) {
        return step.exercise->task() != nullptr && step.exercise->task()->name == u"blocking-queue";
    });
    return user.find("code").parentWidget();
}

QWidget* enterSchedule(Student& user) {
    enterCodeTask(user);
    user.find<CodeEditor>("code").replaceCode(
        QString(courseTasks()["blocking-queue"].solution).replace("while ", "if "));
    user.click("checkCode");
    awaited(user, "scheduleLanes");
    return &user.find<DetailPanel>();
}

QWidget* enterExample(Student& user) {
    openFirstStep(user, [](const Step& step) { return !step.python.isEmpty(); });
    return user.find("code").parentWidget();
}

QWidget* enterConsole(Student& user) {
    user.window->runs().launcher.useRedis({});
    user.find<DetailPanel>().showDetail(Detail::Console);
    return awaited(user, "command")->parentWidget()->parentWidget();
}

QWidget* enterRedisRun(Student& user) {
    openFirstStep(user, [](const Step& step) { return step.redisMode && !step.python.isEmpty(); });
    user.window->runs().launcher.provideRedis();
    return user.window.get();
}

QWidget* enterInvoice(Student& user) {
    user.window->runs().launcher.load(parseScenario("orders.waiting = 2"));
    user.playToTheEnd();
    user.press(Qt::Key_I);
    return awaited(user, "invoiceDialog");
}

QWidget* enterManual(Student& user) {
    user.choose("teach", "manual");
    return awaited(user, "manualDialog");
}

QWidget* enterRedisClass(Student& user) {
    user.choose("runKind", "hostRedis");
    awaited(user, "redisClass");
    return &user.find<DetailPanel>();
}

QWidget* enterSheets(Student& user) {
    user.choose("teach", "worksheets");
    return awaited(user, "worksheetDialog");
}

QWidget* enterClassList(Student& user) {
    enterSheets(user);
    user.click("editClass");
    return awaited(user, "classDialog");
}

QWidget* enterMarks(Student& user) {
    user.choose("teach", "mark");
    user.click("openFolder");
    user.answerFileDialog("hand-ins");
    return awaited(user, "marksDialog");
}

QWidget* enterOwnExercise(Student& user) {
    user.window->runs().launcher.load(parseScenario("orders = {per_minute = [30, 30, 0], spacing = 'batch'}"));
    user.choose("teach", "makeExercise");
    return awaited(user, "exerciseDialog");
}

QWidget* enterOwnLesson(Student& user) {
    user.window->coursePane().openOwnLesson(user.folder.filePath("bakery"));
    awaited(user, "home");
    user.click("home");
    user.click("editLesson");
    return awaited(user, "lessonDialog");
}

QWidget* enterPresentation(Student& user) {
    user.goTo("backlog", "table");
    user.window->presenter().start();
    return user.window->presenter().projector();
}

QWidget* enterPoll(Student& user) {
    user.goTo("backlog", "burst");
    user.window->presenter().invite();
    return user.window->presenter().projector();
}

QWidget* enterLunch(Student& user) {
    Presenter& presenter = user.window->presenter();
    presenter.toggleLunch();
    presenter.go(1);
    return presenter.projector();
}

} // namespace

QList<Area> areas() {
    return {{.name = "anywhere", .enter = [](Student& user) -> QWidget* { return user.window.get(); }, .actions = 1000},
            {"editor", enterCodeTask},
            {"schedule", enterSchedule},
            {"example", enterExample},
            {"console", enterConsole},
            {.name = "stand-in-console", .enter = enterConsole, .isOnTheStandIn = true},
            {"stand-in-lesson", enterRedisRun, Monkey::Deed::ActedOnTheStandIn, 80, true},
            {.name = "invoice", .enter = enterInvoice, .actions = 40},
            {"manual", enterManual, Monkey::Deed::FollowedALink, 40},
            {"redis-class", enterRedisClass},
            {"sheets", enterSheets},
            {"class-list", enterClassList},
            {"marks", enterMarks},
            {"own-exercise", enterOwnExercise},
            {"own-lesson", enterOwnLesson},
            {"presenting", enterPresentation},
            {"poll", enterPoll, Monkey::Deed::Answered},
            {"lunch", enterLunch, Monkey::Deed::Ordered}};
}

void layOutFiles(const Student& user) {
    const QDir folder(user.folder.path());
    const QDir released(releasedFolder);
    folder.mkdir("hand-ins");
    QFile::copy(released.filePath("hand-ins/jiri.queuelab"), folder.filePath("hand-ins/jiri.queuelab"));
    QFile::copy(released.filePath("hand-ins/jiri.queuelab"), folder.filePath("jiri.queuelab"));
    QFile::copy(released.filePath("every-key.toml"), folder.filePath("every-key.toml"));
    writeFile(folder.filePath("hand-ins/empty.queuelab"), {});
    writeFile(folder.filePath("class.csv"), "Vorname;Nachname;E-Mail\nJiří;Novák;j@a.cz\n芳;王;w@a.cn\n");
    writeFile(folder.filePath("bakery.qlesson"), packLesson(released.filePath("bakery")));
    copyLesson(readOwnLesson(released.filePath("bakery")), "en", folder.filePath("bakery"));
}

} // namespace ql::test
