#include "ui/stage/sprite_cache.h"

#include <QPaintEngine>
#include <QPainter>

namespace ql {

void SpriteCache::draw(QPainter& painter, const QString& key, const QRectF& bounds,
                       const std::function<void(QPainter&)>& drawing) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        drawing(painter);
        return;
    }
    constexpr qsizetype mostPictures = 300;
    if (pictures_.size() > mostPictures) {
        pictures_.clear();
    }
    const QTransform world = painter.transform();
    const double pixelRatio = painter.device()->devicePixelRatio();
    const QRectF area = world.mapRect(bounds);
    const QSize size = (area.size() * pixelRatio).toSize().expandedTo({1, 1});
    const int side = world.m11() < 0 ? -1 : 1;
    QPixmap& picture = pictures_[{key, {side * size.width(), size.height()}}];
    if (picture.isNull()) {
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setRenderHint(QPainter::Antialiasing);
        onPicture.translate(side < 0 ? size.width() : 0, 0);
        onPicture.scale(side * size.width() / bounds.width(), size.height() / bounds.height());
        onPicture.translate(-bounds.topLeft());
        drawing(onPicture);
        onPicture.end();
        picture.setDevicePixelRatio(pixelRatio);
    }
    painter.setTransform({});
    painter.drawPixmap(QPointF((area.topLeft() * pixelRatio).toPoint()) / pixelRatio, picture);
    painter.setTransform(world);
}

} // namespace ql
