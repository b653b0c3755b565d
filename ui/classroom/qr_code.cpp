#include "ui/classroom/qr_code.h"

#include <QPainter>
#include <memory>
#include <qrencode.h>

namespace ql {

QrCode::QrCode() {
    setObjectName("qrCode");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void QrCode::display(const QString& text) {
    if (text == accessibleName()) {
        return;
    }
    setAccessibleName(text);
    constexpr int quietZone = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_M), &QRcode_free);
    const int side = code ? code->width : 0;
    modules_ = QImage(side + 2 * quietZone, side + 2 * quietZone, QImage::Format_RGB32);
    modules_.fill(Qt::white);
    for (int index = 0; index < side * side; ++index) {
        if ((code->data[index] & 1U) != 0) {
            modules_.setPixelColor(quietZone + index % side, quietZone + index / side, Qt::black);
        }
    }
    update();
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    if (!modules_.isNull()) {
        const int side = std::min(width(), height()) / modules_.width() * modules_.width();
        QPainter(this).drawImage(QRect((width() - side) / 2, (height() - side) / 2, side, side), modules_);
    }
}

} // namespace ql
