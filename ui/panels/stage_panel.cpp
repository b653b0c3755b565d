#include "ui/panels/stage_panel.h"

#include "ui/documents/pdf_viewer.h"
#include "ui/panels/inspector.h"
#include "ui/text/language.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/text/transition_text.h"
#include "ui/widgets/screen_reader.h"
#include "ui/workbench/workbench.h"

#include <QPainter>

namespace ql {

StagePanel::StagePanel(Workbench& workbench)
    : workbench_(workbench), stage_(new StageView), twin_(new StageView), divider_(new QFrame),
      narration_(parts::paragraph("narration")) {
    parts::setLook(this, "card");
    parts::setLook(divider_, "divider");
    stage_->setObjectName("stage");
    twin_->setObjectName("twin");
    narration_->setObjectName("narration");
    narration_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* stages = new QHBoxLayout;
    stages->addWidget(stage_);
    stages->addWidget(divider_);
    stages->addWidget(twin_);
    auto* column = parts::layOut<QVBoxLayout>(this, spacing::medium, spacing::small);
    column->addLayout(stages);
    column->addWidget(narration_);

    connect(stage_, &StageView::taxiClicked, this,
            [this](WorkerId taxi, QPoint point) { inspectTaxi(workbench_, taxi, this, point); });
    connect(stage_, &StageView::orderClicked, this,
            [this](const Order& order, QPoint point) { inspectOrder(workbench_, order, this, point); });
    for (StageView* view : {stage_, twin_}) {
        connect(view, &StageView::partClicked, this, [this, view](StagePart part) {
            if (part == StagePart::Invoices) {
                openInvoice(view == twin_ ? *workbench_.twin() : *workbench_.snapshot());
            } else {
                emit deadLettersWanted();
            }
        });
    }
    connect(parts::action(
                this, "invoice", [] { return Text::tr("Open the latest invoice"); }, Qt::Key_I),
            &QAction::triggered, this, [this] { openInvoice(*workbench_.snapshot()); });

    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(std::chrono::seconds{6});
    connect(&noticeTimer_, &QTimer::timeout, this, &StagePanel::narrate);
    connect(&workbench, &Workbench::notice, this, [this](const QString& sentence) {
        notice_ = sentence;
        noticeTimer_.start();
        narrate();
    });
    connect(&workbench, &Workbench::refreshed, this, &StagePanel::refresh);
    clock_.start();
    refresh(true);
    onLanguage(this, [this] {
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

QSize StagePanel::pictureSize() const {
    return {stage_->width() + (twin_->isHidden() ? 0 : twin_->width()), stage_->height()};
}

void StagePanel::paintVectors(QPainter& painter) const {
    stage_->paintVectors(painter);
    if (!twin_->isHidden()) {
        painter.translate(stage_->width(), 0);
        twin_->paintVectors(painter);
    }
}

void StagePanel::refresh(bool isCut) {
    const auto& snapshot = workbench_.snapshot();
    const auto& twin = workbench_.twin();
    const RedisLink* link = workbench_.redis();
    const double speed = workbench_.isRunning() || link != nullptr ? workbench_.speed() : 0;
    StageOptions options = workbench_.staging().stage;
    // A narrow stage has no room for lanes that stay empty, and two narrow ones have none at all.
    const bool hasFailures = snapshot->journal.count(EventKind::Fail) + snapshot->journal.count(EventKind::Crash) > 0;
    const bool isRoomy = width() / zoom_ / (twin ? 2 : 1) > 720;
    options.showsFailures = twin ? hasFailures && isRoomy : hasFailures || (options.showsFailures && isRoomy);

    const bool hasDispatcher = snapshot->scenario->pool.kind == PoolKind::Dispatcher;
    const bool looksInside = snapshot->gates.size() > 1 || workbench_.stride() == StepSize::Transition;
    options.showsHandles = !twin && (options.showsHandles || hasDispatcher || (options.showsPattern && looksInside));
    options.showsPattern = showsPattern();

    stage_->setOptions(options);
    stage_->present(snapshot, speed, isCut);
    twin_->setHidden(!twin);
    divider_->setHidden(!twin);
    if (twin) {
        twin_->setOptions(options);
        twin_->present(twin, speed, isCut);
    }
    if (isCut || (std::exchange(stepsNarrated_, snapshot->steps) != snapshot->steps && speed == 0)) {
        noticeTimer_.stop();
    }
    narrator_.observe(*snapshot, speed > 0, isCut, static_cast<double>(clock_.elapsed()) / 1000);
    narrate();
}

bool StagePanel::showsPattern() const {
    const RedisLink* link = workbench_.redis();
    return workbench_.staging().stage.showsPattern &&
           workbench_.snapshot()->scenario->pool.kind != PoolKind::Dispatcher &&
           (link == nullptr || link->mode() == redis::ConsumeMode::LeaderFollowers);
}

void StagePanel::narrate() {
    const RedisLink* link = workbench_.redis();
    const bool isInTrouble = link != nullptr && link->status().trouble;
    parts::setLook(narration_, isInTrouble ? "alarm" : "narration");
    const Snapshot& snapshot = *workbench_.snapshot();
    const bool isStepwise =
        workbench_.stride() == StepSize::Transition && !workbench_.isRunning() && !snapshot.isOver &&
        (snapshot.journal.instants > 1 || snapshot.journal.instantEnd < snapshot.journal.recent.end());
    QString sentence = isStepwise || workbench_.hasExhibit()
                           ? transitionText(snapshot)
                           : narrator_.sentence(snapshot, showsPattern() && link == nullptr);
    if (isInTrouble) {
        const redis::Trouble& trouble = link->status().trouble.value();
        sentence = troubleText(trouble) + u' ' +
                   (trouble.kind == redis::Trouble::Kind::WrongPassword
                        ? Text::tr("Connect again from the menu “Run on Redis”.")
                        : Text::tr("QueueLab keeps trying."));
    } else if (noticeTimer_.isActive()) {
        sentence = notice_;
    } else if (workbench_.hasExhibit() && snapshot.steps == 1) {
        sentence = Text::tr("Here you are the scheduler. Choose each move in the lesson.");
    }
    if (sentence.isEmpty() && workbench_.isLocked()) {
        sentence = Text::tr("Make your prediction first. Then the run will show whether it holds.");
    } else if (sentence.isEmpty() && !workbench_.isRunning()) {
        sentence = (localized(snapshot.scenario->description).simplified() + u' ' + Text::tr("Press Play to start."))
                       .trimmed();
    }
    if (sentence.isEmpty() && link != nullptr) {
        sentence = Text::tr("The workers are waiting for orders from Redis.");
    }
    if (!sentence.isEmpty() && sentence != narration_->text()) {
        narration_->setText(sentence);
        parts::announce(*narration_);
        fitNarration();
    }
}

void StagePanel::openInvoice(const Snapshot& snapshot) {
    const Event& made = snapshot.journal.lastInvoice;
    if (made.order.id == 0) {
        emit workbench_.notice(Text::tr("There is no invoice yet."));
    } else {
        emit workbench_.notice(Text::tr("Opening %1 in your PDF viewer. You can also save it from the scenario's menu.")
                                   .arg(invoiceFileName(made.order)));
        openPdf(this, invoiceFileName(made.order), workbench_.invoices().fetch({made.order, made.worker, made.time}));
    }
}

} // namespace ql
