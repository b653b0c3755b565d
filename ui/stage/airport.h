#pragma once

#include "ui/stage/scene.h"
#include "ui/stage/stage_layout.h"
#include "ui/theme/theme.h"

class QPainter;

namespace ql {

/// The sky, the land, and the terminal with a floor for each gate.
void paintAirport(QPainter& painter, const Theme& theme, const StageLayout& layout);

/// Each gate has a plane, which from time to time makes way for one that lands. With no time, all are parked.
std::vector<PlaneSprite> planesAt(std::optional<Duration> time, const StageLayout& layout);

} // namespace ql
