#pragma once

#include "ui/stage/scene.h"
#include "ui/stage/stage_layout.h"
#include "ui/theme/theme.h"

class QPainter;

namespace ql {

class SpriteCache;

/// What changes seldom, and can be kept as a picture from frame to frame.
struct Scenery {
    Scenery(const Snapshot& snapshot, StageLayout stageLayout);
    void paint(QPainter& painter, const Theme& theme) const;
    bool operator==(const Scenery&) const = default;

    StageLayout layout;
    bool hasQueue;
    /// Shorter than the room for it, if it is bounded.
    QRectF queue;
    bool isHalted;
    bool isAppWaiting;
    bool hasBin;
};

/// Its place is kept from the start, but before the run it would tell that something gets lost.
bool showsBin(const Snapshot& snapshot, const StageLayout& layout);

/// The counters and labels.
void paintCaptions(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                   SpriteCache& sprites);

/// Inside the road: the taxis' count and their rate, or as much as fits beside the crashed ones.
void paintInfield(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot);
/// When the first of the delayed orders comes back.
QString delayCaption(const Snapshot& snapshot);
/// One handle's mark and state.
void paintHandle(QPainter& painter, const Theme& theme, const QRectF& row, const Snapshot& snapshot,
                 std::size_t handle);

/// Each handle's state and handler, and who is watching them.
void paintHandles(QPainter& painter, const Theme& theme, const StageLayout& layout, const Snapshot& snapshot,
                  const Scene& scene);

/// The planes, the taxis, the cards and the crown.
void paintScene(QPainter& painter, const Theme& theme, const StageLayout& layout, const Scene& scene,
                SpriteCache& sprites);

} // namespace ql
