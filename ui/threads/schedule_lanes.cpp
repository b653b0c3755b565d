#include "ui/threads/schedule_lanes.h"

#include "ui/stage/art.h"
#include "ui/theme/comfort.h"

#include <QMouseEvent>
#include <QPainter>

namespace ql {

namespace {

/// It raises an exception that nothing catches, or its connection drops.
bool goesWrongIn(const lab::Trace& trace, int step) {
    return std::ranges::any_of(trace.notes, [step](const lab::Note& note) {
        return note.step == step && (note.kind == lab::Note::Kind::Failed || note.kind == lab::Note::Kind::Dropped);
    });
}

} // namespace

Tone toneOfThread(const lab::Trace& trace, int thread) {
    const Theme& theme = Theme::current();
    const lab::TraceThread named = trace.threads.value(thread);
    const std::array taxis{theme.accent, theme.duplicate, theme.good};
    const std::array producers{theme.warning, Tone{theme.text, theme.line}};
    const auto index = static_cast<std::size_t>(named.number() - 1);
    return named.isTaxi() ? taxis[index % taxis.size()] : producers[index % producers.size()];
}

ScheduleLanes::ScheduleLanes() {
    setObjectName("scheduleLanes");
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ScheduleLanes::present(const lab::Trace& trace, int position, bool showsFuture) {
    trace_ = trace;
    position_ = position;
    showsFuture_ = showsFuture;
    setFixedHeight(zoomed(laneHeight) * static_cast<int>(trace.threads.size()));
    update();
}

void ScheduleLanes::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int thread = 0; thread < trace_.threads.size(); ++thread) {
        const double y = cellOf(0, thread).center().y();
        painter.setPen(QPen(theme.line, 1));
        painter.drawLine(QPointF(0, y), QPointF(width(), y));
    }
    for (int step = 0; step < stepsShown(); ++step) {
        painter.setOpacity(step < position_ ? 1 : 0.4);
        for (int thread = 0; thread < trace_.threads.size(); ++thread) {
            paintCell(painter, step, thread);
        }
    }
}

void ScheduleLanes::paintCell(QPainter& painter, int step, int thread) const {
    using Doing = lab::ThreadState::Doing;
    const Theme& theme = Theme::current();
    const lab::TraceStep& taken = trace_.steps[step];
    const QRectF cell = cellOf(step, thread);
    const Tone tone = goesWrongIn(trace_, step) ? theme.bad : toneOfThread(trace_, thread);
    const lab::ThreadState before = trace_.states.value(step).threads.value(thread);
    const bool dies =
        before.doing != Doing::Dead && trace_.states.value(step + 1).threads.value(thread).doing == Doing::Dead;
    if (dies) {
        art::text(painter, cell, Qt::AlignCenter, "×", appFont(zoomed(20), QFont::Bold), theme.bad.strong);
    } else if (thread == taken.thread) {
        const bool isLatest = step + 1 == position_;
        art::box(painter, cell.adjusted(1, 3, -1, -3), 4, isLatest ? tone.strong : tone.soft, QPen(tone.strong, 1));
        art::text(painter, cell, Qt::AlignCenter, taken.line > 0 ? QString::number(taken.line) : "·",
                  appFont(zoomed(12), QFont::Bold), isLatest ? theme.onStrong : tone.strong);
    } else if (before.doing > Doing::Woken && before.doing < Doing::Finished && before.line > 0) {
        art::text(painter, cell.translated(0, -zoomed(5)), Qt::AlignCenter, "z", appFont(zoomed(11)), theme.muted);
    }
}

void ScheduleLanes::mousePressEvent(QMouseEvent* event) {
    const QRectF first = cellOf(0, 0);
    const auto step = static_cast<int>((event->position().x() - first.left()) / first.width());
    emit positionChosen(std::min(step + 1, stepsShown()));
}

QRectF ScheduleLanes::cellOf(int step, int thread) const {
    const double pitch = zoomed(24);
    const int fitting = static_cast<int>(width() / pitch);
    const int first = std::clamp(position_ + 2 - fitting, 0, std::max(0, stepsShown() - fitting));
    return {(step - first) * pitch, static_cast<double>(thread * zoomed(laneHeight)), pitch,
            static_cast<double>(zoomed(laneHeight))};
}

} // namespace ql
