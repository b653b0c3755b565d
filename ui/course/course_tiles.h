#pragma once

#include "core/course/progress.h"
#include "ui/widgets/tile.h"

namespace ql {

/// `look` is that of the round badge.
Tile* badgeTile(const char* look, const QString& badge, const QString& title, const QString& text);
/// With the student's progress in it.
Tile* lessonTile(const Lesson& lesson, const Progress& progress);
Tile* reviewTile(qsizetype exercises);

} // namespace ql
