#include "ui/stage/art.h"
#include "ui/text/text.h"
#include "ui/text/transition_text.h"
#include "ui/threads/chips.h"
#include "ui/threads/join_source.h"
#include "ui/threads/thread_painter.h"

#include <QPainter>

namespace ql::threads {

namespace {

constexpr qsizetype chipsInGutter = 3;
constexpr double gutter = chipsInGutter * chipPitch + 10;

/// Lit if any taxi runs it next. Its words begin `indent` from the left.
void paintLineOfLoop(QPainter& painter, const QRectF& row, const QString& words, const QList<const TaxiView*>& taxis,
                     double indent) {
    const Theme& theme = Theme::current();
    if (!taxis.isEmpty()) {
        art::box(painter, row.adjusted(0, 0.5, 0, -0.5), 5, theme.accent.soft, Qt::NoPen);
    }
    paintChips(painter, {row.left() + gutter - 16, row.center().y()}, {-chipPitch, 0}, taxis, chipsInGutter);
    art::text(painter, row.adjusted(indent, 0, -4, 0), Qt::AlignLeft, words,
              appFont(13, taxis.isEmpty() ? QFont::Normal : QFont::DemiBold),
              taxis.isEmpty() ? theme.muted : theme.text);
}

} // namespace

void paintStateDiagram(QPainter& painter, const QRectF& area, const Snapshot& snapshot) {
    const Theme& theme = Theme::current();
    const PoolKind pool = snapshot.scenario->pool.kind;
    const QSizeF size(area.width() * 0.42, 44);
    const double top = area.center().y() - std::min(area.height(), 184.0) / 2;
    const double low = 2 * area.center().y() - top - size.height() - chipPitch - 2;
    const QRectF leader({area.center().x() - size.width() / 2, top}, size);
    const QRectF follower({area.left(), low}, size);
    const QRectF processing({area.right() - size.width(), low}, size);

    const auto connect = [&](QPointF from, QPointF to) {
        art::arrow(painter, from, (from + to) / 2, to, QPen(theme.muted, 1.5));
    };
    connect({processing.left() - 3, processing.center().y() + 8}, {follower.right() + 3, follower.center().y() + 8});
    if (pool == PoolKind::Dispatcher) {
        connect({follower.right() + 3, follower.center().y() - 8},
                {processing.left() - 3, processing.center().y() - 8});
    } else {
        connect({follower.center().x(), follower.top() - 3}, {leader.left() + 14, leader.bottom() + 3});
        connect({leader.right() - 6, leader.bottom() + 3}, {processing.center().x() + 12, processing.top() - 3});
        connect({processing.center().x() - 14, processing.top() - 3}, {leader.right() - 32, leader.bottom() + 3});
    }

    for (const auto& [role, box] :
         {std::pair{Role::Leader, leader}, {Role::Follower, follower}, {Role::Processing, processing}}) {
        const Tone tone = toneOf(theme, role);
        art::box(painter, box, 8, tone.soft, Qt::NoPen);
        art::text(painter, box.adjusted(4, 2, -4, -24), Qt::AlignHCenter, roleText(role, pool),
                  appFont(12, QFont::Bold), tone.strong);
        // Without the safeguard, the leader may be processing too. Then it is in both states, as its crown says.
        const auto taxis = taxisWhere(snapshot, [wanted = role](const TaxiView& taxi) {
            return (taxi.role == wanted && !taxi.isJoining()) || (wanted == Role::Leader && taxi.holdsLead);
        });
        const auto room = std::min(taxis.size(), static_cast<qsizetype>((box.width() - 6) / chipPitch));
        paintChips(painter, {box.center().x() - static_cast<double>(room - 1) * chipPitch / 2, box.bottom() - 13},
                   {chipPitch, 0}, taxis, room);
    }
    // Those between two states stand under the arrow.
    if (const auto joining = taxisWhere(snapshot, std::mem_fn(&TaxiView::isJoining)); !joining.isEmpty()) {
        const QRectF row(area.left(), follower.bottom() + 2, area.width() / 2 - 14, chipPitch);
        art::text(painter, row, Qt::AlignRight, Text::tr("joining"), appFont(12), theme.muted);
        paintChips(painter, {area.center().x(), row.center().y()}, {chipPitch, 0}, joining, 4);
    }
}

void paintLoop(QPainter& painter, const QRectF& area, const Snapshot& snapshot, bool showsAcknowledging) {
    const Scenario::Pool& pool = snapshot.scenario->pool;
    const auto isAcknowledging = [=](const TaxiView& taxi) { return showsAcknowledging && taxi.owesAcknowledgement; };
    QList<std::pair<QString, QList<const TaxiView*>>> lines;
    for (const Line line : loopOf(pool)) {
        lines.append({lineText(line, pool), taxisWhere(snapshot, [&](const TaxiView& taxi) {
                          return taxi.line == line && !isAcknowledging(taxi);
                      })});
    }
    if (showsAcknowledging) {
        lines.append({Text::tr("acknowledge, then rejoin"), taxisWhere(snapshot, isAcknowledging)});
    }

    QRectF row(area.left(), area.top(), area.width(),
               std::min(26.0, area.height() / static_cast<double>(lines.size())));
    for (const auto& [words, taxis] : std::as_const(lines)) {
        paintLineOfLoop(painter, row, words, taxis, gutter);
        row.translate(0, row.height());
    }
}

void paintSource(QPainter& painter, const QRectF& area, const Snapshot& snapshot, bool wantsWords) {
    const QFont font = codeFont(12);
    // The lines that taxis stand on get more room.
    const auto heightOf = [](const SourceLine& source) { return source.line ? 16.0 : 12.5; };
    double width = 0;
    double height = 0;
    for (const SourceLine& source : joinSource()) {
        width = std::max(width, QFontMetricsF(font).horizontalAdvance(source.code));
        height += heightOf(source);
    }
    // A narrow view drops the words beside the code before the code gets too small to read.
    constexpr double roomForWords = 250;
    const bool hasWords = wantsWords && area.width() >= 0.85 * (gutter + width + roomForWords);
    const double wordsWidth = hasWords ? roomForWords : 20;
    const double scale = std::min(area.height() / height, area.width() / (gutter + width + wordsWidth));
    painter.translate(area.topLeft());
    painter.scale(scale, scale);

    QRectF row(0, 0, gutter + width + wordsWidth, 0);
    for (const SourceLine& source : joinSource()) {
        row = {row.bottomLeft(), QSizeF(row.width(), heightOf(source))};
        if (source.line) {
            paintLineOfLoop(painter, row, hasWords ? lineText(*source.line, snapshot.scenario->pool) : QString(),
                            taxisWhere(snapshot, [&](const TaxiView& taxi) { return taxi.line == source.line; }),
                            gutter + width + 16);
        }
        painter.setFont(font);
        painter.setPen(source.line ? Theme::current().text : Theme::current().muted);
        painter.drawText(row.adjusted(gutter, -4, 0, 4), Qt::AlignVCenter, source.code);
    }
}

} // namespace ql::threads
