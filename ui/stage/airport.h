#pragma once

#include "ui/stage/scene.h"
#include "ui/stage/stage_layout.h"
#include "ui/theme/theme.h"

class QPainter;

namespace ql {

/// The sky, the land, and the terminal with a floor for each gate.
void paintAirport(QPainter& painter, const Theme& theme, const StageLayout& layout);

/// A passenger comes out of the plane at their gate. After a flight's last one it leaves, and the next plane lands in
/// time for its first. With `areParked`, every gate has a plane that stays.
std::vector<PlaneSprite> planesOf(const Snapshot& snapshot, const StageLayout& layout, bool areParked);

} // namespace ql
