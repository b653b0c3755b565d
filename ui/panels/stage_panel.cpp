#include "ui/panels/stage_panel.h"

#include "ui/dialogs/invoice_dialog.h"
#include "ui/documents/invoice_shelf.h"
#include "ui/panels/inspector.h"
#include "ui/runs/comparison.h"
#include "ui/runs/current_run.h"
#include "ui/runs/guidance.h"
#include "ui/runs/transport.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/run_text.h"
#include "ui/text/text.h"
#include "ui/text/transition_text.h"
#include "ui/theme/projection.h"
#include "ui/widgets/screen_reader.h"

#include <QPainter>

namespace ql {

namespace {

bool attemptsFail(const Snapshot& snapshot) {
    const Scenario& scenario = *snapshot.scenario;
    return scenario.orders.broken > 0 || scenario.workers.failure > 0 || !snapshot.deadLetters.empty() ||
           snapshot.journal.count(EventKind::Fail) > 0 || scenario.hasAction({Command::Kind::SendBroken});
}

bool keepsCrashedOrders(const Scenario& scenario) {
    return scenario.queue.acknowledgements && scenario.hasAction({Command::Kind::CrashWorker});
}

QString twinSummary(const Totals& direct, const Totals& queued) {
    return Text::tr("Without a queue: %1 done, %2 lost. With a queue: %3 done, %4 lost, %5 in the backlog.")
        .arg(countText(direct.done), countText(direct.losses()), countText(queued.done), countText(queued.losses()),
             countText(queued.backlog));
}

} // namespace

StagePanel::StagePanel(CurrentRun& run, Transport& transport, const Guidance& guidance, const Comparison& comparison,
                       InvoiceShelf& invoices)
    : run_(run), transport_(transport), guidance_(guidance), comparison_(comparison), invoices_(invoices),
      stage_(new StageView), twin_(new StageView), stages_(new QHBoxLayout), divider_(new QFrame),
      narration_(parts::paragraph("narration")) {
    parts::setLook(this, "card");
    parts::setLook(divider_, "divider");
    stage_->setObjectName("stage");
    twin_->setObjectName("queued");
    narration_->setObjectName("narration");
    narration_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    stages_->addWidget(stage_);
    stages_->addWidget(divider_);
    stages_->addWidget(twin_);
    auto* column = parts::layOut<QVBoxLayout>(this, spacing::medium, spacing::small);
    column->addLayout(stages_);
    column->addWidget(narration_);

    connect(stage_, &StageView::taxiClicked, this, [this](WorkerId taxi, QPoint point) {
        inspectTaxi(run_, transport_, guidance_.staging().stage.story, taxi, this, point);
    });
    connect(stage_, &StageView::orderClicked, this, [this](const Order& order, QPoint point) {
        inspectOrder(run_, guidance_.staging().stage.story, order, this, point);
    });
    for (const StageView* view : {stage_, twin_}) {
        connect(view, &StageView::partClicked, this, [this, view](StagePart part) {
            if (part == StagePart::Invoices) {
                openInvoice(view == twin_ ? *twinSnapshot() : *run_.snapshot());
            } else {
                emit deadLettersWanted();
            }
        });
    }
    connect(parts::action(
                this, "invoice", [] { return Text::tr("Open the latest invoice"); }, Qt::Key_I),
            &QAction::triggered, this, [this] { openInvoice(*run_.snapshot()); });

    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(std::chrono::seconds{6});
    connect(&noticeTimer_, &QTimer::timeout, this, &StagePanel::narrate);
    connect(&run, &CurrentRun::notice, this, [this](const QString& sentence) {
        notice_ = sentence;
        noticeTimer_.start();
        narrate();
    });
    connect(&run, &CurrentRun::refreshed, this, &StagePanel::refresh);
    clock_.start();
    refresh(true);
    onLanguage(this, [this] {
        noticeTimer_.stop(); // Its sentence is in the old language.
        for (StageView* view : {stage_, twin_}) {
            view->setAccessibleName(Text::tr("Stage"));
            view->setAccessibleDescription(Text::tr("On the stage, choose a taxi or an order, and open it"));
        }
        narrate();
    });
}

void StagePanel::resizeEvent(QResizeEvent* /*event*/) {
    fitNarration();
    refresh(false);
}

void StagePanel::setZoom(double zoom) {
    zoom_ = zoom;
    fitNarration();
    narration_->setStyleSheet(QString("font-size: %1px").arg(qRound(15 * zoom)));
    refresh(true);
}

/// Two lines as a rule, so that the stage holds still. Only a long text on a narrow stage takes more.
void StagePanel::fitNarration() {
    const QMargins margins = layout()->contentsMargins();
    const QRect room(0, 0, width() - margins.left() - margins.right() - 30, 0);
    const int needed = QFontMetrics(appFont(qRound(15 * zoom_), QFont::Bold))
                           .boundingRect(room, Qt::TextWordWrap, narration_->text())
                           .height();
    narration_->setFixedHeight(std::clamp(needed, qRound(43 * zoom_), qRound(130 * zoom_)));
}

int StagePanel::narrationHeight() const {
    return narration_->height();
}

double StagePanel::scaleIn(QSize size) const {
    const StageOptions options = stage_->stageLayout().options;
    const auto scaleOf = [&](double across, double down) {
        const QSizeF room(size.width(), size.height() - narrationHeight() - spacing::small);
        return StageLayout({room.width() / across, room.height() / down}, 1, options).scale;
    };
    return twinSnapshot() ? std::max(scaleOf(2.02, 1), scaleOf(1, 2.03)) : scaleOf(1, 1);
}

QSize StagePanel::pictureSize() const {
    return twin_->isHidden() ? stage_->size() : (stage_->geometry() | twin_->geometry()).size();
}

void StagePanel::paintVectors(QPainter& painter) const {
    painter.fillRect(QRect({}, pictureSize()), Theme::current().card);
    stage_->paintVectors(painter);
    if (!twin_->isHidden()) {
        painter.translate(twin_->pos() - stage_->pos());
        twin_->paintVectors(painter);
    }
}

StageOptions StagePanel::stageOptions() const {
    const Snapshot& snapshot = *run_.snapshot();
    const Scenario& scenario = *snapshot.scenario;
    const Staging& staging = guidance_.staging();
    const bool hasTwin = twinSnapshot() != nullptr;
    StageOptions options = staging.stage;
    options.showsPattern = showsPattern();
    options.isList = options.isList || run_.status().isShared;

    // Lanes that will be needed are there from the start, so that the stage keeps its size. A crash needs none.
    // A small playground has no room for lanes that stay empty, and two narrow stages have none at all.
    options.isProjected = smallestTypeOf(*this) > 0;
    const bool isHigh = height() / zoom_ > 300 || options.isProjected;
    const bool isRoomy = width() / zoom_ / (hasTwin ? 2 : 1) > 720 && isHigh;
    const bool isHeldBack = staging.isLesson && !options.showsFailures && snapshot.time == Duration{};
    const bool hasFailures = attemptsFail(snapshot) && !isHeldBack;
    const bool mayFail =
        hasFailures || staging.controls.testFlag(Control::BrokenOrder) || options.highlight == StagePart::DeadLetters;
    options.hasProcessingList = staging.isLesson && (options.isList || options.showsFailures) && !mayFail && !hasTwin &&
                                keepsCrashedOrders(scenario);
    const bool isWanted = options.showsFailures && (isRoomy || staging.isLesson) && !options.hasProcessingList;
    options.showsFailures = hasTwin ? hasFailures && isRoomy && !options.isRacing : hasFailures || isWanted;

    const bool looksInside = snapshot.gates.size() > 1 || (transport_.stepSize() == StepSize::Transition && isHigh);
    options.showsHandles = !hasTwin && (options.showsHandles || (staging.stage.showsPattern && looksInside));
    options.showsHandlers = options.showsHandlers && options.showsHandles && isHigh;
    return options;
}

void StagePanel::refresh(bool isCut) {
    const auto& snapshot = run_.snapshot();
    const auto& twin = twinSnapshot();
    // Other programs' taxis drive on during a pause. A lesson's pause is there to be read.
    const bool hasOthers = run_.status().isShared && !guidance_.staging().isLesson;
    const double speed = run_.isRunning() || hasOthers ? run_.status().speed : 0;
    StageOptions options = stageOptions();
    stage_->setOptions(options);
    stage_->present(snapshot, speed, isCut);
    twin_->setHidden(!twin);
    if (twin) {
        arrangeStages(options);
        options.showsPattern = options.showsPattern && !options.isRacing;
        twin_->setOptions(options);
        twin_->present(twin, speed, isCut);
    } else {
        divider_->hide();
    }
    if ((std::exchange(stepsNarrated_, snapshot->steps) != snapshot->steps && speed == 0) || isCut) {
        noticeTimer_.stop();
    }
    narrator_.observe(*snapshot, run_.status(), isCut, static_cast<double>(clock_.elapsed()) / 1000);
    narrate();
}

/// Two stages are side by side, unless one stage above the other makes both clearly larger.
void StagePanel::arrangeStages(const StageOptions& options) {
    const QSizeF room(width(), height() - narration_->height());
    const double beside = StageLayout({room.width() / 2, room.height()}, 1, options).scale;
    const double above = StageLayout({room.width(), room.height() / 2}, 1, options).scale;
    divider_->setHidden(options.isRacing || above > 1.15 * beside);
    stages_->setDirection(above > 1.15 * beside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

const std::shared_ptr<const Snapshot>& StagePanel::twinSnapshot() const {
    return comparison_.rival() ? comparison_.rival() : comparison_.queued();
}

bool StagePanel::showsPattern() const {
    return guidance_.staging().stage.showsPattern && run_.snapshot()->scenario->pool.kind != PoolKind::Dispatcher &&
           run_.status().hasLeader;
}

QString StagePanel::invitation() const {
    if (guidance_.isLocked()) {
        return Text::tr("Make your prediction first. Then the run will show whether it holds.");
    }
    if (guidance_.staging().details.contains(Detail::Console)) {
        return Text::tr("Send a command from the console below.");
    }
    if (!run_.isRunning()) {
        return (localized(run_.snapshot()->scenario->description).simplified() + u' ' +
                Text::tr("Press Play to start."))
            .trimmed();
    }
    return run_.status().isShared ? Text::tr("The workers are waiting for orders from Redis.") : QString();
}

void StagePanel::narrate() {
    const RunStatus& status = run_.status();
    const QString alarm = run_.alarm();
    parts::setLook(narration_, alarm.isEmpty() ? "narration" : "alarm");
    const Snapshot& snapshot = *run_.snapshot();
    const bool isStepwise =
        transport_.stepSize() == StepSize::Transition && !run_.isRunning() && !snapshot.isOver &&
        (snapshot.journal.instants > 1 || snapshot.journal.instantEnd < snapshot.journal.recent.end());
    const Story& story = guidance_.staging().stage.story;
    QString sentence = isStepwise || guidance_.staging().isPuzzle
                           ? transitionText(snapshot, story)
                           : narrator_.sentence(snapshot, showsPattern() && !status.isShared, story);
    if (!alarm.isEmpty()) {
        sentence = alarm;
    } else if (status.computedUpTo) {
        sentence = Text::tr("Computing the run: it has reached %1. Press Escape to cancel.")
                       .arg(clockText(*snapshot.scenario, *status.computedUpTo));
    } else if (noticeTimer_.isActive()) {
        sentence = notice_;
    } else if (const QString own = guidance_.narration(); !own.isEmpty()) {
        sentence = own;
    } else if (snapshot.isOver && comparison_.queued()) {
        sentence = twinSummary(snapshot.totals, comparison_.queued()->totals);
    } else if (run_.refusalOf(Ability::Play) == Refusal::TooManyOrders) {
        sentence = refusalText(Refusal::TooManyOrders);
    } else if (guidance_.staging().isPuzzle && snapshot.steps == 1) {
        sentence = smallestTypeOf(*this) > 0 ? Text::tr("The class is the scheduler. Which move comes first?")
                                             : refusalText(Refusal::MovesAreChosen);
    }
    if (sentence.isEmpty()) {
        sentence = invitation();
    }
    if (!sentence.isEmpty() && sentence != narration_->text()) {
        narration_->setText(sentence);
        if (!std::exchange(wasComputing_, status.computedUpTo.has_value()) || !wasComputing_) { // Not with each frame.
            parts::announce(*narration_);
        }
        fitNarration();
    }
}

void StagePanel::openInvoice(const Snapshot& snapshot) {
    const Event& made = snapshot.journal.lastInvoice;
    if (!guidance_.staging().stage.story.isDelivery()) {
        return;
    }
    if (made.order.id == 0) {
        emit run_.notice(Text::tr("There is no invoice yet."));
    } else {
        const Delivery delivery{made.order, made.worker, made.time};
        showInvoice(this, delivery, invoices_.fetch(delivery));
    }
}

} // namespace ql
