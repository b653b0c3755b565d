#pragma once

#include "ui/documents/handouts.h"
#include "ui/widgets/background_job.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QTabBar;

namespace ql {

/// The pages of the first sheet or of the key, as they will be printed. They are set on another thread.
class SheetPreview : public QWidget {
public:
    SheetPreview();

    /// With no job, it shows no page.
    void display(std::optional<HandoutJob> job);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Pages {
        QList<QImage> pictures;
        qsizetype ofEachSheet = 0;
    };
    class PageColumn;

    static Pages setPages(const HandoutJob& job, bool isKey, int pixelsWide, const JobReport& report);
    void refresh();
    void showPages(const Pages& pages);

    std::optional<HandoutJob> shown_;
    QTabBar* sides_;
    QLabel* summary_;
    QScrollArea* scroller_;
    PageColumn* column_;
    /// Something has changed since the work under way began.
    bool isStale_ = false;
    std::shared_ptr<Pages> coming_;
    BackgroundJob work_;
};

} // namespace ql
