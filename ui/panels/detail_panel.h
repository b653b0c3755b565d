#pragma once

#include "ui/chart/run_plots.h"
#include "ui/widgets/parts.h"

class QStackedWidget;
class QTabBar;
class QTableView;

namespace ql {

class ComparePanel;
class MinuteTable;
class Plot;
class SweepPanel;
class TimelineBar;
class Workbench;

/// In the order of the tabs.
enum class Detail : std::uint8_t { Backlog, Table, Flow, Waits, Compare, WhatIf, DeadLetters };

/// The tabs under the stage, with the timeline.
class DetailPanel : public QFrame {
    Q_OBJECT

public:
    explicit DetailPanel(Workbench& workbench);

    void showDetail(Detail detail);
    /// The dead letters become a tab on a small screen. Null takes the tab away.
    void hostDeadLetters(QWidget* panel);
    /// The chart on show, or else the backlog, brought up to date.
    Plot& chart();

private:
    QPushButton* makeJumpMenu();
    [[nodiscard]] Detail current() const;
    [[nodiscard]] QList<Companion> companions() const;
    QWidget* pageFor(Detail detail);
    void translate();
    void refresh();
    void refreshPlot(Detail detail);

    Workbench& workbench_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    TimelineBar* timeline_;
    Plot* plot_;
    MinuteTable* minutes_;
    // Made when their tabs are first opened, to keep the start quick.
    QTableView* table_ = nullptr;
    ComparePanel* compare_ = nullptr;
    SweepPanel* sweep_ = nullptr;
    QWidget* deadLetters_ = nullptr;
};

} // namespace ql
