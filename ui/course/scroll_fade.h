#pragma once

class QScrollArea;

namespace ql {

/// Text that has scrolled past the top or the foot fades out there, so that no line looks cut in half.
void fadeAtEdges(QScrollArea& scroller);

} // namespace ql
