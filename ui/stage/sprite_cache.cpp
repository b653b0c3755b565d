#include "ui/stage/sprite_cache.h"

#include <QPainter>

namespace ql {

void SpriteCache::draw(QPainter& painter, const QString& key, const QRectF& bounds, double scale,
                       const std::function<void(QPainter&)>& drawing) {
    if (pixelsPerUnit_ == 0) {
        drawing(painter);
        return;
    }
    constexpr qsizetype mostPictures = 600;
    if (pictures_.size() > mostPictures) {
        pictures_.clear();
    }
    const double resolution = pixelsPerUnit_ * scale;
    QPixmap& picture = pictures_[{key, qRound(resolution * 100)}];
    if (picture.isNull()) {
        picture = QPixmap((bounds.size() * resolution).toSize() + QSize(1, 1));
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.setRenderHint(QPainter::Antialiasing);
        onPicture.scale(resolution, resolution);
        onPicture.translate(-bounds.topLeft());
        drawing(onPicture);
    }
    painter.drawPixmap(QRectF(bounds.topLeft(), QSizeF(picture.size()) / resolution), picture, picture.rect());
}

} // namespace ql
