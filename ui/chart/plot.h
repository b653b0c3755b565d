#pragma once

#include "ui/chart/plot_data.h"

#include <QGraphicsView>

class QChart;
class QLineSeries;
class QValueAxis;

namespace ql {

/// Draws `PlotData`. This is the only class that uses Qt Charts.
class Plot : public QGraphicsView {
    Q_OBJECT

public:
    /// The room beside the plotted area, so that a slider can line up with it.
    static constexpr QMargins frame{64, 28, 28, 26};

    explicit Plot(QWidget* parent = nullptr);

    void display(PlotData content);
    /// Enlarges its text and its lines, as far as its width allows.
    void setZoom(double zoom);
    /// How many points a curve can tell apart.
    [[nodiscard]] int plottedWidth() const { return static_cast<int>(area().width()); }
    [[nodiscard]] const PlotData& shown() const { return data_; }
    /// The lines under the mouse.
    [[nodiscard]] QStringList readOut() const;
    [[nodiscard]] QPointF toPixels(QPointF value) const;

    /// In the widget's coordinates.
    void paintVectors(QPainter& painter);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void rebuildSeries();
    void fitChart();
    [[nodiscard]] QRectF whole() const { return {{}, QSizeF(viewport()->size()) / transform().m11()}; }
    [[nodiscard]] QRectF area() const;

    QChart* chart_;
    QValueAxis* xAxis_;
    QValueAxis* yAxis_;
    QList<QLineSeries*> lines_;
    PlotData data_;
    double zoom_ = 1;
    std::optional<double> hoverX_;
};

} // namespace ql
