#pragma once

#include "ui/chart/plot_data.h"

#include <QTimer>
#include <QWidget>

class QFrame;
class QStackedLayout;

namespace ql {

class ClassBoard;
class DetailPanel;
class Plot;
class QrCode;
class SlideView;
class StagePanel;
class ThreadView;
struct RunParts;

/// The window that the class sees: words or the stage, sized for the back row. Its controls show while the mouse moves.
class Projector : public QWidget {
    Q_OBJECT

public:
    /// Under the stage it shows what the teacher has chosen in `details`.
    Projector(RunParts& runs, DetailPanel& details, QWidget* controls);

    void showWords(const QString& title, const QString& html, const QString& fullest);
    /// With `below`, that HTML stands under the stage.
    void showStage(const QString& title, const QString& below = {});
    /// `link` becomes a QR code.
    void showInvitation(const QString& link, const QString& html);
    /// One line under any slide, or none.
    void setFooter(const QString& left, const QString& right);
    /// They are drawn under the run's backlog.
    void setPredictions(const QList<Curve>& curves) { predictions_ = curves; }
    void toggleBlank();

signals:
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* /*event*/) override { emit closed(); }

private:
    void refresh();
    [[nodiscard]] PlotData plotData() const;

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
    ClassBoard* board_ = nullptr;
    QStackedLayout* pages_;
    QStackedLayout* below_;
    QrCode* qrCode_;
    SlideView* invitation_;
    SlideView* footer_;
    QList<Curve> predictions_;
    QWidget* blank_;
    QFrame* controls_;
    QTimer controlsRest_;
};

} // namespace ql
