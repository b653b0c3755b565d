#include "ui/stage/art.h"
#include "ui/stage/stage_painter.h"
#include "ui/text/text.h"

#include <QPainter>

namespace ql {

namespace {

void paintHandle(QPainter& painter, const Theme& theme, const QRectF& row, const QString& name, HandleState state) {
    const std::array tones{Tone{theme.muted, theme.sunken}, Tone{theme.onStrong, theme.good.strong},
                           Tone{theme.onStrong, theme.bad.strong}};
    const std::array words{Text::tr("idle"), Text::tr("ready"), Text::tr("suspended")};
    const Tone& tone = tones[static_cast<std::size_t>(state)];
    painter.fillRect(row, tone.soft);
    const QRectF mark(row.left() + 3, row.center().y() - 6, 12, 12);
    if (name.isEmpty()) { // The retry timer, as a clock.
        art::box(painter, mark, 6, Qt::transparent, QPen(tone.strong, 1.2));
        painter.drawPolyline(QPolygonF({{0, -4}, {0, 0}, {3, 1}}).translated(mark.center()));
    } else {
        art::text(painter, mark, Qt::AlignHCenter, name, appFont(12, QFont::Bold), tone.strong);
    }
    art::text(painter, row.adjusted(19, 0, -2, 0), Qt::AlignLeft, words[static_cast<std::size_t>(state)],
              appFont(12, QFont::DemiBold), tone.strong);
}

} // namespace

void paintHandles(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                  const Scene& scene) {
    if (!layout.options.showsHandles) {
        return;
    }
    const QRectF& box = layout.handleSet;
    const double height = std::min(24.0, (box.height() - 6) / static_cast<double>(snapshot.handles.size()));
    QRectF row(box.left() + 4, box.center().y() - height * static_cast<double>(snapshot.handles.size()) / 2 + 1,
               box.width() - 8, height - 2);
    for (std::size_t handle = 0; handle < snapshot.handles.size(); ++handle) {
        paintHandle(painter, theme, row, handle < snapshot.gates.size() ? QString::number(handle + 1) : QString(),
                    snapshot.handles[handle]);
        row.translate(0, height);
    }

    if (snapshot.scenario->pool.kind == PoolKind::Dispatcher) {
        art::text(painter, {box.center().x() - 62, 24, 124, 17}, Qt::AlignHCenter,
                  Text::tr("being handed over: %1").arg(snapshot.handedOver), appFont(13), theme.muted);
    }
    const auto watcher =
        std::ranges::find(scene.taxis, Line::Select, [](const TaxiSprite& sprite) { return sprite.taxi.line; });
    if (watcher != scene.taxis.end() && scene.crown) { // The leader's gaze, over all the handles at once.
        painter.setPen(QPen(theme.warning.strong, 1.2, Qt::DotLine));
        painter.drawLine(*scene.crown, box.bottomLeft());
        painter.drawLine(*scene.crown, box.bottomRight());
    }
}

} // namespace ql
