#pragma once

#include <QWidget>

namespace ql {

class CurrentRun;
class Guidance;

/// The threads over time, the three states, and the worker's loop. Each taxi is marked in all three.
class ThreadView : public QWidget {
    Q_OBJECT

public:
    ThreadView(const CurrentRun& run, const Guidance& guidance);

    void refresh();
    void setLargestScale(double scale) { largestScale_ = scale; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const CurrentRun& run_;
    const Guidance& guidance_;
    double largestScale_ = 1.4;
};

} // namespace ql
