#pragma once

#include <QByteArray>
#include <QSize>

#include <functional>

class QPainter;

namespace ql {

using Drawing = std::function<void(QPainter&)>;

/// At twice the size, so that it stays sharp on a slide.
QByteArray renderPng(QSize size, const Drawing& draw);

struct PictureFormat {
    const char* suffix;
    QByteArray (*render)(QSize size, const Drawing& draw);
};

/// SVG, or PDF in a build without Qt Svg.
PictureFormat vectorFormat();

} // namespace ql
