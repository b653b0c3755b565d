#pragma once

#include <QWidget>

namespace ql {

class Workbench;

/// The threads over time, the three states, and the worker's loop. Each taxi is marked in all three.
class ThreadView : public QWidget {
    Q_OBJECT

public:
    explicit ThreadView(Workbench& workbench);

    void refresh();
    void setLargestScale(double scale) { largestScale_ = scale; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workbench& workbench_;
    double largestScale_ = 1.4;
};

} // namespace ql
