#pragma once

#include "ui/teach/slide_content.h"

#include <QTimer>

class QFrame;

namespace ql {

class DetailPanel;
class OfferBar;
class ProjectedRun;
class QrCode;
class SlideView;
struct RunParts;

/// The window that the class sees, sized for the back row. The teacher's controls show while the mouse moves.
class Projector : public QWidget {
    Q_OBJECT

public:
    /// Under the stage it shows what the teacher has chosen in `details`.
    Projector(RunParts& runs, DetailPanel& details, QWidget* controls);

    void display(const SlideContent& content);
    /// `link` becomes a QR code.
    void showInvitation(const QString& link, const QString& html);
    /// One line under any slide, or none.
    void setFooter(const QString& left, const QString& right);
    void showOtherView();
    void toggleBlank();

    [[nodiscard]] ProjectedRun& run() const { return *run_; }
    [[nodiscard]] const OfferBar& offers() const { return *offers_; }
    [[nodiscard]] bool showsRun() const { return content_.run == RunView::Both || content_.run == RunView::Detail; }
    [[nodiscard]] bool showsStage() const { return content_.run == RunView::Stage || content_.run == RunView::Both; }

signals:
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* /*event*/) override { emit closed(); }

private:
    void hostControls(QWidget* controls);
    void enlargeForm();
    void showHeading();
    void refresh();
    void arrangeBody(QRect room);

    RunParts& runs_;
    SlideContent content_;
    QString invitationHtml_;
    SlideView* heading_;
    SlideView* words_;
    ProjectedRun* run_;
    QrCode* qrCode_;
    SlideView* invitation_;
    SlideView* note_;
    OfferBar* offers_;
    SlideView* footer_;
    QWidget* blank_;
    QFrame* controls_;
    QTimer controlsRest_;
};

} // namespace ql
