#include "ui/window/scenario_menu.h"

#include "core/files/reports.h"
#include "core/files/scenario_file.h"
#include "ui/chart/plot.h"
#include "ui/dialogs/gallery.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/documents/pictures.h"
#include "ui/events/on_event.h"
#include "ui/panels/control_bar.h"
#include "ui/panels/detail_panel.h"
#include "ui/panels/stage_panel.h"
#include "ui/runs/run_parts.h"
#include "ui/text/language.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/threads/pool_contest.h"
#include "ui/widgets/button_menu.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/draft_menu.h"
#include "ui/window/playground.h"

#include <QFileInfo>
#include <QMenu>

#include <sstream>

namespace ql {

namespace {

FileType scenarioType() {
    return {Text::tr("Scenario"), "toml"};
}

} // namespace

ScenarioMenu::ScenarioMenu(RunParts& runs, Playground& playground)
    : runs_(runs), playground_(playground), drafts_(new DraftMenu(runs.run, runs.launcher, &playground)) {
    setObjectName("scenario");
    setFocusPolicy(Qt::TabFocus);
    parts::setLook(this, "menu");
    addMenuTo(this);
    const auto add = [this](const char* name, const parts::Words& words, const QKeySequence& keys,
                            const std::function<void()>& react) {
        QAction* action = parts::action(this, name, words, keys);
        connect(action, &QAction::triggered, this, react);
        menu()->addAction(action);
    };
    add("examples", [] { return Text::tr("Examples…"); }, Qt::CTRL | Qt::Key_G, [this] { showGallery(); });
    add(
        "open", [] { return Text::tr("Open…"); }, QKeySequence::Open,
        [this] { askAndOpen(this, scenarioType(), [this](const QString& path) { open(path); }); });
    add("save", [] { return Text::tr("Save with my actions…"); }, QKeySequence::Save, [this] { save(); });
    menu()->addMenu(drafts_);
    connect(drafts_, &DraftMenu::reopened, this, [this] { fileName_.clear(); });
    menu()->addAction(playground.controls().settingsAction());
    add(
        "pools", [] { return Text::tr("Compare the two kinds of pool…"); }, {},
        [this] { showPoolContest(*runs_.run.snapshot()->scenario, this); });
    menu()->addSeparator();
    addExports();

    connect(playground.controls().settingsAction(), &QAction::triggered, this, &ScenarioMenu::showSettings);
    connect(&runs.run, &CurrentRun::loaded, this, &ScenarioMenu::refresh);
    connect(&runs.guidance, &Guidance::stagingChanged, this, [this] { setHidden(runs_.guidance.staging().isLesson); });
    onEvent(&playground, QEvent::Resize, [this] { refresh(); });
    onLanguage(this, [this] { refresh(); });
}

void ScenarioMenu::addExports() {
    // What is on show when the user asks is what gets saved, however long the name takes to choose.
    const auto add = [this](const QString& name, const QString& suffix, const parts::Words& words,
                            const std::function<QByteArray()>& render) {
        QAction* action = parts::action(this, qPrintable(name + u'.' + suffix),
                                        [words, suffix] { return words().arg(suffix.toUpper()); });
        connect(action, &QAction::triggered, this, [this, name, suffix, render] {
            askAndSave(this, name, {suffix.toUpper(), suffix},
                       [contents = render()](const QString& path) { writeFile(path, contents); });
        });
        menu()->addAction(action);
    };
    for (const auto& [suffix, render] : {PictureFormat{"png", &renderPng}, vectorFormat()}) {
        add(
            "chart", suffix, [] { return Text::tr("Export the chart as %1…"); },
            [this, picture = render] {
                Plot& chart = playground_.details().chart();
                return picture(chart.size(), [&chart](QPainter& painter) { chart.paintVectors(painter); });
            });
        add(
            "stage", suffix, [] { return Text::tr("Export the stage as %1…"); },
            [this, picture = render] {
                const StagePanel& stage = playground_.stage();
                return picture(stage.pictureSize(), [&stage](QPainter& painter) { stage.paintVectors(painter); });
            });
    }
    add(
        "table", "csv", [] { return Text::tr("Export the table as %1…"); },
        [this] {
            std::ostringstream csv;
            writeCsv(csv, runs_.run.snapshot()->minutes);
            return QByteArray::fromStdString(csv.str());
        });
    add(
        "invoice", "pdf", [] { return Text::tr("Export the latest invoice as %1…"); },
        [this] {
            const Event& made = runs_.run.snapshot()->journal.lastInvoice;
            return runs_.invoices.fetch({made.order, made.worker, made.time});
        });
    connect(menu(), &QMenu::aboutToShow, this, [this, invoice = menu()->actions().back()] {
        invoice->setEnabled(runs_.run.snapshot()->journal.lastInvoice.order.id != 0);
    });
}

void ScenarioMenu::open(const QString& path) {
    try {
        Notices notices;
        const Scenario scenario = readScenario(path, Ending::Optional, &notices);
        fileName_ = QFileInfo(path).completeBaseName();
        runs_.launcher.load(scenario);
        if (!notices.empty()) {
            parts::tell(this, Text::tr("The scenario was opened with rounded numbers."), noticesText(path, notices));
        }
    } catch (const InputError& error) {
        parts::tell(this, Text::tr("The scenario was not opened."), problemText(path, error.problem()));
    }
}

void ScenarioMenu::addBesideSave(QAction* action) {
    menu()->insertAction(drafts_->menuAction(), action);
}

void ScenarioMenu::showGallery() {
    auto* gallery = new Gallery(this);
    connect(gallery, &Gallery::chosen, this, [this](const Scenario& scenario) {
        fileName_.clear();
        runs_.launcher.load(scenario);
    });
    gallery->open();
}

void ScenarioMenu::showSettings() {
    auto* dialog = new SettingsDialog(*runs_.run.snapshot()->scenario, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { runs_.launcher.revise(dialog->scenario()); });
    dialog->open();
}

void ScenarioMenu::save() {
    askAndSave(this, fileName_.isEmpty() ? "scenario" : fileName_, scenarioType(), [this](const QString& path) {
        writeScenario(path, runs_.launcher.scenarioToSave());
        drafts_->noteSaved();
        fileName_ = QFileInfo(path).completeBaseName();
        refresh();
    });
}

void ScenarioMenu::refresh() {
    QString title = localized(runs_.run.snapshot()->scenario->title).simplified();
    title = title.isEmpty() ? fileName_ : title;
    title = title.isEmpty() ? Text::tr("Scenario") : title;
    const int room = std::clamp(window()->width() / 2 - zoomed(500),
                                zoomed(window()->width() < zoomed(1200) ? 110 : 150), zoomed(200));
    setText(parts::withoutMnemonics(
        QFontMetrics(appFont(zoomed(14), QFont::DemiBold)).elidedText(title, Qt::ElideRight, room)));
}

} // namespace ql
