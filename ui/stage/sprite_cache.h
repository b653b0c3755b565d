#pragma once

#include <QHash>
#include <QPixmap>

#include <functional>

class QPainter;

namespace ql {

/// Keeps small vector drawings as pictures, which are many times quicker to paint again.
class SpriteCache {
public:
    /// `pixelsPerUnit` is the resolution of the pictures. With 0, everything stays vector.
    explicit SpriteCache(double pixelsPerUnit = 0) : pixelsPerUnit_(pixelsPerUnit) {}

    /// Draws around the painter's origin. The same key must always mean the same drawing.
    /// `scale` is the size at which the painter will show it, so that the picture is sharp.
    void draw(QPainter& painter, const QString& key, const QRectF& bounds, double scale,
              const std::function<void(QPainter&)>& drawing);

private:
    double pixelsPerUnit_;
    QHash<std::pair<QString, int>, QPixmap> pictures_;
};

} // namespace ql
