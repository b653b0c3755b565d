#include "ui/teach/teacher_actions.h"

#include "ui/course/course_pane.h"
#include "ui/dialogs/manual.h"
#include "ui/runs/launcher.h"
#include "ui/teach/presenter.h"
#include "ui/teach/teacher_dialogs.h"
#include "ui/text/text.h"
#include "ui/widgets/file_dialogs.h"

namespace ql {

QList<QAction*> makeTeacherActions(QWidget* window, CoursePane& pane, Presenter& presenter, const Launcher& launcher) {
    QList<QAction*> actions;
    const auto add = [&](const char* name, const parts::Words& words, const std::function<void()>& react,
                         const QList<QKeySequence>& keys = {}) {
        actions << parts::action(window, name, words);
        actions.back()->setShortcuts(keys);
        QObject::connect(actions.back(), &QAction::triggered, window, react);
    };
    const auto endGroup = [&] {
        actions << new QAction(window);
        actions.back()->setSeparator(true);
    };
    const auto lesson = [&pane] {
        return (pane.session() != nullptr ? pane.session()->place() : pane.course().placeToContinue()).lesson;
    };
    const auto withAllLessons = [&pane](const std::function<void()>& react) {
        return [&pane, react] { pane.course().own().openAll(react); };
    };
    add("manual", [] { return manualTitle(Audience::Teachers); }, [window] { showManual(window, Audience::Teachers); });
    add("guide", [] { return Text::tr("Teaching guide"); },
        withAllLessons([=, &pane] { showGuide(pane.course(), lesson(), window); }), {Qt::Key_F3});
    endGroup();
    add(
        "present", [] { return Text::tr("Present what is open, full screen"); }, [&presenter] { presenter.start(); },
        {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5});
    add(
        "letClassJoin", [] { return Text::tr("Let the class answer on phones"); },
        [&presenter] { presenter.invite(); });
    add(
        "letClassOrder", [] { return Text::tr("Let the class order lunch"); },
        [&presenter] { presenter.toggleLunch(); });
    endGroup();
    add("classLists", [] { return Text::tr("Class lists…"); }, [window] { showClassLists(window); });
    add(
        "worksheets", [] { return Text::tr("Worksheets, tests and Moodle…"); },
        withAllLessons([=, &pane] { showWorksheetDialog(pane.course(), lesson(), window); }));
    add(
        "mark", [] { return Text::tr("Mark hand-ins…"); },
        withAllLessons([=, &pane] { markHandIns(pane.course(), window); }));
    endGroup();
    add(
        "makeExercise", [] { return Text::tr("Make a lesson or exercise…"); },
        withAllLessons([=, &pane, &launcher] { showExerciseDialog(pane, launcher.scenarioToSave(), window); }));
    QObject::connect(&pane, &CoursePane::editWanted, window, [=, &pane, &launcher](const QString& folder) {
        pane.course().own().openAll(
            [=, &pane, &launcher] { showLessonDialog(pane, folder, launcher.scenarioToSave(), window); });
    });
    add(
        "copyLesson", [] { return Text::tr("Copy a lesson to edit…"); },
        withAllLessons([=, &pane] { showCopyDialog(pane, lesson(), window); }));
    add(
        "openLesson", [] { return Text::tr("Open a lesson's folder…"); },
        [=, &pane] {
            askForFolder(window, Text::tr("Lesson"), [&pane](const QString& folder) { pane.openOwnLesson(folder); });
        });
    return actions;
}

} // namespace ql
