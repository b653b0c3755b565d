#pragma once

#include <QByteArray>
#include <QSize>

#include <functional>

class QPainter;

namespace ql {

using Drawing = std::function<void(QPainter&)>;

/// At twice the size, so that it stays sharp on a slide.
QByteArray renderPng(QSize size, const Drawing& draw);
QByteArray renderSvg(QSize size, const Drawing& draw);

} // namespace ql
