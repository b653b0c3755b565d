#include "ui/documents/pictures.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

namespace ql {

namespace {

void drawOn(QPaintDevice& device, double scale, const Drawing& draw) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    draw(painter);
}

} // namespace

QByteArray renderPng(QSize size, const Drawing& draw) {
    QImage image(size * 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    drawOn(image, 2, draw);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray renderSvg(QSize size, const Drawing& draw) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle("QueueLab");
    svg.setDescription(" ");
    drawOn(svg, 1, draw);
    return buffer.data();
}

} // namespace ql
