#include "ui/stage/art.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/text.h"
#include "ui/threads/chips.h"
#include "ui/threads/thread_painter.h"

#include <QPainter>

namespace ql::threads {

namespace {

constexpr double classHeaderHeight = 42;
constexpr double methodHeight = 27;

/// Some calls take no time, so they stay lit for a moment after their event.
bool hasJustHappened(const Snapshot& snapshot, const std::function<bool(const Event&)>& matches) {
    constexpr std::chrono::milliseconds afterglow{700};
    const auto& recent = snapshot.journal.recent;
    for (std::size_t serial = recent.end(); serial > recent.begin(); --serial) {
        if (snapshot.time - recent[serial - 1].time > afterglow) {
            break;
        }
        if (matches(recent[serial - 1])) {
            return true;
        }
    }
    return false;
}

/// Returns its first row.
QRectF paintClass(QPainter& painter, const QRectF& box, const QString& name, const QString& picture) {
    const Theme& theme = Theme::current();
    art::box(painter, box, 8, theme.card, QPen(theme.outline, 1.4));
    painter.drawLine(QLineF(box.topLeft(), box.topRight()).translated(0, classHeaderHeight));
    art::text(painter, {box.left() + 4, box.top() + 4, box.width() - 8, 18}, Qt::AlignHCenter, name,
              appFont(14, QFont::Bold), theme.text);
    art::text(painter, {box.left() + 4, box.top() + 22, box.width() - 8, 16}, Qt::AlignHCenter, picture, appFont(12),
              theme.muted);
    return {box.left() + 5, box.top() + classHeaderHeight + 5, box.width() - 10, methodHeight - 3};
}

void paintMethod(QPainter& painter, const QRectF& row, const QString& name, const QList<const TaxiView*>& taxis,
                 Role role, bool isGlowing = false) {
    const Theme& theme = Theme::current();
    const bool isLit = !taxis.isEmpty();
    const Tone tone = isLit ? toneOf(theme, role) : Tone{theme.muted, theme.card};
    art::box(painter, row, 5, isGlowing && !isLit ? theme.warning.soft : tone.soft,
             isGlowing && !isLit ? QPen(theme.taxi, 1.4) : QPen(Qt::NoPen));
    const QFont font = codeFont(12);
    art::text(painter, row.adjusted(5, 0, 0, 0), Qt::AlignLeft, name, font, tone.strong);
    const double free = row.width() - 6 - QFontMetricsF(font).horizontalAdvance(name);
    paintChips(painter, {row.right() - 12, row.center().y()}, {-chipPitch, 0}, taxis,
               std::max<qsizetype>(1, static_cast<qsizetype>(free / chipPitch)));
}

void paintRelation(QPainter& painter, QPointF from, QPointF to, const QString& verb) {
    const Theme& theme = Theme::current();
    art::arrow(painter, from, (from + to) / 2, to, QPen(theme.muted, 1.5));
    const QRectF above(std::min(from.x(), to.x()), from.y() - 23, std::abs(to.x() - from.x()), 16);
    if (const QFont font = appFont(12); art::fits(verb, font, above.width())) {
        art::text(painter, above, Qt::AlignHCenter, verb, font, theme.muted);
    }
}

} // namespace

void paintClasses(QPainter& painter, const QRectF& area, const Snapshot& snapshot) {
    constexpr std::array widths{178.0, 124.0, 118.0, 176.0};
    constexpr double allWidths = widths[0] + widths[1] + widths[2] + widths[3];
    const double gap = std::min(70.0, (area.width() - allWidths) / 3);
    const double height = classHeaderHeight + 7 + 3 * methodHeight;
    std::array<QRectF, widths.size()> boxes;
    double left = area.center().x() - (allWidths + 3 * gap) / 2;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        boxes[index] = {left, area.center().y() - height / 2, widths[index], height};
        left += widths[index] + gap;
    }
    const auto& [pool, set, handles, handler] = boxes;
    const auto at = [&](Line line) {
        return taxisWhere(snapshot, [line](const TaxiView& taxi) { return taxi.line == line; });
    };
    const auto after = [&](EventKind kind) {
        return hasJustHappened(snapshot, [kind](const Event& event) {
            return event.kind == kind && (kind != EventKind::Lead || event.value != 0);
        });
    };

    QRectF row = paintClass(painter, pool, Text::tr("Thread pool"), Text::tr("the taxi rank"));
    paintMethod(painter, row, "join()",
                taxisWhere(snapshot, [](const TaxiView& taxi) { return taxi.isJoining() || taxi.line == Line::Sleep; }),
                Role::Follower, after(EventKind::Done));
    paintMethod(painter, row.translated(0, methodHeight), "promoteNewLeader()", at(Line::Promote), Role::Leader,
                after(EventKind::Lead));

    row = paintClass(painter, set, Text::tr("Handle set"), Text::tr("all the gates"));
    paintMethod(painter, row, "select()", at(Line::Select), Role::Leader, after(EventKind::Select));
    paintMethod(painter, row.translated(0, methodHeight), "resume()", at(Line::Resume), Role::Processing,
                after(EventKind::Start));

    row = paintClass(painter, handles, Text::tr("Handle"), Text::tr("one gate"));
    paintMethod(painter, row, "take()", at(Line::Take), Role::Processing, after(EventKind::Take));
    row = {row.left(), row.top() + methodHeight, row.width(),
           2 * methodHeight / static_cast<double>(snapshot.handles.size())};
    for (std::size_t handle = 0; handle < snapshot.handles.size(); ++handle) {
        paintHandle(painter, Theme::current(), row.adjusted(0, 0, 0, -2), snapshot, handle);
        row.translate(0, row.height());
    }

    row = paintClass(painter, handler, Text::tr("Event handler"), Text::tr("a gate's routine"));
    paintMethod(painter, row, "handleEvent()", at(Line::Process), Role::Processing);

    const std::array verbs{Text::tr("waits on"), Text::tr("watches"), Text::tr("has its")};
    for (std::size_t index = 0; index < verbs.size(); ++index) {
        const double y = area.center().y();
        paintRelation(painter, {boxes[index].right() + 3, y}, {boxes[index + 1].left() - 3, y}, verbs[index]);
    }
}

} // namespace ql::threads
