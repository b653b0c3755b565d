#include "ui/stage/airport_art.h"
#include "ui/stage/art.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql {

namespace {

Tone toneOfHandle(const Theme& theme, HandleState state) {
    const std::array tones{Tone{theme.muted, theme.sunken}, Tone{theme.onStrong, theme.good.strong},
                           Tone{theme.onStrong, theme.bad.strong}};
    return tones[static_cast<std::size_t>(state)];
}

QRectF rowOf(const QRectF& box, std::size_t handle, std::size_t handles) {
    const double height = std::min(26.0, (box.height() - 6) / static_cast<double>(handles));
    return {box.left() + 4,
            box.center().y() + height * (static_cast<double>(handle) - static_cast<double>(handles) / 2) + 1,
            box.width() - 8, height - 2};
}

/// A gate's number, or a clock for the retry timer.
void paintMark(QPainter& painter, QPointF centre, const Snapshot& snapshot, std::size_t handle, const QColor& color) {
    const QRectF mark(centre - QPointF(6, 6), QSizeF(12, 12));
    if (handle < snapshot.gates.size()) {
        art::text(painter, mark, Qt::AlignHCenter, QString::number(handle + 1), appFont(12, QFont::Bold), color);
    } else {
        art::box(painter, mark, 6, Qt::transparent, QPen(color, 1.2));
        painter.drawPolyline(QPolygonF({{0, -4}, {0, 0}, {3, 1}}).translated(centre));
    }
}

/// Lit while any taxi runs it.
void paintHandler(QPainter& painter, const Theme& theme, const QRectF& row, const Snapshot& snapshot,
                  std::size_t handle) {
    QStringList taxis;
    for (const TaxiView& taxi : snapshot.taxis) {
        if (taxi.line == Line::Process && taxi.order) {
            const Order& order = *taxi.order;
            const Scenario& scenario = *snapshot.scenario;
            const bool isRetried = order.attempts > 0 || order.resends > 0;
            if ((isRetried ? retryHandle(scenario) : gateOf(scenario, order.id)) == handle) {
                taxis << QString::number(taxi.id);
            }
        }
    }
    const Tone tone = taxis.isEmpty() ? Tone{theme.muted, theme.sunken} : theme.good;
    art::box(painter, row, 4, tone.soft, Qt::NoPen);
    art::drawAt(painter, {row.left() + 11, row.center().y()}, [&] { art::clipboard(painter, tone); });
    const QString users = Text::tr("Taxi %1").arg(taxis.mid(0, 3).join(", ") + (taxis.size() > 3 ? "…" : ""));
    art::text(painter, row.adjusted(23, 0, -2, 0), Qt::AlignLeft, taxis.isEmpty() ? Text::tr("idle") : users,
              appFont(12, QFont::DemiBold), tone.strong);
}

/// The handles are the lamps on the desk.
void paintDispatcher(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot) {
    const auto handles = static_cast<double>(snapshot.handles.size());
    for (std::size_t handle = 0; handle < snapshot.handles.size(); ++handle) {
        const QPointF lamp(layout.handleSet.center().x() + 16 * (static_cast<double>(handle) - (handles - 1) / 2),
                           layout.handleSet.bottom() - 12);
        const Tone tone = toneOfHandle(theme, snapshot.handles[handle]);
        art::disc(painter, lamp, 7.5, tone.soft);
        paintMark(painter, lamp, snapshot, handle, tone.strong);
    }
    art::text(painter, {layout.annex.left(), 24, layout.annex.width(), 17}, Qt::AlignHCenter,
              snapshot.handedOver == 0 ? Text::tr("empty")
                                       : Text::tr("%Ln waiting", nullptr, plural(snapshot.handedOver)),
              appFont(13), theme.muted);
}

} // namespace

void paintHandle(QPainter& painter, const Theme& theme, const QRectF& row, const Snapshot& snapshot,
                 std::size_t handle) {
    const std::array words{Text::tr("idle"), Text::tr("ready"), Text::tr("suspended")};
    const HandleState state = snapshot.handles[handle];
    const Tone tone = toneOfHandle(theme, state);
    art::box(painter, row, 4, tone.soft, Qt::NoPen);
    paintMark(painter, {row.left() + 9, row.center().y()}, snapshot, handle, tone.strong);
    art::text(painter, row.adjusted(19, 0, -2, 0), Qt::AlignLeft, words[static_cast<std::size_t>(state)],
              appFont(12, QFont::DemiBold), tone.strong);
}

void paintHandles(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                  const Scene& scene) {
    if (layout.options.hasDispatcher) {
        paintDispatcher(painter, theme, layout, snapshot);
        return;
    }
    if (!layout.options.showsHandles) {
        return;
    }
    const QRectF& box = layout.handleSet;
    for (std::size_t handle = 0; handle < snapshot.handles.size(); ++handle) {
        const QRectF row = rowOf(box, handle, snapshot.handles.size());
        paintHandle(painter, theme, row, snapshot, handle);
        if (layout.hasAnnex()) {
            const QRectF handler = rowOf(layout.annex, handle, snapshot.handles.size());
            painter.fillRect(QRectF(row.right(), row.center().y() - 0.7, handler.left() - row.right(), 1.4),
                             theme.outline);
            paintHandler(painter, theme, handler, snapshot, handle);
        }
    }
    const auto watcher =
        std::ranges::find(scene.taxis, Line::Select, [](const TaxiSprite& sprite) { return sprite.taxi.line; });
    if (watcher != scene.taxis.end() && scene.crown && !layout.isFlat) { // The leader's gaze, over all the handles.
        painter.setPen(QPen(theme.warning.strong, 1.2, Qt::DotLine));
        painter.drawLine(*scene.crown, box.bottomLeft());
        painter.drawLine(*scene.crown, box.bottomRight());
    }
}

} // namespace ql
