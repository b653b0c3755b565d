#pragma once

#include "ui/redis/class_panel.h"

namespace ql {

/// A class on Redis, for the projector: how to join, the names with their counts, and the chart.
class ClassBoard : public QWidget {
public:
    explicit ClassBoard(PlotSource backlog);

    void display(const RedisLink& link);

private:
    QLabel* addLine(const char* name, double share);
    void fitLines();

    PlotSource backlog_;
    /// With the size of each one's type, as a share of the window's height.
    QList<std::pair<QLabel*, double>> lines_;
    QWidget* invitation_;
    QLabel* way_;
    QLabel* address_;
    QLabel* password_;
    QLabel* summary_;
    TallyView* tally_;
    Plot* plot_;
};

} // namespace ql
