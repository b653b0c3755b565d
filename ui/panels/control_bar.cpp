#include "ui/panels/control_bar.h"

#include "ui/runs/current_run.h"
#include "ui/runs/guidance.h"
#include "ui/runs/transport.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QEvent>
#include <QMenu>

namespace ql {

ControlBar::ControlBar(CurrentRun& run, Transport& transport, const Guidance& guidance)
    : run_(run), transport_(transport), guidance_(guidance),
      row_(parts::layOut<QHBoxLayout>(this, spacing::medium, spacing::small)),
      settings_(parts::action(
          this, "settings", [] { return Text::tr("All settings…"); }, Qt::CTRL | Qt::Key_E)),
      more_(parts::menuButton("moreControls")) {
    parts::setLook(this, "card");
    row_->setContentsMargins(spacing::large, 8, spacing::medium, 8);
    row_->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addSteppers();
    row_->addStretch();
    addButtons();
    row_->addWidget(more_);

    connect(more_->menu(), &QMenu::aboutToShow, this, &ControlBar::fillMoreMenu);
    connect(&guidance, &Guidance::stagingChanged, this, [this] {
        settings_->setEnabled(!guidance_.staging().isLesson);
        setHidden(!guidance_.staging().controls);
        QEvent newNouns(QEvent::LanguageChange);
        QCoreApplication::sendEvent(this, &newNouns);
        refresh();
        fit();
    });
    connect(&run, &CurrentRun::detailsRefreshed, this, &ControlBar::refresh);
    onLanguage(this, [this] {
        more_->setText(Text::tr("More"));
        refresh();
    });
}

void ControlBar::addSteppers() {
    const auto add = [this](Control control, Stepper* stepper, Command::Kind kind, double scale) {
        stepper->setContentsMargins(0, 0, spacing::medium, 0);
        items_.push_back({control, stepper, nullptr});
        row_->addWidget(stepper);
        addActions(stepper->actions()); // Its keys work even when it does not fit.
        connect(stepper, &Stepper::changed, this,
                [this, kind, scale](double number) { transport_.act({kind, std::llround(number * scale)}); });
        return stepper;
    };
    // Low enough that no slip of a finger fills the memory within seconds.
    constexpr Domain orderRates{ValueKind::Rate, 0, 1'000'000};
    orderRate_ = add(Control::OrderRate,
                     new Stepper(
                         "orderRate",
                         [this] { return Text::tr("%1 / min").arg(guidance_.staging().stage.story.nouns().messages); },
                         orderRates, 5, Qt::SHIFT | Qt::Key_A, Qt::Key_A),
                     Command::Kind::SetOrderRate, Rate::scale);
    workers_ = add(Control::Workers,
                   new Stepper(
                       "workers", [this] { return guidance_.staging().stage.story.nouns().workers; },
                       domains::workerCount, 1, Qt::SHIFT | Qt::Key_W, Qt::Key_W),
                   Command::Kind::SetWorkers, 1);
    workerRate_ = add(Control::WorkerRate,
                      new Stepper(
                          "workerRate", [] { return Text::tr("Each / min"); }, domains::workerRate, 5,
                          Qt::SHIFT | Qt::Key_E, Qt::Key_E),
                      Command::Kind::SetWorkerRate, Rate::scale);
}

void ControlBar::addButtons() {
    const auto add = [this](Control control, QAction* action, const std::function<void()>& react) {
        connect(action, &QAction::triggered, this, react);
        items_.push_back({control, parts::actionButton(action), action});
        row_->addWidget(items_.back().widget);
    };
    constexpr Count rushOrders = 30;
    add(Control::BrokenOrder,
        parts::action(
            this, "broken",
            [this] {
                return guidance_.staging().stage.story.isDelivery() ? Text::tr("Broken order")
                                                                    : Text::tr("Broken message");
            },
            Qt::Key_B),
        [this] { transport_.act({Command::Kind::SendBroken, 1}); });
    outage_ = parts::action(this, "outage", {}, Qt::Key_O);
    outage_->setCheckable(true);
    add(Control::Outage, outage_,
        [this] { transport_.act({Command::Kind::SetOutage, run_.snapshot()->isHalted ? 0 : 1}); });
    add(Control::Crash,
        parts::action(this, "crash", [] { return Text::tr("Crash a worker"); }, Qt::Key_C), [this] { crashAWorker(); });
    add(Control::Rush,
        parts::action(
            this, "rush", [] { return Text::tr("Start a rush"); }, Qt::Key_U),
        [this] { transport_.act({Command::Kind::StartRush, rushOrders}); });
}

void ControlBar::crashAWorker() {
    // One with an order teaches most, and the one that has just set out is sure to have it still.
    const std::vector<TaxiView>& taxis = run_.snapshot()->taxis;
    const auto victim = std::ranges::min_element(taxis, {}, [](const TaxiView& taxi) {
        return std::tuple(!taxi.name.empty(), taxi.duty == Duty::Crashed, !taxi.order, taxi.progress, taxi.rank);
    });
    if (victim != taxis.end() && victim->name.empty() && victim->duty != Duty::Crashed) {
        transport_.act({Command::Kind::CrashWorker, victim->id});
    } else {
        emit run_.notice(Text::tr("No worker is left to crash."));
    }
}

bool ControlBar::offers(const Item& item) const {
    return guidance_.staging().controls.testFlag(item.control);
}

void ControlBar::fillMoreMenu() {
    QMenu* menu = more_->menu();
    menu->clear();
    for (const Item& item : items_) { // All of them, since the menu also teaches their keys.
        if (offers(item)) {
            menu->addActions(item.action != nullptr ? QList{item.action} : item.widget->actions());
        }
    }
    if (settings_->isEnabled()) {
        menu->addSeparator();
        menu->addAction(settings_);
    }
}

bool ControlBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fit();
    }
    return QFrame::event(event);
}

void ControlBar::fit() {
    const QMargins margins = row_->contentsMargins();
    int room = width() - margins.left() - margins.right() - 2;
    int wanted = 0;
    for (const Item& item : items_) {
        wanted += offers(item) ? item.widget->sizeHint().width() + row_->spacing() : 0;
    }
    const bool hasMore = wanted > room || settings_->isEnabled();
    more_->setHidden(!hasMore);
    room -= hasMore ? more_->sizeHint().width() : 0;
    for (const Item& item : items_) {
        room -= offers(item) ? item.widget->sizeHint().width() + row_->spacing() : 0;
        item.widget->setHidden(!offers(item) || room < 0);
    }
}

void ControlBar::refresh() {
    const Snapshot& snapshot = *run_.snapshot();
    orderRate_->showNumber(snapshot.orderRate.perMinute());
    workers_->showNumber(static_cast<double>(snapshot.workers));
    workerRate_->showNumber(snapshot.workerRate.perMinute());
    outage_->setText(snapshot.isHalted ? Text::tr("End the outage") : Text::tr("Outage"));
    outage_->setChecked(snapshot.isHalted);
    for (const Item& item : items_) {
        const bool isUsable = transport_.canAct() && offers(item);
        item.widget->setEnabled(isUsable);
        for (QAction* action : item.action != nullptr ? QList{item.action} : item.widget->actions()) {
            action->setEnabled(isUsable);
        }
    }
}

} // namespace ql
