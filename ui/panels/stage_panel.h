#pragma once

#include "ui/stage/narrator.h"
#include "ui/stage/stage_view.h"
#include "ui/widgets/parts.h"

namespace ql {

class Comparison;
class CurrentRun;
class Guidance;
class InvoiceShelf;
class Transport;

/// The stage with its narration. A run with no queue gets its queued variant beside it, and in a race
/// a run gets its rival.
class StagePanel : public QFrame {
    Q_OBJECT

public:
    StagePanel(CurrentRun& run, Transport& transport, const Guidance& guidance, const Comparison& comparison,
               InvoiceShelf& invoices);

    /// Of the narration. The stage itself always fills the room that it has.
    void setZoom(double zoom);
    /// Without it, the narration remains.
    void setPictureShown(bool isShown) { stage_->setVisible(isShown); }
    [[nodiscard]] int narrationHeight() const;
    /// How large the stage would be drawn, if the panel had that size.
    [[nodiscard]] double scaleIn(QSize size) const;
    /// Of both stages, where there are two.
    [[nodiscard]] QSize pictureSize() const;
    void paintVectors(QPainter& painter) const;

signals:
    void deadLettersWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh(bool isCut);
    [[nodiscard]] StageOptions stageOptions() const;
    void arrangeStages(const StageOptions& options);
    [[nodiscard]] const std::shared_ptr<const Snapshot>& twinSnapshot() const;
    [[nodiscard]] bool showsPattern() const;
    /// For when nothing has happened yet.
    [[nodiscard]] QString invitation() const;
    void narrate();
    void fitNarration();
    void openInvoice(const Snapshot& snapshot);

    CurrentRun& run_;
    Transport& transport_;
    const Guidance& guidance_;
    const Comparison& comparison_;
    InvoiceShelf& invoices_;
    StageView* stage_;
    StageView* twin_;
    QBoxLayout* stages_;
    QFrame* divider_;
    QLabel* narration_;
    Narrator narrator_;
    QString notice_;
    Count stepsNarrated_ = 0;
    bool wasComputing_ = false;
    double zoom_ = 1;
    QElapsedTimer clock_;
    QTimer noticeTimer_;
};

} // namespace ql
