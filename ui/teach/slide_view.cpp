#include "ui/teach/slide_view.h"

#include "ui/text/markdown.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QStyle>
#include <QTextDocumentFragment>

namespace ql {

SlideView::SlideView(const char* name, int lines, QWidget* parent) : QWidget(parent), lines_(lines) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    document_.setDocumentMargin(0);
}

void SlideView::display(const QString& html, const QString& fullest) {
    if (html == html_) {
        return;
    }
    html_ = html;
    isLaidOut_ = false;
    if (const QString largest = fullest.isEmpty() ? html : fullest; largest != fullest_) {
        fullest_ = largest;
        fitted_ = {};
        measured_ = {};
    }
    setAccessibleName(QTextDocumentFragment::fromHtml(html).toPlainText());
    update();
}

int SlideView::heightFor(int width, int pixels) {
    if (std::exchange(measured_, {width, pixels}) != std::pair(width, pixels)) {
        measuredHeight_ = isEmpty() ? 0 : qCeil(layOut(fullest_, width, pixels).height());
    }
    return measuredHeight_;
}

int SlideView::pixels() {
    fit();
    return pixels_;
}

void SlideView::paintEvent(QPaintEvent* /*event*/) {
    fit();
    if (!isLaidOut_) {
        layOut(html_, width(), pixels_);
        isLaidOut_ = true;
    }
    QPainter painter(this);
    painter.translate(0, QStyle::alignedRect(Qt::LeftToRight, alignment_, document_.size().toSize(), rect()).top());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Theme::current().text);
    document_.documentLayout()->draw(&painter, context);
}

void SlideView::fit() {
    if (std::exchange(fitted_, size()) == size()) {
        return;
    }
    constexpr int tiniest = 8;
    int tooLarge = std::max(tiniest, std::min(window()->height(), window()->width() * 3 / 4) / lines_) + 1;
    pixels_ = tiniest;
    for (int tried = tooLarge - 1; tried > pixels_; tried = (pixels_ + tooLarge) / 2) {
        const QSizeF needed = layOut(fullest_, width(), tried);
        (needed.height() <= height() && needed.width() <= width() + 1 ? pixels_ : tooLarge) = tried;
    }
}

QSizeF SlideView::layOut(const QString& html, int width, int pixels) {
    isLaidOut_ = false;
    document_.setDefaultFont(appFont(pixels));
    document_.setHtml(htmlStyle(pixels) + html);
    document_.setTextWidth(width);
    return document_.size();
}

} // namespace ql
