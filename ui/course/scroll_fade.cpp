#include "ui/course/scroll_fade.h"

#include "ui/events/on_event.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace ql {

namespace {

class EdgeFade final : public QWidget {
public:
    EdgeFade(QScrollArea& scroller, bool isAtTop) : QWidget(&scroller), scroller_(scroller), isAtTop_(isAtTop) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(scroller.verticalScrollBar(), &QScrollBar::valueChanged, this, &EdgeFade::place);
        connect(scroller.verticalScrollBar(), &QScrollBar::rangeChanged, this, &EdgeFade::place);
        onEvent(scroller.viewport(), QEvent::Resize, [this] { place(); });
        place();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QColor clear = Theme::current().card;
        clear.setAlpha(0);
        QLinearGradient fade(0, 0, 0, height());
        fade.setColorAt(isAtTop_ ? 0 : 1, Theme::current().card);
        fade.setColorAt(isAtTop_ ? 1 : 0, clear);
        QPainter(this).fillRect(rect(), fade);
    }

private:
    void place() {
        constexpr int depth = 12;
        const QScrollBar& bar = *scroller_.verticalScrollBar();
        const QRect view = scroller_.viewport()->geometry();
        setGeometry(view.left(), isAtTop_ ? view.top() : view.bottom() + 1 - depth, view.width(), depth);
        setVisible(bar.value() != (isAtTop_ ? bar.minimum() : bar.maximum()));
    }

    QScrollArea& scroller_;
    bool isAtTop_;
};

} // namespace

void fadeAtEdges(QScrollArea& scroller) {
    new EdgeFade(scroller, true);
    new EdgeFade(scroller, false);
}

} // namespace ql
