#pragma once

#include <QAbstractSlider>

namespace ql {

class Comparison;
class CurrentRun;
class Transport;

/// The slider under the chart, in seconds, with marks for outages and actions.
class TimelineBar : public QAbstractSlider {
    Q_OBJECT

public:
    TimelineBar(const CurrentRun& run, Transport& transport, const Comparison& comparison);

    [[nodiscard]] double xOf(double seconds) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] double secondsAt(double x) const;
    [[nodiscard]] QString marksNear(double x) const;

    const CurrentRun& run_;
    Transport& transport_;
    const Comparison& comparison_;
    double knobX_ = 0;
};

} // namespace ql
