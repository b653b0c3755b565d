#include "ui/teach/sheet_preview.h"

#include "ui/documents/answer_key.h"
#include "ui/documents/moodle.h"
#include "ui/documents/worksheet.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QScrollArea>
#include <QTabBar>

namespace ql {

/// The pictures, one below the other and as wide as there is room.
class SheetPreview::PageColumn : public QWidget {
public:
    void setPictures(QList<QImage> pictures) {
        pictures_ = std::move(pictures);
        fit();
        update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setPen(Theme::current().outline);
        QRect page(0, 0, width() - 1, pitch() - spacing::medium);
        for (const QImage& picture : std::as_const(pictures_)) {
            if (visibleRegion().intersects(page)) {
                painter.drawImage(page, picture);
                painter.drawRect(page);
            }
            page.translate(0, pitch());
        }
    }

private:
    [[nodiscard]] int pitch() const { return width() * 297 / 210 + spacing::medium; }
    void fit() { setMinimumHeight(pitch() * static_cast<int>(pictures_.size())); }

    QList<QImage> pictures_;
};

SheetPreview::SheetPreview()
    : sides_(new QTabBar), summary_(parts::paragraph("muted")),
      scroller_(parts::scroller([] { return Text::tr("Preview"); })), column_(new PageColumn) {
    sides_->setObjectName("previewSides");
    sides_->setAccessibleName(Text::tr("Preview"));
    sides_->setExpanding(false);
    sides_->addTab(Text::tr("First sheet"));
    sides_->addTab(Text::tr("Answer key"));
    summary_->setObjectName("previewSummary");
    scroller_->setWidget(column_);
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or the pages' width would depend on their height.
    auto* layout = parts::layOut<QVBoxLayout>(this, 0, spacing::small);
    layout->addWidget(sides_);
    layout->addWidget(scroller_, 1);
    layout->addWidget(summary_);
    const auto goOn = [this] {
        if (std::exchange(isStale_, false)) {
            refresh();
        }
    };
    connect(sides_, &QTabBar::currentChanged, this, &SheetPreview::refresh);
    connect(&work_, &BackgroundJob::cancelled, this, goOn);
    connect(&work_, &BackgroundJob::failed, this, goOn); // Saving fails likewise, and says why.
    connect(&work_, &BackgroundJob::finished, this, [this, goOn] { isStale_ ? goOn() : showPages(*coming_); });
}

void SheetPreview::display(std::optional<HandoutJob> job) {
    if (job && job->format == HandoutJob::Format::Moodle) {
        job->paper.exercises.removeIf(std::not_fn(suitsMoodle));
    }
    shown_ = job && !job->paper.exercises.isEmpty() ? std::move(job) : std::nullopt;
    const bool hasKey = !shown_ || shown_->format == HandoutJob::Format::Pdf;
    sides_->setCurrentIndex(hasKey ? sides_->currentIndex() : 0);
    sides_->setTabEnabled(1, hasKey);
    refresh();
}

void SheetPreview::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

SheetPreview::Pages SheetPreview::setPages(const HandoutJob& job, bool isKey, int pixelsWide, const JobReport& report) {
    constexpr qsizetype mostRows = 40;
    constexpr qsizetype mostPages = 20;
    const LanguageScope scope(*job.language);
    const QList<DealtSheet> sheets = dealSheets(job.paper, job.names.mid(0, isKey ? mostRows : 1), report);
    Typesetter typesetter(job.paper);
    const QList<print::Blocks> ofSheet = print::paginate(typesetter.sheet(sheets.front()));
    const QList<print::Blocks> pages = isKey ? print::paginate(answerKey(job.paper, sheets)) : ofSheet;
    const QString footer = isKey ? "QueueLab · " + answerKeyTitle(job.paper) : typesetter.footer(sheets.front());
    Pages result{{}, ofSheet.size()};
    for (qsizetype page = 0; page < std::min(pages.size(), mostPages); ++page) {
        report(page, pages.size());
        // Small print is drawn better at twice the size.
        result.pictures << print::pagePicture(pages, page, footer, 2 * pixelsWide)
                               .scaledToWidth(pixelsWide, Qt::SmoothTransformation);
    }
    return result;
}

void SheetPreview::refresh() {
    if (work_.isRunning()) {
        isStale_ = true;
        work_.cancel();
    } else if (!shown_) {
        showPages({});
    } else if (isVisible() || testAttribute(Qt::WA_Resized)) {
        coming_ = std::make_shared<Pages>();
        const int pixelsWide = std::clamp(qRound(scroller_->width() * devicePixelRatioF()), 300, 1600);
        work_.start([job = *shown_, isKey = sides_->currentIndex() == 1, pixelsWide,
                     pages = coming_](const JobReport& report) { *pages = setPages(job, isKey, pixelsWide, report); });
    }
}

void SheetPreview::showPages(const Pages& pages) {
    column_->setPictures(pages.pictures);
    if (!shown_) {
        summary_->setText(Text::tr("Tick at least one exercise."));
        return;
    }
    const Paper& paper = shown_->paper;
    QStringList facts{Text::tr("%n exercise(s)", nullptr, plural(paper.exercises.size()))};
    if (paper.showsPoints) {
        facts << paperPointsText(paper.totalPoints());
    }
    facts << (shown_->format == HandoutJob::Format::Pdf
                  ? Text::tr("%n page(s) for each student", nullptr, plural(pages.ofEachSheet))
                  : Text::tr("Moodle asks the same, in its own layout."));
    summary_->setText(facts.join(u" · "));
}

} // namespace ql
