#pragma once

#include <QWidget>

class QStackedLayout;

namespace ql {

class DetailPanel;
class Plot;
class SlideView;
class StagePanel;
class ThreadView;
struct RunParts;

/// The window that the class sees: words or the stage, sized for the back row. It has no controls.
class Projector : public QWidget {
    Q_OBJECT

public:
    /// Under the stage it shows what the teacher has chosen in `details`.
    Projector(RunParts& runs, DetailPanel& details);

    void showWords(const QString& title, const QString& html, const QString& fullest);
    /// With `below`, that HTML stands under the stage.
    void showStage(const QString& title, const QString& below = {});
    void toggleBlank();

signals:
    void closed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* /*event*/) override { emit closed(); }

private:
    void refresh();

    RunParts& runs_;
    DetailPanel& details_;
    QString title_;
    QString ownFigures_;
    SlideView* heading_;
    SlideView* words_;
    StagePanel* stage_;
    Plot* plot_;
    ThreadView* threads_;
    SlideView* figures_;
    QStackedLayout* pages_;
    QStackedLayout* below_;
    QWidget* blank_;
};

} // namespace ql
