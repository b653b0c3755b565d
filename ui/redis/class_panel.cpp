#include "ui/redis/class_panel.h"

#include "ui/chart/plot.h"
#include "ui/redis/tally_view.h"
#include "ui/runs/launcher.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/comfort.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace ql {

QString classSummaryText(const RedisLink& link) {
    Count taxis = 0;
    for (const redis::NamedWork& work : link.server().tally) {
        taxis += work.taxis;
    }
    return Text::tr("Taxis: %1 · Invoices: %2 · Backlog: %3")
               .arg(countText(taxis), countText(link.server().view.done), countText(link.server().view.backlog())) +
           (link.isDraining() ? " · " + Text::tr("Orders are paused") : QString());
}

ClassPanel::ClassPanel(Launcher& launcher, PlotSource backlog)
    : launcher_(launcher), backlog_(std::move(backlog)), summary_(parts::label("muted")),
      empty_(parts::button(
          "emptyQueue", [] { return Text::tr("Empty the queue…"); }, "link")),
      tally_(new TallyView), plot_(new Plot) {
    summary_->setObjectName("classSummary");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    top->addWidget(empty_);
    auto* row = parts::layOut<QHBoxLayout>(nullptr, 0, spacing::medium);
    row->addWidget(tally_, 1);
    row->addWidget(plot_, 1);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 2);
    column->addLayout(top);
    column->addLayout(row, 1);
    connect(empty_, &QPushButton::clicked, this, [this] {
        parts::confirm(this, Text::tr("Delete all orders and the tally, for everybody, and start a new round?"),
                       Text::tr("Empty the queue"), [this] { launcher_.emptyQueue(); });
    });
    onLanguage(this, [this] {
        tally_->setAccessibleName(Text::tr("Invoices"));
        plot_->setAccessibleName(Text::tr("Chart"));
    });
    onZoom(this, [this] {
        tally_->setTypeSizes(zoomed(13), zoomed(17));
        plot_->setZoom(Comfort::current().zoom());
    });
}

void ClassPanel::refresh() {
    const RedisLink* link = launcher_.redis();
    if (link == nullptr) {
        return;
    }
    const redis::View& view = link->server().view;
    const bool lacksOrders = link->hosted() != nullptr && view.backlog() + view.done + view.dead == 0;
    summary_->setText(lacksOrders ? Text::tr("No orders yet. Press Play to send them at the rate under “Orders / min”.")
                                  : classSummaryText(*link));
    empty_->setHidden(link->isHelper());
    tally_->display(link->server().tally);
    const int names = std::max(tally_->widthAt(tally_->height()), width() * 2 / 5);
    tally_->setMinimumWidth(width() - names >= zoomed(280) ? names : 0);
    plot_->setVisible(tally_->minimumWidth() > 0);
    if (plot_->isVisible()) {
        PlotData chart = backlog_(std::max(1, plot_->plottedWidth()));
        if (plot_->width() < zoomed(600)) { // Its legend would be cut to single letters.
            for (Curve& curve : chart.curves) {
                curve.name.clear();
            }
        }
        plot_->display(std::move(chart));
    }
}

} // namespace ql
