#pragma once

#include "ui/chart/plot_data.h"
#include "ui/teach/slide_content.h"

namespace ql {

class ClassBoard;
class DetailPanel;
class Plot;
class SlideView;
class StagePanel;
class ThreadView;
struct RunParts;

/// The stage, and under it what the teacher has opened in the window. If both would be too small to read, one gives
/// way.
class ProjectedRun : public QWidget {
public:
    ProjectedRun(RunParts& runs, DetailPanel& details, QWidget* parent);

    void display(RunView view, const QString& figures);
    /// They are drawn under the run's backlog.
    void setPredictions(const QList<Curve>& curves) { predictions_ = curves; }
    /// The part that has given way, or else the step's next detail.
    void showOtherView();
    /// The least at which each can be read.
    [[nodiscard]] int stageHeight(int width) const;
    [[nodiscard]] int detailHeight(int width) const;
    void refresh();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    [[nodiscard]] QString figuresHtml() const;
    [[nodiscard]] QWidget* detail() const;
    [[nodiscard]] bool isCramped() const;
    [[nodiscard]] bool detailMattersMore() const;
    [[nodiscard]] int lowestStageWith(double scale, QSize room) const;
    [[nodiscard]] PlotData plotData() const;
    void arrange();

    RunParts& runs_;
    DetailPanel& details_;
    StagePanel* stage_;
    Plot* plot_;
    ThreadView* threads_;
    SlideView* figures_;
    ClassBoard* board_;
    RunView view_ = RunView::None;
    QString ownFigures_;
    QList<Curve> predictions_;
    int type_ = 0;
    bool isSwapped_ = false;
    bool showsLoop_ = false;
};

} // namespace ql
