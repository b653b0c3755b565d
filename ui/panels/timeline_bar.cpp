#include "ui/panels/timeline_bar.h"

#include "ui/chart/plot.h"
#include "ui/runs/comparison.h"
#include "ui/runs/current_run.h"
#include "ui/runs/transport.h"
#include "ui/stage/art.h"
#include "ui/text/event_text.h"
#include "ui/text/formats.h"
#include "ui/text/language.h"
#include "ui/text/text.h"
#include "ui/theme/background.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ql {

namespace {

constexpr double grabPixels = 6;

} // namespace

TimelineBar::TimelineBar(const CurrentRun& run, Transport& transport, const Comparison& comparison)
    : run_(run), transport_(transport), comparison_(comparison) {
    setObjectName("timeline");
    setOrientation(Qt::Horizontal);
    setFixedHeight(24);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setPageStep(60);
    connect(this, &QAbstractSlider::valueChanged, this,
            [this](int seconds) { transport_.seek(std::chrono::seconds{seconds}); });
    connect(&run, &CurrentRun::refreshed, this, &TimelineBar::refresh);
    connect(&run, &CurrentRun::detailsRefreshed, this, qOverload<>(&QWidget::update));
    onLanguage(this, [this] { setAccessibleName(Text::tr("Timeline")); });
    refresh();
}

double TimelineBar::xOf(double seconds) const {
    return track().left() + track().width() * std::min(1.0, seconds / std::max(maximum(), 1));
}

void TimelineBar::refresh() {
    const QSignalBlocker quiet(this);
    const double now = toSeconds(run_.snapshot()->time);
    if (!isSliderDown()) { // The scale holds still under the hand.
        setMaximum(static_cast<int>(toSeconds(comparison_.horizon())));
        setValue(static_cast<int>(now));
    }
    if (std::abs(xOf(now) - knobX_) > 0.3) {
        update();
    }
}

bool TimelineBar::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), marksNear(help->pos().x()), this);
        return true;
    }
    return QAbstractSlider::event(event);
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const Snapshot& snapshot = *run_.snapshot();
    const QRectF whole = track();
    const auto stretch = [&](Duration from, Duration to) {
        return QRectF(QPointF(xOf(toSeconds(from)), whole.top()), QPointF(xOf(toSeconds(to)), whole.bottom()));
    };
    QPainter painter(this);
    paintBackground(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing);
    art::box(painter, whole, 3, theme.line, Qt::NoPen);
    art::box(painter, stretch({}, snapshot.time), 3, theme.accent.strong, Qt::NoPen);
    if (const auto computed = run_.status().computedUpTo) {
        art::box(painter, stretch({}, *computed).adjusted(0, -2, 0, 2), 4, theme.accent.soft,
                 QPen(theme.accent.strong, 1.4));
    }
    for (const Journal::Span& outage : run_.summary()->outages) {
        art::box(painter, stretch(outage.from, outage.to).adjusted(0, -2, 1, 2), 2, theme.bad.soft,
                 QPen(theme.bad.strong, 1.4));
    }

    painter.setPen(QPen(theme.card, 1));
    painter.setBrush(theme.warning.strong);
    double lastX = -grabPixels;
    for (const Action& action : snapshot.scenario->actions) {
        if (const double x = xOf(toSeconds(action.at)); x - lastX > 3 && toSeconds(action.at) <= maximum()) {
            painter.drawPolygon(QPolygonF({{-6, 0}, {0, -7}, {6, 0}, {0, 7}}).translated(x, whole.center().y()));
            lastX = x;
        }
    }

    knobX_ = xOf(toSeconds(snapshot.time));
    painter.setPen(QPen(theme.accent.strong, 2.5));
    painter.setBrush(hasFocus() ? theme.accent.strong : theme.card);
    painter.drawEllipse(QPointF(knobX_, whole.center().y()), 9, 9);
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    setSliderDown(true);
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    // Whole minutes attract the knob, since that is where a class wants to stop.
    const double x = event->position().x();
    const double minute = std::round(secondsAt(x) / 60) * 60;
    transport_.seek(fromSeconds(std::abs(xOf(minute) - x) < grabPixels ? minute : std::round(secondsAt(x))));
}

void TimelineBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const QSignalBlocker quiet(this);
    setSliderDown(false);
    refresh();
}

QRectF TimelineBar::track() const {
    return QRectF(0, height() / 2.0 - 3, width(), 6)
        .adjusted(zoomed(Plot::frame.left()), 0, -zoomed(Plot::frame.right()), 0);
}

double TimelineBar::secondsAt(double x) const {
    return std::clamp((x - track().left()) / track().width(), 0.0, 1.0) * maximum();
}

QString TimelineBar::marksNear(double x) const {
    constexpr qsizetype mostLines = 8;
    const Scenario& scenario = *run_.snapshot()->scenario;
    QStringList lines;
    for (const Journal::Span& outage : run_.summary()->outages) {
        if (xOf(toSeconds(outage.from)) <= x && x <= xOf(toSeconds(outage.to))) {
            lines << clockText(scenario, outage.from) + "  " + Text::tr("Outage");
        }
    }
    for (const Action& action : scenario.actions) {
        if (std::abs(xOf(toSeconds(action.at)) - x) <= grabPixels && lines.size() < mostLines) {
            lines << clockText(scenario, action.at) + "  " + commandText(action.command);
        }
    }
    return lines.isEmpty() ? Text::tr("Drag to any moment. Whatever you change there starts a new branch.")
                           : lines.join(u'\n');
}

} // namespace ql
