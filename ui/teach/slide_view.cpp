#include "ui/teach/slide_view.h"

#include "ui/text/markdown.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QStyle>

namespace ql {

SlideView::SlideView(const char* name, int lines) : lines_(lines) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    document_.setDocumentMargin(0);
}

void SlideView::display(const QString& html, const QString& fullest) {
    if (html != html_) {
        html_ = html;
        fullest_ = fullest.isEmpty() ? html : fullest;
        fit();
        setAccessibleName(document_.toPlainText());
    }
}

void SlideView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.translate(0, QStyle::alignedRect(Qt::LeftToRight, alignment_, document_.size().toSize(), rect()).top());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, Theme::current().text);
    document_.documentLayout()->draw(&painter, context);
}

void SlideView::fit() {
    int size = std::max(8, std::min(window()->height(), window()->width() * 3 / 4) / lines_);
    while (size > 8 && !fitsAt(fullest_, size)) {
        size -= 1 + size / 25;
    }
    fitsAt(html_, size);
    update();
}

bool SlideView::fitsAt(const QString& html, int size) {
    document_.setDefaultFont(appFont(size));
    document_.setHtml(htmlStyle(size) + html);
    document_.setTextWidth(width());
    return document_.size().height() <= height() && document_.size().width() <= width() + 1;
}

} // namespace ql
