#include "ui/window/draft_menu.h"

#include "core/files/scenario_file.h"
#include "ui/preferences/preferences.h"
#include "ui/runs/launcher.h"
#include "ui/text/language.h"
#include "ui/text/run_text.h"
#include "ui/text/text.h"
#include "ui/widgets/parts.h"

#include <QDateTime>
#include <QEvent>

namespace ql {

namespace {

QString titleOf(const Scenario& scenario) {
    const QString title = localized(scenario.title).simplified().left(60);
    return title.isEmpty() ? Text::tr("Scenario") : parts::withoutMnemonics(title);
}

QString titleOf(const QFileInfo& draft) {
    try {
        return titleOf(readScenario(draft.filePath()));
    } catch (const InputError&) { // Opening it says what is wrong.
        return draft.fileName();
    }
}

} // namespace

DraftMenu::DraftMenu(CurrentRun& run, Launcher& launcher, QWidget* owner)
    : QMenu(owner),
      drafts_(QFileInfo(preferences::profileFolder()).dir().filePath("drafts"), *run.snapshot()->scenario) {
    setObjectName("drafts");
    onLanguage(this, [this] { setTitle(Text::tr("Unsaved scenarios")); });
    connect(this, &QMenu::aboutToShow, this, &DraftMenu::fill);
    connect(&launcher, &Launcher::changed, &drafts_, &Drafts::noteChange);
    connect(&launcher, &Launcher::opened, this, [this, &run](const Scenario& scenario) {
        if (drafts_.noteOpened(scenario)) {
            emit run.notice(Text::tr("What you changed is kept in the scenario's menu, under “Unsaved scenarios”."));
        }
    });
    connect(&drafts_, &Drafts::opened, this, [this, &run, &launcher](const Scenario& scenario) {
        emit reopened();
        launcher.load(scenario);
        emit run.notice(Text::tr("This is the scenario that you changed and did not save."));
    });
    connect(&drafts_, &Drafts::setAside, this, [owner](const QString& path, const std::exception_ptr& failure) {
        parts::tell(owner, Text::tr("An unsaved scenario was not opened."),
                    (failure ? failureText(failure) : Text::tr("QueueLab ended abruptly when it last opened it.")) +
                        "\n\n" + Text::tr("It has been set aside as %1").arg(QDir::toNativeSeparators(path)));
    });
    connect(&drafts_, &Drafts::writeFailed, this, [&run](const std::exception_ptr& failure) {
        emit run.notice(Text::tr("Your changes to the scenario cannot be kept for the next start.") + u' ' +
                        failureText(failure));
    });
}

void DraftMenu::guard(QWidget& window) {
    guarded_ = &window;
    window.installEventFilter(this);
}

bool DraftMenu::eventFilter(QObject* watched, QEvent* event) {
    const bool isClosing = watched == guarded_ && event->type() == QEvent::Close && !mayLoseChanges_;
    const std::exception_ptr failure = isClosing ? drafts_.flush() : nullptr;
    if (!failure) {
        return QMenu::eventFilter(watched, event);
    }
    parts::confirm(guarded_,
                   Text::tr("Your changes to the scenario cannot be kept for the next start.") + "\n\n" +
                       failureText(failure) + "\n\n" + Text::tr("You can save the scenario elsewhere, from its menu."),
                   Text::tr("Close and lose them"), [this] {
                       mayLoseChanges_ = true;
                       guarded_->close();
                   });
    event->ignore();
    return true;
}

void DraftMenu::fill() {
    clear();
    std::size_t index = 0;
    for (const Scenario& scenario : drafts_.unwritten()) {
        addAction(titleOf(scenario), this, [this, place = index++] { drafts_.reopenUnwritten(place); });
    }
    for (const QFileInfo& draft : drafts_.others()) {
        const QString changedAt = QLocale().toString(draft.lastModified(), QLocale::ShortFormat);
        addAction(titleOf(draft) + " · " + changedAt, this, [this, draft] { drafts_.reopen(draft); });
    }
    if (isEmpty()) {
        addAction(Text::tr("There are none"))->setEnabled(false);
    }
}

} // namespace ql
