#pragma once

#include "ui/chart/plot_data.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace ql {

class Launcher;
class Plot;
class RedisLink;
class TallyView;

/// The backlog, for a plotted area of that width.
using PlotSource = std::function<PlotData(int width)>;

/// How many taxis there are, and what they have done.
QString classSummaryText(const RedisLink& link);

/// The tab for a shared server: who has made how many invoices, and beside it the chart if there is room.
class ClassPanel : public QWidget {
public:
    ClassPanel(Launcher& launcher, PlotSource backlog);

    void refresh();

private:
    Launcher& launcher_;
    PlotSource backlog_;
    QLabel* summary_;
    QPushButton* empty_;
    TallyView* tally_;
    Plot* plot_;
};

} // namespace ql
