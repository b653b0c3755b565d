#include "ui/chart/plot.h"

#include "ui/chart/plot_overlay.h"
#include "ui/theme/background.h"
#include "ui/theme/theme.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>

namespace ql {

namespace {

bool looksAlike(const Curve& a, const Curve& b) {
    return a.style == b.style && a.color == b.color;
}

} // namespace

Plot::Plot(QWidget* parent)
    : QGraphicsView(parent), chart_(new QChart), xAxis_(new QValueAxis), yAxis_(new QValueAxis) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(chart_);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(96);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->setMargins({});
    chart_->addAxis(xAxis_, Qt::AlignBottom);
    chart_->addAxis(yAxis_, Qt::AlignLeft);
    // The overlay labels the axes: Qt Charts misplaces its own labels in a plot area of fixed size.
    xAxis_->hide();
    yAxis_->hide();
}

void Plot::display(PlotData content) {
    const PlotData before = std::exchange(data_, std::move(content));
    xAxis_->setRange(data_.x.min, data_.x.max);
    yAxis_->setRange(data_.y.min, data_.y.max);
    if (data_.x.title != before.x.title) {
        fitChart();
    }
    if (!std::ranges::equal(data_.curves, before.curves, looksAlike)) {
        rebuildSeries();
    }
    for (qsizetype index = 0; index < lines_.size(); ++index) {
        const Curve& curve = data_.curves.at(index);
        if (lines_[index] != nullptr && lines_[index]->points() != curve.points) {
            lines_[index]->setPen(overlay::penOf(curve));
            lines_[index]->replace(curve.points); // Appending point by point takes seconds.
        }
    }
    viewport()->update();
}

void Plot::setZoom(double zoom) {
    zoom_ = zoom;
    fitChart();
}

void Plot::rebuildSeries() {
    chart_->removeAllSeries();
    lines_.clear();
    for (const Curve& curve : std::as_const(data_.curves)) {
        QLineSeries* line = curve.isJoined() ? new QLineSeries : nullptr;
        lines_ << line;
        if (line != nullptr) {
            chart_->addSeries(line);
            line->setPen(overlay::penOf(curve));
            line->attachAxis(xAxis_);
            line->attachAxis(yAxis_);
        }
    }
}

QStringList Plot::readOut() const {
    if (!hoverX_ || !data_.readOut) {
        return {};
    }
    return data_.readOut(std::lerp(data_.x.min, data_.x.max, (*hoverX_ - area().left()) / area().width()));
}

QPointF Plot::toPixels(QPointF value) const {
    return overlay::Scale{area(), data_}(value);
}

void Plot::paintVectors(QPainter& painter) {
    const auto hover = std::exchange(hoverX_, std::nullopt);
    painter.setRenderHint(QPainter::Antialiasing);
    render(&painter, viewport()->rect(), viewport()->rect());
    hoverX_ = hover;
}

void Plot::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    paintBackground(*painter, whole());
    overlay::paintShading(*painter, {area(), data_});
    overlay::paintAxes(*painter, {area(), data_});
}

void Plot::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const overlay::Scale scale{area(), data_};
    overlay::paintMarkers(*painter, scale);
    overlay::paintLegend(*painter, scale);
    if (const QStringList lines = readOut(); hoverX_ && !lines.isEmpty()) {
        overlay::paintReadOut(*painter, scale, *hoverX_, lines);
    }
}

void Plot::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitChart();
}

void Plot::fitChart() {
    constexpr double widthOfTitleAndLegend = 440;
    const double zoom = std::min(zoom_, std::max(1.0, width() / widthOfTitleAndLegend));
    setTransform(QTransform::fromScale(zoom, zoom));
    setSceneRect(whole());
    chart_->setMinimumSize(1, 1);
    chart_->resize(whole().size());
    chart_->setPlotArea(area());
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x() / transform().m11();
    hoverX_ = x >= area().left() - 8 && x <= area().right() + 8
                  ? std::optional(std::clamp(x, area().left(), area().right()))
                  : std::nullopt;
    viewport()->update();
}

void Plot::leaveEvent(QEvent* /*event*/) {
    hoverX_.reset();
    viewport()->update();
}

QRectF Plot::area() const {
    const QRectF inside = whole().marginsRemoved(frame).adjusted(0, 0, 0, data_.x.title.isEmpty() ? 0 : -16);
    return {inside.topLeft(), inside.size().expandedTo({1, 1})};
}

} // namespace ql
