#include "ui/teach/projector.h"

#include "ui/chart/plot.h"
#include "ui/events/on_event.h"
#include "ui/panels/detail_panel.h"
#include "ui/panels/stage_panel.h"
#include "ui/redis/redis_panel.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/slide_view.h"
#include "ui/text/formats.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/threads/thread_view.h"

#include <QStackedLayout>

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
    QString html = "<table width='100%'>" + figureRow(QStringList{QString()} + measurementHeadings(), true);
    for (std::size_t index = 0; index < redis::consumeModeNames.size(); ++index) {
        if (const auto mode = static_cast<redis::ConsumeMode>(index); mode == link.mode() || link.measured(mode).load) {
            html += figureRow(QStringList{modeText(mode)} + measurementTexts(link, mode), mode == link.mode());
        }
    }
    return html + "</table>";
}

} // namespace

Projector::Projector(RunParts& runs, DetailPanel& details)
    : runs_(runs), details_(details), heading_(new SlideView("slideTitle", 20)), words_(new SlideView("slide", 19)),
      stage_(new StagePanel(runs.run, runs.transport, runs.guidance, runs.comparison, runs.invoices)), plot_(new Plot),
      threads_(new ThreadView(runs.run, runs.guidance)), figures_(new SlideView("figures", 28)),
      pages_(new QStackedLayout), below_(new QStackedLayout), blank_(new QWidget(this)) {
    setObjectName("projector");
    setWindowTitle("QueueLab");
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_StyledBackground);
    parts::setLook(this, "slide");
    parts::setLook(stage_, "slide");
    stage_->layout()->setContentsMargins({});
    parts::setLook(blank_, "blank");
    for (QWidget* detail : std::initializer_list<QWidget*>{plot_, threads_, figures_}) {
        detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        below_->addWidget(detail);
    }
    auto* run = new QWidget;
    auto* rows = parts::layOut<QVBoxLayout>(run, 0, 0);
    rows->addWidget(stage_, 72);
    rows->addLayout(below_, 28);
    pages_->addWidget(words_);
    pages_->addWidget(run);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 0);
    column->addWidget(heading_, 9);
    column->addLayout(pages_, 91);
    blank_->hide();
    connect(&details, &DetailPanel::refreshed, this, &Projector::refresh);
    onEvent(plot_, QEvent::Resize,
            [this] { QMetaObject::invokeMethod(this, &Projector::refresh, Qt::QueuedConnection); });
}

void Projector::showWords(const QString& title, const QString& html, const QString& fullest) {
    title_ = title;
    pages_->setCurrentIndex(0);
    words_->display(html, fullest);
    refresh();
}

void Projector::showStage(const QString& title, const QString& below) {
    title_ = title;
    ownFigures_ = below;
    pages_->setCurrentIndex(1);
    refresh();
}

void Projector::toggleBlank() {
    blank_->setHidden(!blank_->isHidden());
    blank_->raise();
}

void Projector::resizeEvent(QResizeEvent* /*event*/) {
    const double zoom = std::min(width() / 660.0, height() / 490.0);
    layout()->setContentsMargins(width() / 50, height() / 50, width() / 50, height() / 70);
    blank_->setGeometry(rect());
    stage_->setZoom(zoom);
    plot_->setZoom(zoom);
    threads_->setLargestScale(zoom * 1.2);
    refresh();
}

void Projector::refresh() {
    const Snapshot& snapshot = *runs_.run.snapshot();
    const bool showsStage = pages_->currentIndex() == 1;
    heading_->display(
        QString("<table width='100%' style='margin: 0'><tr><td style='color: %3'><b>%1</b></td><td "
                "align='right'>%2</td></tr></table>")
            .arg(title_.toHtmlEscaped(),
                 showsStage && snapshot.hasClock ? clockText(*snapshot.scenario, snapshot.time) : QString(),
                 Theme::current().accent.strong.name()));
    if (!showsStage) {
        return;
    }
    stage_->setHidden(details_.current() == Detail::Experiment);
    if (!ownFigures_.isEmpty()) {
        below_->setCurrentWidget(figures_);
        figures_->display(ownFigures_);
    } else if (details_.current() == Detail::Table) {
        below_->setCurrentWidget(figures_);
        figures_->display(latestMinutesHtml(snapshot.minutes));
    } else if (details_.current() == Detail::Threads) {
        below_->setCurrentWidget(threads_);
        threads_->refresh();
    } else if (details_.current() == Detail::Redis && runs_.launcher.redis() != nullptr) {
        below_->setCurrentWidget(figures_);
        figures_->display(measurementsHtml(*runs_.launcher.redis()));
    } else {
        below_->setCurrentWidget(plot_);
        plot_->display(details_.plotData(plot_->plottedWidth()));
    }
}

} // namespace ql
