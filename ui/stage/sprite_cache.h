#pragma once

#include <QHash>
#include <QPixmap>

#include <functional>

class QPainter;

namespace ql {

/// Keeps small vector drawings as pictures. Copying one pixel for pixel is many times quicker than
/// drawing it again, or than scaling it.
class SpriteCache {
public:
    /// Draws around the painter's origin, at its scale. The same key must always mean the same drawing.
    /// Where the painter makes a document and not pixels, the drawing stays vector.
    void draw(QPainter& painter, const QString& key, const QRectF& bounds,
              const std::function<void(QPainter&)>& drawing);

private:
    /// By key and size in pixels. A mirrored picture has a negative width.
    QHash<std::pair<QString, QSize>, QPixmap> pictures_;
};

} // namespace ql
