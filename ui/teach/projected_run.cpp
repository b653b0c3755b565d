#include "ui/teach/projected_run.h"

#include "ui/chart/plot.h"
#include "ui/panels/detail_panel.h"
#include "ui/panels/stage_panel.h"
#include "ui/redis/class_board.h"
#include "ui/redis/redis_panel.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/slide_view.h"
#include "ui/text/formats.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/theme/projection.h"
#include "ui/threads/thread_view.h"
#include "ui/widgets/parts.h"

namespace ql {

namespace {

QString figureRow(const QStringList& cells, bool isBold) {
    QString html;
    for (const QString& cell : cells) {
        html += QString("<%1 align='center'>%2</%1>").arg(isBold ? "th" : "td", cell.simplified().toHtmlEscaped());
    }
    return "<tr>" + html + "</tr>";
}

QString latestMinutesHtml(const ChunkedList<MinuteRow>& minutes) {
    constexpr std::size_t mostRows = 4;
    QString html = "<table width='100%'>" +
                   figureRow({Text::tr("Minute"), Text::tr("New"), Text::tr("Done"), Text::tr("Backlog")}, true);
    for (std::size_t index = minutes.size() - std::min(minutes.size(), mostRows); index < minutes.size(); ++index) {
        const MinuteRow& row = minutes[index];
        html += figureRow(
            {QString::number(index + 1), countText(row.arrived), countText(row.done), countText(row.backlog)}, false);
    }
    return html + "</table>";
}

QString measurementsHtml(const RedisLink& link) {
    const QString server = link.isStandIn() ? Text::tr("Stand-in, not a real Redis") : QString();
    QString html = "<table width='100%'>" + figureRow(QStringList{server} + measurementHeadings(), true);
    for (std::size_t index = 0; index < redis::consumeModeNames.size(); ++index) {
        if (const auto mode = static_cast<redis::ConsumeMode>(index); mode == link.mode() || link.measured(mode).load) {
            html += figureRow(QStringList{modeText(mode)} + measurementTexts(link, mode), mode == link.mode());
        }
    }
    return html + "</table>";
}

} // namespace

ProjectedRun::ProjectedRun(RunParts& runs, DetailPanel& details, QWidget* parent)
    : QWidget(parent), runs_(runs), details_(details),
      stage_(new StagePanel(runs.run, runs.transport, runs.guidance, runs.comparison, runs.invoices)),
      plot_(new Plot(this)), threads_(new ThreadView(runs.run, runs.guidance)),
      figures_(new SlideView("figures", 28, this)),
      board_(new ClassBoard([&details](int width) { return details.plotData(width); })) {
    board_->setParent(this);
    for (StageView* view : stage_->findChildren<StageView*>()) {
        view->setFocusPolicy(Qt::NoFocus); // The arrows are the slides'.
    }
    stage_->setParent(this);
    threads_->setParent(this);
    parts::setLook(stage_, "slide");
    stage_->layout()->setContentsMargins({});
    stage_->layout()->setSizeConstraint(QLayout::SetNoConstraint);
    connect(&runs.guidance, &Guidance::stagingChanged, this, [this] { isSwapped_ = showsLoop_ = false; });
}

void ProjectedRun::display(RunView view, const QString& figures) {
    view_ = view;
    ownFigures_ = figures;
    if (const int type = smallestTypeOf(*this); std::exchange(type_, type) != type) {
        stage_->setZoom(type / 14.4);
        plot_->setZoom(type / 12.0);
        threads_->setLargestScale(type / 11.0);
    }
    const Staging& staging = runs_.guidance.staging();
    threads_->setShowsSource(staging.showsSource && !showsLoop_ && threads_->hasSource());
    threads_->setPrefersLoop(showsLoop_);
    figures_->display(view == RunView::None ? QString() : figuresHtml());
}

void ProjectedRun::showOtherView() {
    isSwapped_ = !isSwapped_ && isCramped();
    const Staging& staging = runs_.guidance.staging();
    showsLoop_ = isSwapped_ ? showsLoop_ : !showsLoop_ && detail() == threads_ && !staging.isPuzzle;
    QList<Detail> shown{Detail::Backlog, Detail::Table, Detail::Flow, Detail::Waits, Detail::Threads, Detail::Redis};
    shown.removeIf([&](Detail each) {
        const bool isShared = runs_.run.status().isShared;
        const bool needsThePast = each == Detail::Waits || each == Detail::Threads;
        return !staging.details.contains(each) || (isShared ? needsThePast : each == Detail::Redis);
    });
    if (const RedisLink* link = runs_.launcher.redis(); link != nullptr && !link->isPrivate()) {
        shown << Detail::Class;
    }
    if (!isSwapped_ && !showsLoop_ && !shown.isEmpty()) {
        details_.showDetail(shown[(shown.indexOf(details_.current()) + 1) % shown.size()]);
    }
}

QString ProjectedRun::figuresHtml() const {
    if (!ownFigures_.isEmpty()) {
        return ownFigures_;
    }
    if (details_.current() == Detail::Table) {
        return latestMinutesHtml(runs_.run.snapshot()->minutes);
    }
    const RedisLink* link = runs_.launcher.redis();
    return details_.current() == Detail::Redis && link != nullptr ? measurementsHtml(*link) : QString();
}

/// Null if there is none.
QWidget* ProjectedRun::detail() const {
    if (details_.current() == Detail::Class && runs_.launcher.redis() != nullptr) {
        return board_;
    }
    if (!figures_->isEmpty()) {
        return figures_;
    }
    if (runs_.guidance.staging().isStageAlone) {
        return nullptr;
    }
    return details_.current() == Detail::Threads ? static_cast<QWidget*>(threads_) : plot_;
}

int ProjectedRun::detailHeight(int width) const {
    if (detail() == figures_) {
        return figures_->heightFor(width, type_ * 11 / 10);
    }
    if (detail() == threads_) {
        return threads_->projectedHeight();
    }
    return detail() != nullptr ? type_ * 11 : 0;
}

int ProjectedRun::stageHeight(int width) const {
    return lowestStageWith(type_ / 19.2, {width, window()->height()});
}

/// Or with the largest that there is room for.
int ProjectedRun::lowestStageWith(double scale, QSize room) const {
    scale = std::min(scale, stage_->scaleIn(room));
    int height = stage_->narrationHeight();
    while (height < room.height() && stage_->scaleIn({room.width(), height}) < scale) {
        height += 4;
    }
    return std::min(height, room.height());
}

bool ProjectedRun::isCramped() const {
    return view_ == RunView::Both && detail() != nullptr && stageHeight(width()) + detailHeight(width()) > height();
}

bool ProjectedRun::detailMattersMore() const {
    return detail() == threads_ && (runs_.guidance.listing() != nullptr || threads_->showsSource());
}

void ProjectedRun::arrange() {
    const bool isChartAlone =
        view_ == RunView::Detail || details_.current() == Detail::Experiment || detail() == board_;
    const bool hasNoPicture = isCramped() && detailMattersMore() != isSwapped_;
    const bool hasDetail =
        view_ != RunView::Stage && detail() != nullptr && (isChartAlone || hasNoPicture || !isCramped());
    int split = height();
    if (isChartAlone && hasDetail) {
        split = 0;
    } else if (hasNoPicture) {
        split = stage_->narrationHeight();
    } else if (hasDetail) { // A chart gets what the stage cannot use.
        split = height() - detailHeight(width());
        split = detail() == figures_ ? split : lowestStageWith(type_ / 13.0, {width(), split});
    }
    stage_->setHidden(split == 0);
    stage_->setPictureShown(!hasNoPicture);
    stage_->setGeometry(0, 0, width(), split);
    for (QWidget* each : std::initializer_list<QWidget*>{plot_, threads_, figures_, board_}) {
        each->setVisible(hasDetail && each == detail());
        if (!each->isHidden()) {
            each->setGeometry(0, split, width(), height() - split);
        }
    }
}

void ProjectedRun::refresh() {
    if (view_ == RunView::None) {
        return;
    }
    arrange();
    if (!threads_->isHidden()) {
        threads_->refresh();
    } else if (!plot_->isHidden()) {
        plot_->display(plotData());
    } else if (!board_->isHidden()) {
        board_->display(*runs_.launcher.redis());
    }
}

PlotData ProjectedRun::plotData() const {
    PlotData plot = details_.plotData(plot_->plottedWidth());
    if (details_.current() == Detail::Backlog && !predictions_.isEmpty()) {
        for (Curve& curve : plot.curves) { // The legend has room for two.
            curve.name = curve.style == Curve::Style::Area ? curve.name : QString();
        }
        plot.curves = predictions_ + plot.curves;
        plot.y = valueAxis(plot.curves, 1, plot.y.title);
    }
    return plot;
}

} // namespace ql
