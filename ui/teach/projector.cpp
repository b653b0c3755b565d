#include "ui/teach/projector.h"

#include "ui/chart/plot.h"
#include "ui/classroom/qr_code.h"
#include "ui/events/on_event.h"
#include "ui/panels/detail_panel.h"
#include "ui/panels/stage_panel.h"
#include "ui/redis/class_board.h"
#include "ui/redis/redis_panel.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/slide_view.h"
#include "ui/text/formats.h"
#include "ui/text/redis_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/threads/thread_view.h"

#include <QApplication>
#include <QStackedLayout>
#include <QWindow>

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

Projector::Projector(RunParts& runs, DetailPanel& details, QWidget* controls)
    : runs_(runs), details_(details), heading_(new SlideView("slideTitle", 20)), words_(new SlideView("slide", 19)),
      stage_(new StagePanel(runs.run, runs.transport, runs.guidance, runs.comparison, runs.invoices)), plot_(new Plot),
      threads_(new ThreadView(runs.run, runs.guidance)), figures_(new SlideView("figures", 28)),
      pages_(new QStackedLayout), below_(new QStackedLayout), qrCode_(new QrCode),
      invitation_(new SlideView("invitation", 21)), footer_(new SlideView("slideFooter", 30)),
      blank_(new QWidget(this)), controls_(parts::card()) {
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
    below_->addWidget(board_ = new ClassBoard([&details](int width) { return details.plotData(width); }));
    auto* run = new QWidget;
    auto* rows = parts::layOut<QVBoxLayout>(run, 0, 0);
    rows->addWidget(stage_, 72);
    rows->addLayout(below_, 28);
    pages_->addWidget(words_);
    pages_->addWidget(run);
    auto* invitation = new QWidget;
    auto* halves = parts::layOut<QHBoxLayout>(invitation, 0, spacing::large);
    halves->addWidget(qrCode_, 45);
    halves->addWidget(invitation_, 55);
    invitation_->setAlignment(Qt::AlignVCenter);
    pages_->addWidget(invitation);
    auto* column = parts::layOut<QVBoxLayout>(this, 0, 0);
    column->addWidget(heading_, 9);
    column->addLayout(pages_, 91);
    column->addWidget(footer_, 6);
    footer_->setAlignment(Qt::AlignBottom);
    footer_->hide();
    blank_->hide();

    controls_->setParent(this);
    controls_->setObjectName("projectorControls");
    parts::layOut<QHBoxLayout>(controls_, spacing::medium, 0)->addWidget(controls);
    controls_->layout()->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget* button : controls->findChildren<QWidget*>()) {
        button->setFocusPolicy(Qt::NoFocus); // Space and the arrows stay the run's and the slides'.
    }
    controls_->hide();
    onEvent(controls_, QEvent::Resize,
            [this] { controls_->move(width() - controls_->width() - spacing::small, spacing::small); });
    controlsRest_.setInterval(std::chrono::seconds{3});
    connect(&controlsRest_, &QTimer::timeout, this, [this] {
        if (!controls_->underMouse() && QApplication::activePopupWidget() == nullptr) {
            controls_->hide();
            controlsRest_.stop();
        }
    });
    create();
    windowHandle()->installEventFilter(this); // A widget hears of the mouse only where it is the topmost.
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

void Projector::showInvitation(const QString& link, const QString& html) {
    title_ = Text::tr("Join the class");
    pages_->setCurrentIndex(2);
    qrCode_->display(link);
    invitation_->display(html);
    refresh();
}

void Projector::setFooter(const QString& left, const QString& right) {
    footer_->setHidden(left.isEmpty() && right.isEmpty());
    footer_->display(QString("<table width='100%' style='margin: 0'><tr><td style='color: %1'>%2</td><td "
                             "align='right'><b>%3</b></td></tr></table>")
                         .arg(Theme::current().muted.name(), left.toHtmlEscaped(), right.toHtmlEscaped()));
}

bool Projector::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        controls_->move(width() - controls_->width() - spacing::small, spacing::small);
        controls_->show();
        controls_->raise();
        controlsRest_.start();
    }
    return false;
}

PlotData Projector::plotData() const {
    PlotData plot = details_.plotData(plot_->plottedWidth());
    if (details_.current() == Detail::Backlog && !predictions_.isEmpty()) {
        plot.curves = predictions_ + plot.curves;
        plot.y = valueAxis(plot.curves, 1, plot.y.title);
    }
    return plot;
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
    stage_->setHidden(details_.current() == Detail::Experiment || details_.current() == Detail::Class);
    if (details_.current() == Detail::Class && runs_.launcher.redis() != nullptr) {
        below_->setCurrentWidget(board_);
        board_->display(*runs_.launcher.redis());
    } else if (!ownFigures_.isEmpty()) {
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
        plot_->display(plotData());
    }
}

} // namespace ql
