#include "ui/redis/console_panel.h"

#include "ui/redis/console_pane.h"
#include "ui/runs/guidance.h"
#include "ui/runs/launcher.h"
#include "ui/text/language.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"

namespace ql {

ConsolePanel::ConsolePanel(CurrentRun& run, Launcher& launcher, const Guidance& guidance)
    : launcher_(launcher), key_(parts::paragraph("small")),
      panes_{new ConsolePane("A", run, launcher), new ConsolePane("B", run, launcher)} {
    key_->setObjectName("queueKey");
    key_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = parts::layOut<QHBoxLayout>(nullptr, 0, spacing::large);
    for (ConsolePane* pane : panes_) {
        row->addWidget(pane, 1);
        connect(pane, &ConsolePane::waitingChanged, this, &ConsolePanel::tellWhoWaits);
    }
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 3);
    column->addLayout(row, 1);
    column->addWidget(key_);

    // A client that stayed blocked would take the orders of the next step.
    connect(&guidance, &Guidance::stagingChanged, this, &ConsolePanel::reset);
    connect(&run, &CurrentRun::loaded, this, &ConsolePanel::followServer);
    onLanguage(this, [this] { followServer(); });
}

void ConsolePanel::reset() {
    std::ranges::for_each(panes_, &ConsolePane::reset);
}

void ConsolePanel::followServer() {
    const redis::Address address = launcher_.queueAddress();
    if (std::exchange(address_, address) != address) {
        reset();
    }
    const bool isStandIn = launcher_.redis() != nullptr && launcher_.redis()->isStandIn();
    key_->setText(Text::tr("The queue is the list %1. Click a command above to fill it in.")
                      .arg(toQString(address.key("orders"))) +
                  (isStandIn ? u' ' + standInText() : QString()));
    tellWhoWaits();
}

void ConsolePanel::tellWhoWaits() {
    redis::Words labels;
    for (const ConsolePane* pane : panes_) {
        if (pane->isWaitingForOrder()) {
            labels.push_back(pane->title().toStdString());
        }
    }
    if (RedisLink* link = launcher_.redis()) {
        link->noteConsoleWaiters(std::move(labels));
    }
}

} // namespace ql
