#include "ui/window/playground.h"

#include "ui/panels/control_bar.h"
#include "ui/panels/dead_letter_panel.h"
#include "ui/panels/detail_panel.h"
#include "ui/panels/stage_panel.h"

namespace ql {

Playground::Playground(Workbench& workbench)
    : stage_(new StagePanel(workbench)), controls_(new ControlBar(workbench)), details_(new DetailPanel(workbench)),
      deadLetters_(new DeadLetterPanel(workbench)), deadLetterCard_(parts::card()) {
    parts::layOut<QVBoxLayout>(deadLetterCard_, spacing::medium, 0)->addWidget(deadLetters_);
    deadLetterCard_->setFixedWidth(360);
    deadLetterCard_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    details_->setMinimumHeight(190);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(details_, 1);
    bottom->addWidget(deadLetterCard_);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, spacing::medium);
    column->addWidget(stage_, 61);
    column->addWidget(controls_);
    column->addLayout(bottom, 39);

    connect(stage_, &StagePanel::deadLettersWanted, this, [this] { details_->showDetail(Detail::DeadLetters); });
}

void Playground::resizeEvent(QResizeEvent* /*event*/) {
    const bool isNarrow = width() < 1080;
    if (isNarrow == deadLetterCard_->isHidden()) {
        return;
    }
    deadLetterCard_->setHidden(isNarrow);
    deadLetters_->setHeadingShown(!isNarrow);
    details_->hostDeadLetters(isNarrow ? deadLetters_ : nullptr);
    if (!isNarrow) {
        deadLetterCard_->layout()->addWidget(deadLetters_);
        deadLetters_->show();
    }
}

} // namespace ql
