#include "tests/ui/everyone/tour.h"

#include "core/os/sockets.h"
#include "tests/support/servers.h"
#include "tests/support/variable.h"
#include "ui/dialogs/invoice_dialog.h"
#include "ui/panels/detail_panel.h"

#include <QTabBar>

namespace ql::test {

namespace {

void layOutAndVisit(QWidget& window, const QString& place, const Visit& visit) {
    for (int round = 0; round < 4; ++round) { // A nested layout takes a round for each level.
        QCoreApplication::processEvents();
    }
    visit(window, place);
}

void visitEachTab(QWidget& window, QTabBar& tabs, const QString& place, const Visit& visit) {
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.isTabVisible(index)) {
            tabs.setCurrentIndex(index);
            layOutAndVisit(window, place + u'/' + tabs.tabText(index), visit);
        }
    }
}

void visitEachDetail(Student& user, const QString& place, const Visit& visit) {
    auto& panel = user.find<DetailPanel>();
    for (int index = 0; index <= static_cast<int>(Detail::Experiment); ++index) {
        panel.showDetail(static_cast<Detail>(index));
        if (panel.current() == static_cast<Detail>(index)) {
            layOutAndVisit(*user.window, place + u'/' + user.find<QTabBar>("details").tabText(index), visit);
        }
    }
}

} // namespace

void tourPlayground(Student& user, const Visit& visit) {
    RunParts& runs = user.window->runs();
    layOutAndVisit(*user.window, "start", visit);
    runs.transport.seek(std::chrono::seconds{290});
    runs.comparison.pin();
    visitEachDetail(user, "with the course", visit);
    user.click("course");
    visitEachDetail(user, "playground", visit);
    runs.launcher.useRedis({});
    user.find<DetailPanel>().showDetail(Detail::Redis);
    layOutAndVisit(*user.window, "on Redis", visit);
    if (os::hasUnixSockets) { // Elsewhere there is no Redis to host a class on.
        const Variable port("QUEUELAB_CLASS_REDIS_PORT", QString::number(classPorts().front()));
        user.choose("runKind", "hostRedis");
        layOutAndVisit(*user.window, "with a Redis class", visit);
        user.choose("redisClassMenu", "endRedisClass");
    }
    user.click("course");
}

void tourDialogs(Student& user, const Visit& visit) {
    const auto visitDialog = [&](const QString& name) {
        auto& dialog = user.find<QDialog>();
        if (auto* tabs = dialog.findChild<QTabBar*>()) {
            visitEachTab(dialog, *tabs, name, visit);
        } else {
            layOutAndVisit(dialog, name, visit);
        }
        dialog.reject();
    };
    for (const char* name : {"examples", "settings", "pools", "sharedRedis", "joinRedis", "guide", "worksheets",
                             "copyLesson", "glossary", "help", "manual", "studentManual"}) {
        user.window->findChild<QAction*>(name)->trigger();
        visitDialog(name);
    }
    showInvoice(user.window.get(), {}, {});
    visitDialog("invoice");
    for (const char* name : {"sheet", "handIn"}) {
        user.click(name);
        visitDialog(name);
    }
}

void tourLessons(Student& user, bool all, const Visit& visit) {
    QSet<std::size_t> kinds;
    for (const Lesson& lesson : user.course().lessons()) {
        for (const Step& step : lesson.steps) {
            const Exercise& exercise = *step.exercise;
            if (const std::size_t kind = typeid(exercise).hash_code() + (step.python.isEmpty() ? 0 : 100);
                all || !kinds.contains(kind)) {
                kinds << kind;
                user.window->coursePane().openStep({lesson.id, step.id});
                layOutAndVisit(*user.window, lesson.id + u'/' + step.id, visit);
            }
        }
        if (all) {
            user.click("next");
            layOutAndVisit(*user.window, lesson.id + "/ending", visit);
        }
    }
    user.window->coursePane().showStartPage();
}

QList<QWidget*> widgetsOn(QWidget& window) {
    QList<QWidget*> widgets = window.findChildren<QWidget*>();
    widgets.removeIf([&window](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return widgets;
}

QString describe(const QWidget& widget) {
    return QString("%1 %2 \"%3\"")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.property("text").toString().right(40));
}

} // namespace ql::test
