#include "ui/teach/projector.h"

#include "ui/classroom/qr_code.h"
#include "ui/events/on_event.h"
#include "ui/panels/detail_panel.h"
#include "ui/runs/run_parts.h"
#include "ui/teach/projected_run.h"
#include "ui/teach/slide_offers.h"
#include "ui/teach/slide_view.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"
#include "ui/theme/projection.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QWindow>

namespace ql {

namespace {

/// Gives a widget so much of the room's top or bottom. With none, it is hidden.
void takeRoom(QWidget& widget, QRect& room, Qt::Edge edge, int height, int gap) {
    widget.setVisible(height > 0);
    if (height > 0) {
        const bool isTop = edge == Qt::TopEdge;
        widget.setGeometry(room.left(), isTop ? room.top() : room.bottom() + 1 - height, room.width(), height);
        room.adjust(0, isTop ? height + gap : 0, 0, isTop ? 0 : -height - gap);
    }
}

} // namespace

Projector::Projector(RunParts& runs, DetailPanel& details, QWidget* controls)
    : runs_(runs), heading_(new SlideView("slideTitle", 22, this)), words_(new SlideView("slide", 22, this)),
      run_(new ProjectedRun(runs, details, this)), qrCode_(new QrCode),
      invitation_(new SlideView("invitation", 21, this)), note_(new SlideView("slideNote", 36, this)),
      offers_(new OfferBar(this)), footer_(new SlideView("slideFooter", 34, this)), blank_(new QWidget(this)),
      controls_(parts::card()) {
    setObjectName("projector");
    setWindowTitle("QueueLab");
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_StyledBackground);
    setFocusPolicy(Qt::ClickFocus); // A click beside a field gives the keys back to the slides.
    setSmallestType(*this, 20);
    parts::setLook(this, "slide");
    parts::setLook(blank_, "blank");
    qrCode_->setParent(this);
    invitation_->setAlignment(Qt::AlignVCenter);
    footer_->setAlignment(Qt::AlignBottom);
    blank_->hide();
    hostControls(controls);
    connect(&details, &DetailPanel::refreshed, this, &Projector::refresh);
}

void Projector::hostControls(QWidget* controls) {
    controls_->setParent(this);
    controls_->setObjectName("projectorControls");
    parts::layOut<QHBoxLayout>(controls_, spacing::small, 0)->addWidget(controls);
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
}

void Projector::display(const SlideContent& content) {
    const QPointer<QWidget> before = std::exchange(content_, content).form;
    if (before != content.form) {
        setFocus();
        if (before != nullptr) {
            before->hide();
        }
        enlargeForm();
    }
    invitationHtml_.clear();
    controls_->findChild<QWidget*>("runControls")->setVisible(showsStage());
    words_->display(content.words, content.fullest);
    note_->display(content.note);
    offers_->display(content.offers);
    refresh();
}

void Projector::enlargeForm() {
    if (QWidget* form = content_.form) {
        form->setParent(this);
        form->lower();
        if (const QString style =
                QString("* { font-size: %1px }").arg(smallestTypeOf(*this) * content_.formPercent / 100);
            style != form->styleSheet()) {
            form->setStyleSheet(style);
        }
    }
}

void Projector::showInvitation(const QString& link, const QString& html) {
    display({.title = Text::tr("Join the class")});
    invitationHtml_ = html;
    qrCode_->display(link);
    invitation_->display(html);
    refresh();
}

void Projector::setFooter(const QString& left, const QString& right) {
    const QString html = QString("<table width='100%' style='margin: 0'><tr><td style='color: %1'>%2</td><td "
                                 "align='right'><b>%3</b></td></tr></table>")
                             .arg(Theme::current().muted.name(), left.toHtmlEscaped(), right.toHtmlEscaped());
    footer_->display(left.isEmpty() && right.isEmpty() ? QString() : html);
    refresh();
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

void Projector::showOtherView() {
    run_->showOtherView();
    refresh();
}

void Projector::toggleBlank() {
    blank_->setHidden(!blank_->isHidden());
    blank_->raise();
}

void Projector::resizeEvent(QResizeEvent* /*event*/) {
    setSmallestType(*this, std::max(8, std::min(width() * 20 / 1024, height() * 20 / 768)));
    blank_->setGeometry(rect());
    enlargeForm();
    refresh();
}

void Projector::showHeading() {
    const Snapshot& snapshot = *runs_.run.snapshot();
    const auto line = [this](const QString& clock) {
        return QString("<table width='100%' style='margin: 0'><tr><td style='color: %3'><b>%1</b></td><td "
                       "align='right' style='white-space: nowrap; padding-left: 20px'>%2</td></tr></table>")
            .arg(content_.title.toHtmlEscaped(), clock, Theme::current().accent.strong.name());
    };
    if (!content_.aside.isEmpty()) {
        heading_->display(line(content_.aside.toHtmlEscaped()));
    } else {
        const bool hasClock = showsStage() && snapshot.hasClock;
        heading_->display(line(hasClock ? clockText(*snapshot.scenario, snapshot.time) : QString()), line("00:00:00"));
    }
}

void Projector::refresh() {
    const int type = smallestTypeOf(*this);
    const int gap = type / 4;
    QRect room = rect().adjusted(type, type / 2, -type, -type / 2);
    showHeading();
    takeRoom(*heading_, room, Qt::TopEdge, type * 5 / 2, gap);
    takeRoom(*footer_, room, Qt::BottomEdge, footer_->heightFor(room.width(), type), gap);
    const bool isMenu = content_.run == RunView::None && words_->isEmpty() && content_.form == nullptr;
    takeRoom(*offers_, room, isMenu ? Qt::TopEdge : Qt::BottomEdge, offers_->arrange(room.width()), gap);
    takeRoom(*note_, room, Qt::BottomEdge, std::min(note_->heightFor(room.width(), type), room.height() / 2), gap);

    qrCode_->setHidden(invitationHtml_.isEmpty());
    invitation_->setHidden(invitationHtml_.isEmpty());
    qrCode_->setGeometry(room.adjusted(0, 0, -room.width() * 57 / 100, 0));
    invitation_->setGeometry(room.adjusted(room.width() * 45 / 100, 0, 0, 0));
    run_->display(content_.run, content_.figures);
    arrangeBody(room);
    run_->refresh();
}

/// Words come before the chart under them, and a stage before the form under it.
void Projector::arrangeBody(QRect room) {
    const int type = smallestTypeOf(*this);
    const int gap = type / 4;
    int forRun = content_.run == RunView::None ? 0 : room.height();
    if (forRun > 0 && !words_->isEmpty()) {
        const int left = room.height() - gap - words_->heightFor(room.width(), type * 11 / 10);
        const int needed = run_->detailHeight(room.width());
        forRun = needed > 0 && left >= needed ? std::clamp(room.height() * 2 / 5, needed, left) : 0;
    } else if (forRun > 0 && content_.form != nullptr) {
        const int needed = run_->stageHeight(room.width());
        forRun = room.height() - needed >= 7 * type ? needed : room.height();
    }
    takeRoom(*run_, room, words_->isEmpty() ? Qt::TopEdge : Qt::BottomEdge, forRun, gap);
    takeRoom(*words_, room, Qt::TopEdge, words_->isEmpty() ? 0 : room.height(), gap);
    if (content_.form != nullptr) {
        takeRoom(*content_.form, room, Qt::TopEdge, room.height(), gap);
    }
}

} // namespace ql
