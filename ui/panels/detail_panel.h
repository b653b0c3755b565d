#pragma once

#include "ui/chart/run_plots.h"
#include "ui/runs/guidance.h"
#include "ui/widgets/parts.h"

class QPlainTextEdit;
class QStackedWidget;
class QTableView;

namespace ql {

class ClassPanel;
class ComparePanel;
class ConsolePanel;
class FoldingTabs;
class MinuteTable;
class Plot;
class ProgramPanel;
class RedisPanel;
class SweepPanel;
class ThreadView;
class TimelineBar;
struct RunParts;

/// The tabs under the stage, with the timeline.
class DetailPanel : public QFrame {
    Q_OBJECT

public:
    explicit DetailPanel(RunParts& runs);

    void showDetail(Detail detail);
    /// The dead letters become a tab on a small screen. Null takes the tab away.
    void hostDeadLetters(QWidget* panel);
    /// The chart on show, or else the backlog, brought up to date.
    Plot& chart();
    [[nodiscard]] Detail current() const;
    /// Of the open tab, or else the backlog.
    [[nodiscard]] PlotData plotData(int width) const;

signals:
    void refreshed();

private:
    QPushButton* makeJumpMenu();
    [[nodiscard]] QList<Companion> companions() const;
    QWidget* pageFor(Detail detail);
    [[nodiscard]] bool isWithAClass() const;
    void showStagedTabs();
    void translate();
    [[nodiscard]] QString sourceText() const;
    void placeSource();
    void showOutput();
    void refresh();

    RunParts& runs_;
    FoldingTabs* tabs_;
    QStackedWidget* pages_;
    QPushButton* jump_;
    TimelineBar* timeline_;
    Plot* plot_;
    MinuteTable* minutes_;
    // Made when their tabs are first opened, to keep the start quick.
    QTableView* table_ = nullptr;
    ComparePanel* compare_ = nullptr;
    ThreadView* threads_ = nullptr;
    ProgramPanel* program_ = nullptr;
    QPlainTextEdit* output_ = nullptr;
    QPushButton* source_ = nullptr;
    bool isSourceWanted_ = false;
    SweepPanel* sweep_ = nullptr;
    RedisPanel* redis_ = nullptr;
    ConsolePanel* console_ = nullptr;
    ClassPanel* class_ = nullptr;
    QWidget* deadLetters_ = nullptr;
    /// Whether the last run was on a server, and whether with a class.
    std::pair<bool, bool> wasShared_;
};

} // namespace ql
