#include "ui/window/playground.h"

#include "ui/panels/control_bar.h"
#include "ui/panels/dead_letter_panel.h"
#include "ui/panels/detail_panel.h"
#include "ui/panels/stage_panel.h"
#include "ui/runs/run_parts.h"

namespace ql {

Playground::Playground(RunParts& runs, QWidget* parent)
    : QWidget(parent), runs_(runs),
      stage_(new StagePanel(runs.run, runs.transport, runs.guidance, runs.comparison, runs.invoices)),
      controls_(new ControlBar(runs.run, runs.transport, runs.guidance)), details_(new DetailPanel(runs)),
      deadLetters_(new DeadLetterPanel(runs.run, runs.transport, runs.guidance)), deadLetterCard_(parts::card()) {
    parts::layOut<QVBoxLayout>(deadLetterCard_, spacing::medium, 0)->addWidget(deadLetters_);
    setZoomedWidth(deadLetterCard_, 340);
    deadLetterCard_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(details_, 1);
    bottom->addWidget(deadLetterCard_);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::medium);
    constexpr int detailShare = 39;
    column->addWidget(stage_, 100 - detailShare);
    column->addWidget(controls_);
    column->addLayout(bottom, detailShare);

    onZoom(this, [this] {
        stage_->setZoom(Comfort::current().zoom());
        fit();
    });
    connect(&runs.guidance, &Guidance::stagingChanged, this, &Playground::placeDeadLetters);
    connect(&runs.run, &CurrentRun::refreshed, this, &Playground::placeDeadLetters); // A step may reveal them late.
    connect(&runs.guidance, &Guidance::stagingChanged, this, [this, column, bottom] {
        const bool isAlone = runs_.guidance.staging().isStageAlone;
        details_->setHidden(isAlone);
        column->setStretchFactor(bottom, isAlone ? 0 : detailShare);
    });
    connect(stage_, &StagePanel::deadLettersWanted, this, [this] { details_->showDetail(Detail::DeadLetters); });
}

void Playground::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void Playground::fit() {
    // The stage is always whole. Beside large text it has little width, and then more height would only be blank.
    stage_->setMinimumHeight(zoomed(70) + std::min(zoomed(170), width() * 5 / 9));
    placeDeadLetters();
}

void Playground::placeDeadLetters() {
    // A lesson has few tabs, so its chart can do with less room. Its Redis tab cannot.
    const Staging& staging = runs_.guidance.staging();
    const bool isNarrow = width() < zoomed(staging.isLesson && !staging.redisMode ? 760 : 1020);
    const bool isWanted = staging.stage.showsFailures;
    const bool isTab = isWanted && isNarrow;
    deadLetterCard_->setHidden(!isWanted || isNarrow);
    if (isTab != (deadLetters_->parentWidget() != deadLetterCard_)) {
        deadLetters_->setHeadingShown(!isTab);
        details_->hostDeadLetters(isTab ? deadLetters_ : nullptr);
        if (!isTab) {
            deadLetterCard_->layout()->addWidget(deadLetters_);
            deadLetters_->show();
        }
    }
}

} // namespace ql
