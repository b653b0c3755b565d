#include "ui/documents/pictures.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#else
#include <QPdfWriter>
#endif

namespace ql {

namespace {

void drawOn(QPaintDevice& device, double scale, const Drawing& draw) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    draw(painter);
}

#ifdef QT_SVG_LIB

constexpr const char* vectorSuffix = "svg";

QByteArray renderVectors(QSize size, const Drawing& draw) {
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

#else

constexpr const char* vectorSuffix = "pdf";

QByteArray renderVectors(QSize size, const Drawing& draw) {
    constexpr int pointsAnInch = 72;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("QueueLab");
    pdf.setResolution(pointsAnInch);
    pdf.setPageSize(QPageSize(size, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    drawOn(pdf, 1, draw);
    return buffer.data();
}

#endif

} // namespace

QByteArray renderPng(QSize size, const Drawing& draw) {
    QImage image(size * 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    drawOn(image, 2, draw);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

PictureFormat vectorFormat() {
    return {vectorSuffix, &renderVectors};
}

} // namespace ql
