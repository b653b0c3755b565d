#pragma once

#include "ui/text/story.h"

#include <QRectF>

class QPainter;

namespace ql {

/// Its width over its height.
inline constexpr double queuePictureShape = 6;

/// The producer, the queue, the workers and their results, in grey and as large as fits into the area. Any thread may
/// paint it. It shows no number that could be taken for an answer: up to 3 workers are drawn, and more as an ellipsis.
void paintQueuePicture(QPainter& painter, const QRectF& area, const Story& story, qint64 workers);

} // namespace ql
