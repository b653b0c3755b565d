#include "ui/window/view_menus.h"

#include "ui/course/glossary_dialog.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/manual.h"
#include "ui/preferences/preferences.h"
#include "ui/redis/connect_dialog.h"
#include "ui/redis/join_dialog.h"
#include "ui/runs/current_run.h"
#include "ui/runs/guidance.h"
#include "ui/runs/launcher.h"
#include "ui/text/text.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button_menu.h"
#include "ui/widgets/parts.h"

#include <QMenu>

namespace ql {

namespace {

/// One of several. Its tick is set whenever the menu opens.
void addChoice(QMenu* menu, const char* name, const parts::Words& words, const std::function<bool()>& isChosen,
               const std::function<void()>& choose) {
    QAction* action = parts::action(menu, name, words);
    action->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, action, [action, isChosen] { action->setChecked(isChosen()); });
    QObject::connect(action, &QAction::triggered, menu, choose);
}

void changeComfort(const std::function<void(Comfort&)>& change) {
    Comfort comfort = Comfort::current();
    change(comfort);
    comfort.percent = std::clamp(comfort.percent, 100, Comfort::mostPercent);
    preferences::remember(comfort);
    comfort.makeCurrent();
    Theme::current().apply();
}

void addComfort(QMenu* menu, QWidget* owner) {
    const auto addZoom = [=](const char* name, const parts::Words& words, const QList<QKeySequence>& keys, int step) {
        QAction* action = parts::action(owner, name, words);
        action->setShortcuts(keys);
        QObject::connect(action, &QAction::triggered, owner,
                         [step] { changeComfort([step](Comfort& comfort) { comfort.percent += step; }); });
        menu->addAction(action);
    };
    addZoom(
        "largerText", [] { return Text::tr("Larger text"); }, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        Comfort::percentStep);
    addZoom("smallerText", [] { return Text::tr("Smaller text"); }, {Qt::CTRL | Qt::Key_Minus}, -Comfort::percentStep);
    addZoom("usualText", [] { return Text::tr("Usual text size"); }, {Qt::CTRL | Qt::Key_0}, -Comfort::mostPercent);
    addChoice(
        menu, "reduceMotion", [] { return Text::tr("Reduce motion"); }, [] { return Comfort::current().reducesMotion; },
        [] { changeComfort([](Comfort& comfort) { comfort.reducesMotion = !comfort.reducesMotion; }); });
}

} // namespace

QWidget* makeRunKindMenu(const CurrentRun& run, Launcher& launcher, const Guidance& guidance, QAction* hostClass) {
    QPushButton* button = parts::menuButton("runKind");
    const auto add = [&](const char* name, RunKind kind, const parts::Words& words) {
        addChoice(
            button->menu(), name, words,
            [&launcher, kind] { return launcher.redis() == nullptr && launcher.kind() == kind; },
            [&launcher, kind] { launcher.setKind(kind); });
    };
    add("lockstep", RunKind::Repeatable,
        [] { return Text::tr("Repeatable run: the threads take turns, the same every time"); });
    add("live", RunKind::Live, [] { return Text::tr("Live run: the threads race on the real clock"); });
    button->menu()->addSeparator();
    const auto isOnRedis = [&launcher](bool isPrivate) {
        return launcher.redis() != nullptr && launcher.redis()->isPrivate() == isPrivate;
    };
    addChoice(
        button->menu(), "privateRedis", [] { return Text::tr("Start Redis on this computer"); },
        [=] { return isOnRedis(true); }, [&launcher] { launcher.useRedis({}); });
    addChoice(
        button->menu(), "sharedRedis", [] { return Text::tr("Connect to a Redis server…"); },
        [=] { return isOnRedis(false); }, [&launcher, button] { showConnectDialog(launcher, button); });
    button->menu()->addSeparator();
    button->menu()->addAction(hostClass);
    QObject::connect(parts::action(button->menu(), "joinRedis", [] { return Text::tr("Join a Redis class…"); }),
                     &QAction::triggered, button, [&launcher, button] { showJoinDialog(launcher, button); });
    const auto refresh = [button, &launcher] {
        const QString inMemory = launcher.kind() == RunKind::Live ? Text::tr("Live run") : Text::tr("Repeatable run");
        const RedisLink* link = launcher.redis();
        const bool isStandIn = link != nullptr && link->isStandIn();
        const QString onServer = isStandIn ? Text::tr("Run on the stand-in") : Text::tr("Run on Redis");
        button->setText(link != nullptr ? onServer : inMemory);
    };
    QObject::connect(&run, &CurrentRun::loaded, button, refresh);
    QObject::connect(&guidance, &Guidance::stagingChanged, button,
                     [button, &guidance] { button->setHidden(guidance.staging().isLesson); });
    onLanguage(button, refresh);
    return button;
}

QWidget* makeLanguageMenu(Translator& translator) {
    QPushButton* button = parts::menuButton("language");
    for (const Language& language : languages) {
        addChoice(
            button->menu(), language.code, [&language] { return QString::fromUtf8(language.name); },
            [&language] { return &currentLanguage() == &language; },
            [&translator, &language] {
                preferences::remember(language);
                translator.use(language);
            });
    }
    onLanguage(button, [button] { button->setText(QString::fromUtf8(currentLanguage().name)); });
    return button;
}

QWidget* makeViewMenu(const QList<QAction*>& teaching) {
    using preferences::ThemeChoice;
    auto* button = new QToolButton;
    QMenu* menu = addMenuTo(button);
    button->setObjectName("view");
    button->setIcon(icon(Glyph::Menu));
    onZoom(button, [button] { button->setIconSize(QSize(1, 1) * zoomed(20)); });
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    onLanguage(button, [button] {
        button->setToolTip(Text::tr("Teaching, view and help"));
        button->setAccessibleName(button->toolTip());
    });

    menu->addActions(teaching);
    menu->addSeparator();
    // In one menu, all would be too tall for a laptop, and Wayland would cut off the end.
    QMenu* appearance = menu->addMenu(QString());
    onLanguage(appearance, [appearance] { appearance->setTitle(Text::tr("Theme and text size")); });
    const auto addTheme = [appearance](const char* name, ThemeChoice choice, const parts::Words& words) {
        addChoice(
            appearance, name, words, [choice] { return preferences::theme() == choice; },
            [choice] {
                preferences::remember(choice);
                preferences::apply(choice);
            });
    };
    addTheme("systemTheme", ThemeChoice::System, [] { return Text::tr("Theme of the system"); });
    addTheme("lightTheme", ThemeChoice::Light, [] { return Text::tr("Light theme"); });
    addTheme("darkTheme", ThemeChoice::Dark, [] { return Text::tr("Dark theme"); });
    appearance->addSeparator();
    addComfort(appearance, button);
    QAction* manual = parts::action(button, "studentManual", [] { return manualTitle(Audience::Students); });
    QObject::connect(manual, &QAction::triggered, button,
                     [button] { showManual(button->window(), Audience::Students); });
    menu->addAction(manual);
    QAction* glossary = parts::action(button, "glossary", [] { return Text::tr("Glossary"); }, Qt::Key_F2);
    QObject::connect(glossary, &QAction::triggered, button, [button] { showGlossary(button->window()); });
    menu->addAction(glossary);
    QAction* help =
        parts::action(button, "help", [] { return Text::tr("Keyboard shortcuts and version"); }, Qt::Key_F1);
    QObject::connect(help, &QAction::triggered, button, [button] { showHelp(button->window()); });
    menu->addAction(help);
    return button;
}

} // namespace ql
